"""Where sound comes from, and where it goes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from voicehost.audio.clip import Clip
from voicehost.audio.samples import Wave
from voicehost.audio.tape import Tape


@dataclass(frozen=True)
class Block:
    sound: Wave
    at: float  # the monotonic clock at its end
    swing: int = 0  # from lowest sample to highest, as captured
    clipped: float = 0.0  # the share of samples at full scale
    after_gap: bool = False
    after_replugging: bool = False  # a gap that has been reported already


@dataclass(frozen=True)
class Span:
    """Where a clip lies on the speaker's tape."""

    start: int
    end: int


class Source(Protocol):
    @property
    def working(self) -> bool: ...

    @property
    def backlog(self) -> float:
        """Seconds of sound that are waiting to be read."""

    def read(self, timeout: float | None = None) -> Block | None:
        """The oldest sound that is waiting. None after the timeout, or once there will be no more."""

    def hurry(self, hurrying: bool) -> None:
        """Whether each block is wanted at once, or they may come in batches."""

    def close(self) -> None: ...


class Sink(Protocol):
    tape: Tape  # of exactly what has gone out

    @property
    def working(self) -> bool: ...

    def position_at(self, moment: float) -> int:
        """The place on the tape that goes out at this time on the monotonic clock."""

    def play(self, clip: Clip, volume: float, unless: Callable[[], bool] = ...) -> Span | None:
        """Return when the clip has all but gone out. None if it was hushed, or could not be played."""

    def hush(self) -> None: ...

    def close(self) -> None: ...
