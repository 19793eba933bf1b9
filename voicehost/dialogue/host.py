"""The dialogue's front door: an input in, effects out."""

from collections.abc import Mapping
from functools import partial

from voicehost.core.events import Received, Redrawn, RequestTaken
from voicehost.core.inputs import Heard, Input, Interrupted, Leave, Tapped, TimeUp, Trouble, Typed
from voicehost.core.readings import Given, Menu, Reading, Remark
from voicehost.core.stage import Manner
from voicehost.core.view import Asking
from voicehost.dialogue.asides import BEFORE_CARRYING_ON
from voicehost.dialogue.commands import STOP, WAS_RIGHT, WAS_WRONG
from voicehost.dialogue.effects import Alarm, Effect, Exit, Listen, Lull, Save, Say, SetAlarms
from voicehost.dialogue.evening import Evening
from voicehost.dialogue.game import Game, all_commands, all_phrases
from voicehost.dialogue.host_commands import HostCommands
from voicehost.dialogue.offering import Offering
from voicehost.dialogue.prompt import Action, AsideKind, Prompt
from voicehost.dialogue.replying import Replying
from voicehost.dialogue.script import Script
from voicehost.dialogue.silences import Silences
from voicehost.dialogue.table import OpenedGame, Table, TableMemory
from voicehost.dialogue.waits import menu_items, wait_event

_DURING_A_LULL = Menu((WAS_RIGHT, WAS_WRONG), lean=True)


class Host:
    def __init__(self, games: Mapping[str, Game], table: Table, memory: TableMemory, manner: Manner) -> None:
        self._table = table
        script = self._script = Script(memory, all_phrases(games.values()), spoken=table.spoken)
        self.evening = Evening(games, table, script)
        catalogue = all_commands(games.values())
        self._own = HostCommands(table, script, self.evening, manner, lambda: self._offering.offers())
        self._offering = Offering(script, self.evening, self._own.offers, catalogue, lean=table.judge.lean)
        self._replying = Replying(script, self.evening, self._offering)
        self._silences = Silences(table, script, self.evening, self._replying)
        self._number = 0
        self._reminded: Prompt | None = None

    def greet(self, notes: tuple[str, ...]) -> list[Effect]:
        self._script.say("hello")
        self._script.speak(*notes)
        return self._step(self.evening.open)

    def interview(self, person: str, questions: int, notes: tuple[str, ...]) -> list[Effect]:
        self._script.speak(*notes)
        return self._step(partial(self.evening.interview, person, questions))

    def begin(self, opened: OpenedGame, *, resumed: bool) -> list[Effect]:
        return self._step(partial(self.evening.begin, opened, resumed=resumed))

    def forecast(self) -> list[str]:
        """Lines that are likely to be said next."""
        match = self.evening.match
        return list(dict.fromkeys(match.forecast())) if match else []

    def cannot_save(self, cause: str) -> Say | None:
        """The warning, the first time only."""
        warned, self.evening.can_save = not self.evening.can_save, False
        return None if warned else Say(self._script.line("cannot save", cause=cause.lower()))

    def handle(self, arrived: Input) -> list[Effect]:
        script, replying = self._script, self._replying
        if isinstance(arrived, Typed | Tapped | Heard) and arrived.prompt not in (None, self._number):
            return []
        match arrived:
            case Typed(is_request=True):
                return self._step(partial(replying.take_from_a_menu, arrived.text, arrived.player), arrived.receipt)
            case Typed():
                return self._take_typed(arrived)
            case Tapped(id):
                return self._step(partial(replying.take_tap, id), arrived.receipt)
            case Heard(early=True):
                return self._step(partial(self._take_early, arrived.reading))
            case Heard():
                return self._take_heard(replying.screened(arrived.reading))
            case Interrupted():
                # The protest follows at once, so the host keeps quiet. If none comes, it asks its question again.
                heard = RequestTaken("host, stop", False, STOP.id)
                return [heard, SetAlarms(((Alarm.CARRY_ON, BEFORE_CARRYING_ON),))]
            case Trouble(text, lasting):
                script.speak(text)
                effects = self._step(partial(script.ask if lasting else script.put, script.open))
                return [*effects, SetAlarms(())] if lasting else effects
            case TimeUp(Alarm.REMARK):
                remark = self._silences.remark
                return self._step(partial(self._silences.ask_if_final, remark)) if remark else []
            case TimeUp(timer):
                return self._step(partial(self._silences.ring, Alarm(timer)))
            case Leave():
                return self._step(partial(self.evening.leave, for_good=True))
        return []

    def _step(self, action: Action, receipt: str = "") -> list[Effect]:
        """Act, then save, speak and listen, in that order."""
        script = self._script
        script.asked, self._silences.remark, self._own.is_holding = False, None, False
        if receipt:
            script.do(Received(receipt))
        action()
        leaving = Exit() in script.effects
        if not script.asked and not leaving:
            script.speak(script.open.brief)
        effects, entries = script.take()
        if entries:
            effects.insert(0, Save(entries, over=not self.evening.is_playing))
        if leaving:
            return effects
        self._number += 1
        effects = [Lull(self._number, _DURING_A_LULL) if isinstance(each, Lull) else each for each in effects]
        return [*effects, *self._listening()]

    def _listening(self) -> tuple[Listen, SetAlarms]:
        prompt, evening, offers = self._script.open, self.evening, self._offering.offers()
        alarms = SetAlarms(()) if self._own.is_holding else self._silences.alarms(patient=self._offering.is_patient)
        events = [wait_event(self._number, prompt, evening.match)]
        if self._table.phones:
            asking = Asking(
                prompt.brief, dict(alarms.alarms).get(Alarm.OUT_OF_TIME, 0), menu_items(offers, evening.sides)
            )
            events.insert(0, Redrawn(evening.view(), asking))
        return Listen(self._number, self._offering.menu(offers, typed=False), tuple(events)), alarms

    def _take_typed(self, typed: Typed) -> list[Effect]:
        replying, players = self._replying, self._script.open.players or self._script.open.main.players
        if typed.is_answer:
            reading: Reading = Given(typed.text, marked=True)
        else:
            reading = replying.read(typed.text, typed=True)
        is_a_name = self._script.open.kind == "setup"
        if isinstance(reading, Given) and not is_a_name and typed.player and players and typed.player not in players:
            return []
        return self._step(partial(replying.take, reading, typed=True), typed.receipt)

    def _take_heard(self, reading: Reading) -> list[Effect]:
        """Table talk is never shown or repeated: the other team may want it."""
        script = self._script
        if not isinstance(reading, Remark):
            return self._step(partial(self._replying.take, reading, typed=False))
        if script.open.is_aside(AsideKind.LAPSED):  # any yes from now on is for a team-mate
            script.prompt = script.open.main
        if (reading.asks_too_much or reading.is_unclear) and self._reminded is not script.open:
            self._reminded = script.open
            return self._step(partial(self._replying.take, reading, typed=False))
        return [self._silences.alarms(patient=self._offering.is_patient)] if self._silences.overhear(reading) else []

    def _take_early(self, protest: Reading) -> None:
        """It cut off the prompt that follows the lull, so if that still stands it must be put in full."""
        script = self._script
        self._replying.take(protest, typed=False)
        said = {effect.text for effect in script.effects if isinstance(effect, Say)}
        if not script.asked or said.isdisjoint(script.open.again[1:2] or said):
            script.hold_back_question()
            script.put(script.open)
