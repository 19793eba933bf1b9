"""Commands about the host itself, which mean the same whatever is being played."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voicehost.core.stage import Manner
from voicehost.dialogue.asides import ask_aside
from voicehost.dialogue.commands import COMMANDS, FIRM_YES, NEVER_MIND, NO, QUIT, READY, RESUME, WAKE, YES
from voicehost.dialogue.copies import BroughtBack
from voicehost.dialogue.copying import Copying
from voicehost.dialogue.evening import Evening
from voicehost.dialogue.prompt import Action, Offer, Prompt, yes_or_no
from voicehost.dialogue.script import Script
from voicehost.dialogue.shutting_down import ShuttingDown
from voicehost.dialogue.table import Table
from voicehost.dialogue.voicing import Voicing
from voicehost.english.wording import listed, spelled, unstopped

_VOLUME = ("louder", "quieter")
_WHILE_PAUSED = ("score", "whose turn", "slower", "faster", *_VOLUME, "can you hear me")


class HostCommands:
    def __init__(
        self, table: Table, script: Script, evening: Evening, manner: Manner, on_offer: Callable[[], list[Offer]]
    ) -> None:
        self._table, self._script, self._evening, self._on_offer = table, script, evening, on_offer
        self._voicing = Voicing(script, manner, table.voices, table.turn_mixer)
        self._shutting_down = ShuttingDown(script, evening, table.power_off)
        self._copying = table.copies and Copying(script, evening, table.copies, self._take_up)
        self.is_holding = False  # after "host, wait", silence decides nothing

    def offers(self) -> list[Offer]:
        script = self._script
        link = [Offer(COMMANDS["link"], self._give_link)] if self._table.phones else []
        always = [*link, self._shutting_down.offer(), *(self._copying.offers() if self._copying else ())]
        if script.open.exclusive:
            return [*always, *(self._while_asleep() if self._evening.is_asleep else ())]
        actions: dict[str, Action] = {
            "repeat": lambda: script.put(script.open),
            "help": self._help,
            "can you hear me": partial(script.speak, COMMANDS["can you hear me"].listing.says),
            "what did you hear": self._tell_what_was_heard,
            "spell that": self._spell,
            **self._voicing.actions(),
            "pause": self._pause,
            "stop": self._wait,
            "quit": self._ask_to_quit,
        }
        return [*(Offer(COMMANDS[name], action) for name, action in actions.items()), *self._about_time(), *always]

    def bring_anything_up(self) -> None:
        if self._copying:
            self._copying.offer_to_restore()

    def _while_asleep(self) -> list[Offer]:
        """Only the bare words set the volume, since "turn it down" may be about the television."""
        actions = self._voicing.actions()
        volume = (Offer(replace(COMMANDS[name], wordings=(name,), meanings=()), actions[name]) for name in _VOLUME)
        return [*volume, Offer(QUIT, partial(self._script.say, "nothing to quit"))]

    def _take_up(self, restored: BroughtBack) -> None:
        self._script.remember(self._table.box.memory)
        self._voicing.take_up(restored.settings)

    def _about_time(self) -> list[Offer]:
        waiting = (
            Offer(COMMANDS[name], partial(self._set_waiting, name, waits), chosen=waits == self._script.waits_for_next)
            for name, waits in (("wait for me", True), ("don't wait", False))
        )
        patience = (
            Offer(named, partial(self._set_patience, named.value, name))
            for name in ("more time", "usual time")
            for named in COMMANDS[name].naming(self._evening.players)
        )
        return [*waiting, *patience]

    def _help(self) -> None:
        script = self._script
        script.speak(script.open.help)
        worth_telling = dict.fromkeys(
            each.command.wordings[0] for each in self._on_offer() if each.command.listing.in_help
        )
        script.say("help anywhere", words=listed(worth_telling, "or"))
        if self._table.spoken:
            script.say("help interrupt")

    def _give_link(self) -> None:
        if self._table.invite is None:
            self._script.speak(COMMANDS["link"].listing.unmet)
            return
        address, code = self._table.invite()
        self._script.say("link", address=address, code=", ".join(code))

    def _wait(self) -> None:
        self._script.say("waiting")
        self._script.keep_asking()
        self.is_holding = True

    def _pause(self) -> None:
        script, paused = self._script, self._script.open

        def resume() -> None:
            script.say("resumed")
            script.put(paused)

        line = script.line("paused")
        offers = (
            Offer(RESUME.also(READY, WAKE, YES, COMMANDS["next"]), resume, "Resume"),
            Offer(QUIT, self._ask_to_quit),
            *(offer for offer in self._on_offer() if offer.command.name in _WHILE_PAUSED),
        )
        script.put(Prompt("paused", None, line, line, offers, silence=None, exclusive=True))

    def _ask_to_quit(self) -> None:
        script = self._script

        def stay() -> None:
            script.say("not quitting")
            script.put(script.open)

        offers = yes_or_no(
            self._evening.leave, stay, agreeing=FIRM_YES.also(QUIT), refusing=NO.also(RESUME, NEVER_MIND)
        )
        ask_aside(script, script.line("really quit"), script.line("help yes or no"), offers)

    def _tell_what_was_heard(self) -> None:
        heard = self._script.last_heard
        self._script.say("heard" if heard else "heard nothing", heard=unstopped(heard))

    def _spell(self) -> None:
        word = self._script.to_spell
        self._script.say(
            "spelling" if spelled(word) else "nothing to spell", word=unstopped(word), letters=spelled(word)
        )

    def _set_waiting(self, name: str, waits: bool) -> None:
        self._script.waits_for_next = waits
        self._script.speak(COMMANDS[name].listing.says)
        if (match := self._evening.match) and match.is_between_questions and not waits:
            match.go_on()

    def _set_patience(self, player: str, phrase: str) -> None:
        script = self._script
        others = tuple(name for name in script.memory.patient if name != player)
        script.remember(replace(script.memory, patient=(*others, player) if phrase == "more time" else others))
        script.say(phrase, player=player)
