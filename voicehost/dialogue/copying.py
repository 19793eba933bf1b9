"""Copying everything to a USB stick, and restoring it on a new card."""

from collections.abc import Callable
from functools import partial

from voicehost.core.errors import HostError
from voicehost.dialogue.asides import ask_aside
from voicehost.dialogue.commands import COMMANDS, FIRM_YES, NEVER_MIND, NO
from voicehost.dialogue.copies import BroughtBack, Copies
from voicehost.dialogue.effects import Afterwards, takes_no_reply
from voicehost.dialogue.evening import Evening
from voicehost.dialogue.prompt import Offer, yes_or_no
from voicehost.dialogue.script import Script
from voicehost.english.wording import counted, listed

COPY, RESTORE = COMMANDS["copy to the stick"], COMMANDS["restore from the stick"]


class Copying:
    def __init__(
        self, script: Script, evening: Evening, copies: Copies, take_up: Callable[[BroughtBack], None]
    ) -> None:
        """`take_up` puts restored memories and settings to use."""
        self._script, self._evening, self._copies, self._take_up = script, evening, copies, take_up
        self._was_asleep, self._has_offered = True, False

    def offers(self) -> list[Offer]:
        copy = Offer(COPY, partial(self._begin, "copying", self._copy))
        return [copy] if self._evening.is_playing else [copy, Offer(RESTORE, self._begin_restoring)]

    def offer_to_restore(self) -> None:
        """At the greeting, and on waking, since the stick may have come later."""
        script, evening = self._script, self._evening
        is_beginning, self._was_asleep = self._was_asleep, evening.is_asleep
        if not is_beginning or self._has_offered or evening.players or takes_no_reply(script.effects):
            return
        if script.open.aside or not self._copies.is_one_awaited():
            return
        self._has_offered = True
        script.hold_back_question()
        offers = yes_or_no(
            self._begin_restoring,
            partial(script.say, "not restoring"),
            agreeing=FIRM_YES.also(RESTORE),
            refusing=NO.also(NEVER_MIND),
        )
        ask_aside(script, script.line("offer restoring"), script.line("help yes or no"), offers)

    def _begin_restoring(self) -> None:
        self._has_offered = True
        self._begin("restoring", self._restore)

    def _begin(self, phrase: str, job: Callable[[], None]) -> None:
        def attempt() -> None:
            try:
                job()
            except HostError as error:
                self._script.speak(str(error))

        self._script.say(phrase)
        self._script.do(Afterwards(attempt))

    def _copy(self) -> None:
        stick = self._copies.make()
        self._script.say("copied to one" if stick else "copied", stick=stick)
        self._script.say("pull it out")

    def _restore(self) -> None:
        script = self._script
        restored, is_an_earlier_one = self._copies.restore()
        if is_an_earlier_one:
            script.say("earlier copy")
        things = [
            *[counted(restored.games, "game")] * bool(restored.games),
            *[counted(restored.decks, "deck")] * bool(restored.decks),
            *[script.line("memories")] * restored.memories,
            *[script.line("settings")] * bool(restored.settings),
        ]
        script.say("restored" if things else "nothing to restore", things=listed(things))
        if restored.settings:
            script.say("settings later")
        script.say("pull it out")
        self._take_up(restored)
        if things or self._evening.match:  # a finished game's save has been closed
            self._evening.open()
