"""What passes between the host and a worker process, pickled over its standard input and output."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Unopened:
    reason: str


@dataclass(frozen=True)
class Captured:
    sound: bytes
    at: float  # the monotonic clock as its last frame arrived
    after_gap: bool


@dataclass(frozen=True)
class Timing:
    blocks: int  # to capture before sending them


@dataclass(frozen=True)
class Play:
    serial: int
    sound: bytes  # whole blocks


@dataclass(frozen=True)
class Hush:
    """Drop whatever has not been played."""


@dataclass(frozen=True)
class Played:
    blocks: int  # all that have gone to the device since it was opened, silent ones too
    at: float
    pieces: tuple[tuple[int, int, int], ...]  # each new block of sound: its number, Play.serial, its place in that
