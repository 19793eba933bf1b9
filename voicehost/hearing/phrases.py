"""Sound in, phrases out: each burst of speech, as the recognisers read it with no help from the card."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from voicehost.audio.samples import RATE, Resampler, Samples, amplified, as_int16, gain_for, peak_of
from voicehost.audio.tape import Tape
from voicehost.core.recording import Word
from voicehost.hearing.activity import FRAME, FRAME_SECONDS, ActivityDetector, Burst, frame_levels, loudness
from voicehost.hearing.recogniser import NO_CONTEXT, Context, Hearing, Recogniser, Streaming

_RUN_UP = 0.45  # seconds kept before a burst, for its soft beginning and a taste of the room
_FIRST_HELPING, _HELPING = 0.6, 0.1  # seconds of sound handed to a streaming recogniser at a time
_KEPT = 30  # seconds
_FULL_SCALE = 32767


@dataclass(frozen=True, eq=False)
class Phrase:
    """Speech between two pauses. Times are seconds on the tape, and `samples` are from `began`, before `start`."""

    start: float
    end: float
    began: float
    samples: Samples
    loudness: float
    words: Sequence[Word]
    heard: Mapping[Recogniser, Hearing]  # the quickest first
    rough: Sequence[Word] = ()  # the quick reading, if `words` are a closer one
    doubted: Sequence[Word] = ()  # the reading itself, if some of `words` were put in on only a fair chance


class PhraseReader:
    """The first recogniser is given only bursts of sound, so a quiet room costs next to nothing.

    Any others are slower and better, and read only when they are asked. More may be added to the list at any time.
    """

    def __init__(self, recognisers: Sequence[Recogniser]) -> None:
        self.tape = Tape(_KEPT)
        self.activity = ActivityDetector()
        self._recognisers, self._first = recognisers, recognisers[0]
        self.stream = self._first if isinstance(self._first, Streaming) else None
        self._context = NO_CONTEXT
        self._resampler = Resampler()
        self._leftover = np.zeros(0, np.int16)
        self._read_until = 0.0
        self._streamed_until: float | None = None
        self._gain = 1.0

    def restart(self, question: str = "", *, quiet_speech: bool = False) -> None:
        self._abandon_stream()
        self.activity.restart(quiet_speech=quiet_speech)
        self._resampler.restart()
        self.tape.erase()
        self._context, self._leftover = Context(question), self._leftover[:0]
        self._read_until = self.tape.now - _RUN_UP

    def frames(self, samples: Samples, rate: int) -> Iterator[Phrase | None]:
        """Step through the sound, yielding after each frame the phrase that it ended, if any."""
        samples = np.concatenate([self._leftover, as_int16(self._resampler.convert(samples, rate))])
        self._leftover = samples[len(samples) // FRAME * FRAME :]
        for at, (voice, hiss) in enumerate(frame_levels(samples).tolist()):
            self.tape.write(samples[at * FRAME : (at + 1) * FRAME].astype(np.float32))
            ended = self.activity.step(voice, hiss)
            if self.stream and self.activity.burst:
                self._keep_up(self.stream, self.activity.burst)
            yield None if ended is None else self._read(ended)

    def finish(self) -> Phrase | None:
        """End the phrase that is being spoken, if one is."""
        burst = self.activity.close()
        return None if burst is None else self._read(burst)

    def joined(self, phrases: Sequence[Phrase], began: float, until: float) -> Phrase:
        """As one phrase, with only the sound and the words between those times."""
        samples, start = self._levelled(began, until), max(began, phrases[0].start)
        read = (word for phrase in phrases for word in phrase.doubted or phrase.words)
        words = [word for word in read if began <= (word.start + word.end) / 2 <= until]
        level, heard = max(phrase.loudness for phrase in phrases), {self._first: self._first.hear(samples)}
        return Phrase(start, min(until, phrases[-1].end), began, samples, level, words, heard)

    def around(self, phrases: Sequence[Phrase], words: Sequence[Word], until: float) -> Phrase:
        """From the first of those words to the last, with any sound at each end that is no other word's."""
        every = [word for phrase in phrases for word in phrase.words]
        before = [word.end for word in every if word.start < words[0].start]
        after = [word.start for word in every if word.start > words[-1].start]
        began = max(phrase.began for phrase in phrases if phrase.began <= words[0].start or phrase is phrases[0])
        return self.joined(phrases, max([began, *before]), min([until, *after]))

    def read_closely(self, phrase: Phrase, opening: str = "") -> Phrase | None:
        """A better reading, if one can be had, with all of it taken for one speaker's. `opening` is as in a book."""
        context = replace(self._context, opening=opening)
        slower = {each: each.hear(phrase.samples, context) for each in self._recognisers[1:]}
        found = self._placed([*slower.values()][-1].words, phrase.began) if slower else []
        words = [replace(word, loudness=phrase.loudness) for word in found]
        return replace(phrase, words=words, heard={**phrase.heard, **slower}, rough=phrase.words) if words else None

    def _began(self, burst: Burst) -> float:
        return max(burst.start * FRAME_SECONDS - _RUN_UP, self._read_until)

    def _keep_up(self, stream: Streaming, burst: Burst, *, to_the_end: bool = False) -> None:
        is_new = self._streamed_until is None
        start = self._began(burst) if self._streamed_until is None else self._streamed_until
        if self.tape.now - start < (_FIRST_HELPING if is_new else _HELPING) and not to_the_end:
            return
        if is_new or (self._gain > 1 and peak_of(self.tape.between(start, self.tape.now)) * self._gain > _FULL_SCALE):
            self._abandon_stream()
            start = self._began(burst)
            self._gain = gain_for(self.tape.between(start, self.tape.now))
        self._streamed_until = self.tape.now
        stream.accept(amplified(self.tape.between(start, self.tape.now), self._gain))

    def _abandon_stream(self) -> None:
        if self.stream and self._streamed_until is not None:
            self.stream.conclude()
        self._streamed_until = None

    def _read(self, burst: Burst) -> Phrase:
        began, start, end = self._began(burst), burst.start * FRAME_SECONDS, burst.end * FRAME_SECONDS
        samples = self._levelled(began, self.tape.now)
        heard = self._first.hear(samples, self._context)
        if self.stream:
            self._keep_up(self.stream, burst, to_the_end=True)
        words = self._placed(self.stream.conclude() if self.stream else heard.words, began)
        self._streamed_until, self._read_until = None, min(self.tape.now, end + 0.1)
        return Phrase(start, end, began, samples, loudness(self.tape.between(start, end)), words, {self._first: heard})

    def _levelled(self, start: float, end: float) -> Samples:
        samples = self.tape.between(start, end)
        return amplified(samples, gain_for(samples))

    def _placed(self, words: Sequence[Word], began: float) -> list[Word]:
        spans = ((word.text, began + word.start, began + word.end) for word in words)
        return [
            Word(text, start, end, loudness(self.tape.between(start, max(end, start + FRAME / RATE))))
            for text, start, end in spans
        ]


def texts(words: Sequence[Word]) -> tuple[str, ...]:
    return tuple(word.text for word in words)


def text_of(words: Sequence[Word]) -> str:
    return " ".join(texts(words))


def evenly_timed(words: Sequence[str], start: float, end: float, level: float = 0.0) -> list[Word]:
    times = np.linspace(start, end, len(words) + 1).tolist()
    return [Word(word, times[at], times[at + 1], level) for at, word in enumerate(words)]
