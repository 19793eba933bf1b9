"""Who plays what, and how. These are stored with each game."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

import msgspec

from voicehost.core.cards import Level
from voicehost.core.wishes import Wish


class Length(StrEnum):
    SHORT = "short"
    NORMAL = "normal"
    LONG = "long"


class Secrecy(StrEnum):
    REVEAL = "reveal"
    WHISPER = "whisper"
    PHONE = "phone"


class Pace(StrEnum):
    FULL = "full"
    BRISK = "brisk"


class Ordering(StrEnum):
    USUAL = ""  # whichever the game would choose for the deck
    WRITTEN = "written"
    SHUFFLED = "shuffled"


@dataclass(frozen=True)
class Side:
    """A team or a couple."""

    name: str
    players: tuple[str, ...]

    @classmethod
    def of(cls, players: Iterable[str]) -> Self:
        """One that goes by its players' names."""
        players = tuple(players)
        return cls(" and ".join(players), players)

    @property
    def has_own_name(self) -> bool:
        return self != self.of(self.players)

    def renamed(self, old: str, new: str) -> Self:
        side = self.of(new if player == old else player for player in self.players)
        return replace(side, name=new if self.name == old else self.name) if self.has_own_name else side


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
    pace: Pace = Pace.FULL
    level: Level = Level.ANY
    levels: tuple[tuple[str, Level], ...] = ()  # of the players who have their own
    about: str = ""  # whose own answers the deck holds
    length_asked: bool = False  # as against left at its default
    marker_asked: bool = False
    skip_bad_rows: bool = False  # of a deck
    topics: tuple[Wish, ...] = ()
    order: Ordering = Ordering.USUAL
    sounds: bool = True  # whether questions that have one are dealt
    practice: bool = False  # on the questions that the players have missed
    adult_first: bool = False
    category: str = ""  # the only one that is asked

    @property
    def topics_at_the_table(self) -> tuple[Wish, ...]:
        """While a game is being set up, `topics` also holds those of people who may yet be named."""
        present = {"", *everyone(self.sides)}
        return tuple(each for each in self.topics if each.player in present)

    def renamed(self, old: str, new: str) -> Self:
        levels = tuple((new if player == old else player, level) for player, level in self.levels)
        topics = tuple(replace(each, player=new) if each.player == old else each for each in self.topics)
        return replace(self, sides=tuple(side.renamed(old, new) for side in self.sides), levels=levels, topics=topics)


def setup_values(plain: Mapping[str, Any]) -> dict[str, Any]:
    """Some fields of a `Setup`, from the way that a data file or a saved game writes them."""
    return {name: msgspec.convert(value, Setup.__annotations__[name]) for name, value in plain.items()}


def everyone(sides: tuple[Side, ...]) -> Iterator[str]:
    for side in sides:
        yield from side.players
