"""Where the host speaks and listens: a real room, the demo's pretend one, or nowhere in a typed game."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from voicehost.core.readings import Given, Menu


class Chime(StrEnum):
    LISTENING = "listening"
    RIGHT = "right"
    WRONG = "wrong"
    STEAL = "steal"
    ROSE = "rose"
    WIN = "win"
    NOTED = "noted"  # a secret has been taken
    THINKING = "thinking"  # a moment to settle on one
    AT_WORK = "at work"  # the host has started, or needs a moment more


@dataclass(frozen=True)
class Manner:
    """How the host sounds."""

    speed: float = 1.0  # 0.6 to 1.6
    volume: float = 0.8  # 0.1 to 1
    voice: str = ""  # one of `Stage.voices()`, or empty for the best there is


class Stage(Protocol):
    """Called from the runner's thread, but for `hush`. What it hears goes to the `Post` that it was built with."""

    def prepare(self, lines: Sequence[str]) -> None:
        """Start rendering lines that may be said soon, the soonest first. Replaces any earlier list."""

    def say(self, line: str, *, loudly: bool = False, over: Chime | None = None) -> None:
        """Stop listening, and return when the line has been played or hushed. It begins as the chime fades."""

    def chime(self, chime: Chime) -> None:
        """Stop listening, and play a sound."""

    def play(self, sound: str) -> None:
        """Stop listening, and return when a question's sound file has been played or hushed."""

    def play_back(self, answer: Given) -> None:
        """Stop listening, and play a player's own recording."""

    def listen(self, prompt: int, menu: Menu, *, tone: bool = True) -> None:
        """Play the listening tone, and return once a reply would be heard. Ends any hush.

        Each utterance is then posted as `Heard`, until the host next makes a sound.
        """

    def leave_room(self, prompt: int, menu: Menu) -> None:
        """Return once the table is quiet, or after a few seconds. A request in that time is posted, and hushes."""

    def wait_until_heard(self) -> None:
        """Return once the last sound has left the speaker, however late that is."""

    def at_work(self) -> AbstractContextManager[None]:
        """If this keeps the table waiting in silence, they are given signs of life."""

    def hush(self) -> None:
        """Cut the host short: nothing more is played until the next `listen`. Does nothing while listening."""

    def quiet_for(self) -> float:
        """Seconds since listening began or anyone last spoke. Zero during speech, or while it cannot hear."""

    def voices(self) -> Sequence[str]: ...

    def adopt(self, manner: Manner) -> None: ...

    def close(self) -> None: ...
