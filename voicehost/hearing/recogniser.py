"""What the ears need from a speech recogniser. Only `transcribe` is required."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from voicehost.audio.samples import Samples
from voicehost.core.recording import Opinion, Sound, Word


@dataclass(frozen=True)
class Transcript:
    """A free reading of some speech, made with no knowledge of the card."""

    text: str  # may have capitals, digits and punctuation; empty if there was no speech
    words: tuple[Word, ...] = ()  # empty if the recogniser cannot time them
    alternatives: tuple[str, ...] = ()  # other readings, the likeliest first
    doubted: str = ""  # a reading too poor to stand as the text


@dataclass(frozen=True)
class Context:
    """What a listener would know of some speech, short of the card's answer."""

    question: str = ""  # that it follows
    opening: str = ""  # its first words, as in a book
    hint: str = ""  # what else was said before it, such as the choices


NO_CONTEXT = Context()


class Recogniser(Protocol):
    def transcribe(self, samples: Samples) -> Transcript:
        """Read one phrase of up to 15 seconds."""


@runtime_checkable
class Streaming(Protocol):
    """A recogniser that can work while the player is still speaking."""

    def accept(self, samples: Samples) -> None: ...

    def conclude(self) -> Transcript:
        """Read all that has been accepted, and start afresh."""


@runtime_checkable
class Caching(Protocol):
    """A recogniser that is quicker for having more memory."""

    def spend_memory(self) -> None:
        """It may be called from any thread."""


class KeywordSpotter(Protocol):
    def feed(self, samples: Samples, rate: int) -> str | None:
        """The phrase, if one has just been said."""

    def reset(self) -> None: ...


@runtime_checkable
class Spotting(Protocol):
    """A recogniser that can catch a few phrases in the middle of other speech."""

    def spotter(self, phrases: Mapping[str, str]) -> KeywordSpotter:
        """`phrases` maps plain words to what the spotter returns for them."""


@runtime_checkable
class Scoring(Protocol):
    """A recogniser that can say how well speech fits given words."""

    def study(self, samples: Samples) -> Sound: ...

    def expect(self, phrases: Sequence[str]) -> None:
        """Get ready to score these phrases quickly. It may be called from any thread."""

    def spell(self, samples: Samples) -> str:
        """Read speech as nothing but letters, with spaces between them."""


@runtime_checkable
class Considering(Protocol):
    """A recogniser that is too slow to hear everything, but can give its opinion of an answer."""

    def consider(self, samples: Samples, context: Context = NO_CONTEXT) -> Opinion: ...
