"""A game being set up, with a way back from every step."""

from dataclasses import replace
from typing import Any

from voicehost.core.setup import Setup
from voicehost.dialogue.prompt import Action


class Draft:
    def __init__(self, setup: Setup) -> None:
        self._steps: list[tuple[Setup, Action]] = []
        self.setup = setup

    def go(self, step: Action, setup: Setup | None = None, **changes: Any) -> None:
        self.setup = replace(setup or self.setup, **changes)
        self._steps.append((self.setup, step))
        step()

    def amend(self, **changes: Any) -> None:
        """A change that is no step, so going back leaves it."""
        self.setup = replace(self.setup, **changes)
        self._steps = [(replace(setup, **changes), step) for setup, step in self._steps]

    def back(self) -> bool:
        if len(self._steps) < 2:
            return False
        self._steps.pop()
        self.setup, step = self._steps[-1]
        step()
        return True
