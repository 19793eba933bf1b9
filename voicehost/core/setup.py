"""Who plays what, and how. These are stored with each game."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum


class Length(StrEnum):
    SHORT = "short"
    NORMAL = "normal"
    LONG = "long"


class Secrecy(StrEnum):
    REVEAL = "reveal"
    WHISPER = "whisper"
    PHONE = "phone"


@dataclass(frozen=True)
class Side:
    """A team or a couple."""

    name: str
    players: tuple[str, ...]


@dataclass(frozen=True)
class Setup:
    game: str
    sides: tuple[Side, ...]
    seed: int = 0
    length: Length = Length.NORMAL
    house_rules: tuple[str, ...] = ()
    secrecy: Secrecy = Secrecy.REVEAL
    quick_answers: bool = False
    adult: bool = False
    decks: tuple[str, ...] = ()
    timer: int = 0  # seconds to answer in, or 0 for no timer


def everyone(sides: tuple[Side, ...]) -> Iterator[str]:
    for side in sides:
        yield from side.players
