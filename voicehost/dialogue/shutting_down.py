"""Shutting down. Only a box that is there to host is switched off: on any other machine, the program just ends."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voicehost.dialogue.asides import BEFORE_CARRYING_ON, ask_aside
from voicehost.dialogue.commands import COMMANDS, FIRM_YES, NEVER_MIND, NO
from voicehost.dialogue.effects import Afterwards, Exit
from voicehost.dialogue.evening import Evening
from voicehost.dialogue.prompt import Offer, Silence, yes_or_no
from voicehost.dialogue.script import Script

SHUT_DOWN = COMMANDS["shut down"]


class ShuttingDown:
    def __init__(self, script: Script, evening: Evening, power_off: Callable[[], bool] | None) -> None:
        self._script, self._evening, self._power_off = script, evening, power_off

    def offer(self) -> Offer:
        return Offer(SHUT_DOWN, self._ask)

    def _ask(self) -> None:
        """The question lapses, so that an idle host takes no yes from talk an hour later."""
        script, main = self._script, self._script.open.main

        def stay() -> None:
            script.say("staying on")
            script.put(main)

        offers = yes_or_no(self._shut_down, stay, agreeing=FIRM_YES.also(SHUT_DOWN), refusing=NO.also(NEVER_MIND))
        question = "really shut down" if self._evening.can_save else "really shut down, unsaved"
        ask_aside(script, script.line(question), script.line("help yes or no"), offers)
        script.ask(replace(script.open, silence=Silence(BEFORE_CARRYING_ON, stay)))

    def _shut_down(self) -> None:
        if self._power_off is None:
            self._evening.leave(for_good=True)
            return
        if self._evening.can_save:
            self._script.say("all saved")
        self._script.say("switching off")
        self._script.do(Afterwards(partial(self._switch_off, self._power_off)))

    def _switch_off(self, power_off: Callable[[], bool]) -> None:
        if power_off():
            self._script.do(Exit())
        else:
            self._script.say("cannot switch off")
            self._evening.sleep()
