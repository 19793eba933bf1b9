"""A player's answer as it sounded. It is held in memory only."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from voicehost.core.thresholds import FitThresholds, OpinionThresholds

if TYPE_CHECKING:  # typed play needs no NumPy
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True)
class Word:
    text: str  # plain: lower case, with numbers in words
    start: float  # seconds from the first sample
    end: float
    loudness: float = 0.0  # decibels, which the ears fill in


class Sound(Protocol):
    """Some speech, ready to be compared with phrases that it might be."""

    @property
    def thresholds(self) -> FitThresholds: ...

    def fits(self, phrases: Sequence[str], *, expected: bool = False) -> list[float]:
        """How well each phrase of plain words fits: zero at best, and lower by the log of how much less likely.

        A word in [brackets] may be left out. An `expected` phrase may also be said as a player would guess to say it.
        """

    def fit_of_any_sounds(self) -> float:
        """The fit of the best string of speech sounds, words or not, less a price for each."""

    def phones_in(self, phrase: str) -> int: ...

    def spot(self, phrase: str) -> tuple[float, float]:
        """How much better the phrase fits than any sounds do, where that is most, and when it ends there."""

    def between(self, start: float, end: float) -> "Sound": ...


class Opinion(Protocol):
    """What a slower recogniser makes of some speech. Nothing is worked out until it is wanted, or twice."""

    @property
    def thresholds(self) -> OpinionThresholds: ...

    @property
    def text(self) -> str:
        """Its free reading, in plain words. Empty if it found none."""

    @property
    def written(self) -> str:
        """The same, as in a book."""

    @property
    def is_garbled(self) -> bool:
        """Whether it was unsure of most of those words."""

    def begin(self, then: Callable[[], object]) -> None:
        """Start on that in the background, in place of any other speech that has not been begun."""

    def after(self, words: int) -> "Opinion":
        """Of the rest of the speech, given that it opens with so many words of `text`."""

    def hinted(self, hint: str) -> "Opinion":
        """Of the same speech, by a listener who has just heard those words too."""

    def fits_as_replies(self, texts: Sequence[str]) -> list[float]:
        """The log of the chance of each text, written as in a book, by one who knows the question."""

    def fit(self, ways: Sequence[str]) -> float:
        """The log of the chance that the speech is one of these texts, written as in a book."""

    def support(self, ways: Sequence[str], first: float | None) -> float:
        """The log of the odds of that, given any support from the first recogniser."""


@dataclass(frozen=True, eq=False)
class Recording:
    samples: "NDArray[np.int16]"
    rate: int
    sound: Sound | None = None  # None where the recogniser cannot score
    words: tuple[Word, ...] = ()  # the free reading, timed from the first sample
    alternatives: tuple[str, ...] = ()  # other free readings of the answer
    crowded: bool = False  # others were talking, so some of the words may be theirs
    faint: bool = False  # all of it may be: it is far softer than its marker, near the noise, or read as "um"
    disputed: bool = False  # the recognisers disagree on whether it is an answer at all
    opinion: Opinion | None = None
    began: float = 0.0  # seconds on the ears' tape

    @property
    def first_reading(self) -> str:
        return " ".join(word.text for word in self.words)
