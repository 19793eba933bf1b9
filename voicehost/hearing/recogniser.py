"""What the ears need from a speech recogniser."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from voicehost.audio.samples import Samples
from voicehost.core.recording import Word
from voicehost.english.talk import Words


@dataclass(frozen=True)
class Context:
    """What a listener would know of some speech, short of the card's answer. A recogniser may ignore it."""

    question: str = ""  # that it follows
    opening: str = ""  # its first words, as in a book
    is_spelled: bool = False


NO_CONTEXT = Context()


class Hearing(Protocol):
    """One recogniser's hearing of some speech. Nothing is worked out until it is wanted, or twice."""

    @property
    def words(self) -> Sequence[Word]:
        """Its free reading, timed from the first sample."""

    def fits(self, wordings: Sequence[Words]) -> list[float]:
        """The log likelihood of each, as all that was said."""

    def clarity(self, wording: Words, span: range) -> tuple[float, float]:
        """How much better those words of it fit than no words in particular: all together, and the worst one."""


class Recogniser(Protocol):
    name: str
    batch: int  # how many wordings it can afford to fit at once

    def hear(self, samples: Samples, context: Context = NO_CONTEXT) -> Hearing: ...


class KeywordSpotter(Protocol):
    def feed(self, samples: Samples, rate: int) -> str | None:
        """The phrase, if one has just been said."""

    def reset(self) -> None: ...


@runtime_checkable
class Streaming(Protocol):
    """A recogniser that can also work while the player is still speaking."""

    def expect(self, phrases: Iterable[str]) -> None:
        """Get ready to fit these plain phrases quickly. It may be called from any thread."""

    def accept(self, samples: Samples) -> None: ...

    def conclude(self) -> Sequence[Word]:
        """Read all that has been accepted, and start afresh."""

    def spotter(self, phrases: Mapping[str, str]) -> KeywordSpotter:
        """`phrases` maps plain words to what the spotter returns for them."""
