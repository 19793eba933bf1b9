"""The dialogue's front door: an input in, effects out."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from voicehost.core.events import AnswerTaken, Fate, Redrawn, RequestTaken, Stepped, VerdictGiven
from voicehost.core.inputs import Heard, Input, Interrupted, Leave, Letter, Tapped, TimeUp, Trouble, Typed
from voicehost.core.readings import Given, Menu, Reading, Remark
from voicehost.core.stage import Manner
from voicehost.core.view import Asking
from voicehost.dialogue.asides import BEFORE_CARRYING_ON
from voicehost.dialogue.askings import Askings
from voicehost.dialogue.commands import STOP, WAS_RIGHT, WAS_WRONG
from voicehost.dialogue.effects import Alarm, Effect, Listen, Lull, Save, Say, SetAlarms, takes_no_reply
from voicehost.dialogue.evening import Evening
from voicehost.dialogue.game import Game, all_commands, all_phrases
from voicehost.dialogue.host_commands import HostCommands
from voicehost.dialogue.letters import Letters
from voicehost.dialogue.offering import Offering
from voicehost.dialogue.prompt import Action, AsideKind, Offer, Prompt
from voicehost.dialogue.replying import Replying
from voicehost.dialogue.script import Script
from voicehost.dialogue.silences import Silences
from voicehost.dialogue.table import OpenedGame, Table, TableMemory
from voicehost.dialogue.waits import RULINGS, askers, controls_among, menu_items, wait_event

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
        self._askings = Askings()
        self._letters = Letters(script, self.evening, self._replying, self._askings)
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

    def go_on(self, action: Action) -> list[Effect]:
        return self._step(action)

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
        if isinstance(arrived, Tapped | Heard) and arrived.prompt not in (None, self._number):
            return []
        match arrived:
            case Typed() | Tapped():
                return self._step(partial(self._take_written, arrived))
            case Letter():
                return self._take_letter(arrived)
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
        action()
        self._own.bring_anything_up()
        leaving = takes_no_reply(script.effects)
        if not script.asked and not leaving:
            script.speak(script.open.brief)
        effects, entries = script.take()
        is_saved = entries or (receipt and self.evening.match)
        saving = [Save(entries, not self.evening.is_playing, receipt)] if is_saved else []
        if leaving:
            return [*saving, *effects]
        self._number += 1
        answered = any(isinstance(each, AnswerTaken) for each in effects)
        self._askings.follow(self._number, script.open, self.evening.match, answered=answered)
        effects = [Lull(self._number, _DURING_A_LULL) if isinstance(each, Lull) else each for each in effects]
        offers = self._offering.offers()
        if self._table.phones:
            self._letters.follow_the_game()
            # Until a new verdict is shown, a tap on Right or Wrong is meant for the old one.
            at = next((at for at, each in enumerate(effects) if isinstance(each, VerdictGiven)), 0)
            effects.insert(at, self._stepped(offers))
        return [*saving, *effects, *self._listening(offers)]

    def _stepped(self, offers: list[Offer]) -> Stepped:
        """A ruling cannot be given until it has been asked for."""
        askings, match = self._askings, self.evening.match
        too_soon = RULINGS if match and match.awaited_verdict() else ()
        return Stepped(askings.moment, askings.open, tuple(id for id in controls_among(offers) if id not in too_soon))

    def _listening(self, offers: list[Offer]) -> tuple[Listen, SetAlarms]:
        alarms = SetAlarms(()) if self._own.is_holding else self._silences.alarms(patient=self._offering.is_patient)
        events = [wait_event(self._number, self._script.open, self.evening.match)]
        if self._table.phones:
            events.insert(0, self._redrawn(offers))
        menu = self._offering.menu(offers, typed=False)
        return Listen(self._number, menu, tuple(events), self._askings.main), alarms

    def _redrawn(self, offers: list[Offer]) -> Redrawn:
        prompt, evening = self._script.open, self.evening
        view = evening.view()
        asking = Asking(
            self._askings.open,
            self._askings.of_answers,
            prompt.brief,
            askers(prompt, evening.players),
            prompt.is_secret,
            prompt.answering.choices if prompt.answering else (),
            controls_among(offers),
            menu_items(offers, evening.sides),
        )
        return Redrawn(view if evening.match else replace(view, renames=(*self._script.former_names.items(),)), asking)

    def _take_letter(self, letter: Letter) -> list[Effect]:
        letters, content = self._letters, letter.content
        if settled := letters.settled(letter):
            return [settled]
        if (fate := letters.fate_of(letter)) is None:
            return []
        if fate is not Fate.COUNTED or content is None:
            return [letters.settle(letter.receipt, fate)]
        if isinstance(content, Typed):  # "pass" or "quit" in the box for an answer is an answer
            content = replace(content, player=letters.speaker_of(letter), is_answer=self._script.open.kind != "setup")

        def take() -> None:
            before = self.evening.players
            self._take_written(content)
            added = [name for name in self.evening.players if name not in before]
            is_one_more = isinstance(content, Typed) and len(added) == len(self.evening.players) - len(before) == 1
            self._script.effects.insert(0, letters.settle(letter.receipt, fate, added[0] if is_one_more else ""))

        return self._step(take, letter.receipt)

    def _take_written(self, written: Typed | Tapped) -> None:
        replying = self._replying
        if isinstance(written, Tapped):
            replying.take_tap(written.command)
        elif written.is_request:
            replying.take_from_a_menu(written.text, written.player)
        elif written.is_answer:
            replying.take(Given(written.text, marked=True), typed=True)
        else:
            replying.take(replying.read(written.text, typed=True), typed=True)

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
