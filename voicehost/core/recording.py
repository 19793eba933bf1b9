"""A player's answer as it sounded. It is held in memory only."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:  # typed play needs no NumPy
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True)
class Word:
    text: str  # plain: lower case, with numbers in words
    start: float  # seconds
    end: float
    loudness: float = 0.0  # decibels, which the ears fill in


@dataclass(frozen=True)
class Claim:
    """That a phrase was said, where the free reading may have something else."""

    phrase: str
    reading: tuple[str, ...]
    span: range  # the words of the reading that the phrase would replace
    chance: float

    @property
    def replaced(self) -> tuple[str, ...]:
        return self.reading[self.span.start : self.span.stop]

    @property
    def words(self) -> tuple[str, ...]:
        """All that was said, if so."""
        return (*self.reading[: self.span.start], *self.phrase.split(), *self.reading[self.span.stop :])

    def chance_beside(self, rival: "Claim") -> float:
        """Given that both cannot have been said."""
        return self.chance * (1 - rival.chance) / (1 - self.chance * rival.chance)


class Recording(Protocol):
    @property
    def samples(self) -> "NDArray[np.int16]": ...

    @property
    def rate(self) -> int: ...

    @property
    def trust(self) -> float:
        """The chance that the free reading is what was said."""

    def claim(self, phrases: Collection[str], *, anywhere: bool = False) -> Claim:
        """The likeliest of the plain phrases, as all that was said or `anywhere` in it."""

    def part(self, span: range) -> "Recording":
        """Of those words of the free reading."""
