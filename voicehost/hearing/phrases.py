"""Sound in, phrases out: each burst of speech, as the recogniser reads it with no help."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from voicehost.audio.samples import RATE, Resampler, Samples, amplified, as_int16, gain_for, peak_of
from voicehost.audio.tape import Tape
from voicehost.core.recording import Sound, Word
from voicehost.english.spoken import spoken_forms
from voicehost.hearing.activity import FRAME, FRAME_SECONDS, ActivityDetector, Burst, frame_levels, loudness
from voicehost.hearing.recogniser import Recogniser, Scoring, Streaming, Transcript

_RUN_UP = 0.45  # seconds kept before a burst, for its soft beginning and a taste of the room
_FIRST_HELPING, _HELPING, _MOST_HELPING = 0.6, 0.1, 0.7  # seconds of sound handed to a streaming recogniser at a time
_WORTH_SKIMMING, _LONGER_THAN_A_COMMAND = 1.0, 2.2  # seconds of a burst that are unread, and in all
_KEPT = 30  # seconds
_FULL_SCALE = 32767


@dataclass(eq=False)
class Phrase:
    """Speech between two pauses. Times are seconds on the tape, and `samples` are from `began`, before `start`."""

    start: float
    end: float
    began: float
    samples: Samples
    loudness: float
    words: list[Word]
    alternatives: tuple[str, ...]
    cut: bool  # the speech went on
    scoring: Scoring | None
    doubted: list[Word] = field(default_factory=list)  # a reading too poor to stand as its words
    skimmed: bool = False  # there was no time to read it all, so `began` is after `start`
    _sound: Sound | None = field(default=None, init=False)

    @property
    def sound(self) -> Sound | None:
        if self._sound is None and self.scoring is not None:
            self._sound = self.scoring.study(self.samples)
        return self._sound


class PhraseReader:
    """The recogniser is given only bursts of sound, so a quiet room costs next to nothing.

    Reading costs several times what scoring does. So when a long burst ends far ahead of the reading, `skippable` is
    given a way to get its sound, and says how many seconds from its start may be left unread.
    """

    def __init__(self, recogniser: Recogniser, skippable: Callable[[Callable[[], Sound]], float] | None = None) -> None:
        self.tape = Tape(_KEPT)
        self.activity = ActivityDetector()
        self._recogniser, self._skippable = recogniser, skippable
        self._stream = recogniser if isinstance(recogniser, Streaming) else None
        self.scoring = recogniser if isinstance(recogniser, Scoring) else None
        self._resampler = Resampler()
        self._leftover = np.zeros(0, np.int16)
        self._read_until = 0.0
        self._streamed_until: float | None = None
        self._gain = 1.0

    def restart(self, *, quiet_speech: bool = False) -> None:
        self._abandon_stream()
        self.activity.restart(quiet_speech=quiet_speech)
        self._resampler.restart()
        self.tape.erase()
        self._leftover = self._leftover[:0]
        self._read_until = self.tape.now - _RUN_UP

    def frames(self, samples: Samples, rate: int, *, behind: bool = False) -> Iterator[Phrase | None]:
        """Step through the sound, yielding after each frame the phrase that it ended, if any.

        `behind` says that more sound is waiting. Reading is then put off, to see where the burst ends.
        """
        samples = np.concatenate([self._leftover, as_int16(self._resampler.convert(samples, rate))])
        self._leftover = samples[len(samples) // FRAME * FRAME :]
        for at, (voice, hiss) in enumerate(frame_levels(samples).tolist()):
            self.tape.write(samples[at * FRAME : (at + 1) * FRAME].astype(np.float32))
            ended = self.activity.step(voice, hiss)
            if self.activity.burst is not None and not behind:
                self._keep_up(self.activity.burst)
            yield None if ended is None else self._read(ended)

    def finish(self) -> Phrase | None:
        """End the phrase that is being spoken, if one is."""
        burst = self.activity.close()
        return None if burst is None else self._read(burst)

    def _began(self, burst: Burst) -> float:
        return max(burst.start * FRAME_SECONDS - _RUN_UP, self._read_until)

    def _unread_from(self, burst: Burst) -> float:
        return self._began(burst) if self._streamed_until is None else self._streamed_until

    def _keep_up(self, burst: Burst, *, to_the_end: bool = False) -> None:
        if self._stream is None:
            return
        start = self._unread_from(burst)
        if self.tape.now - start < (_FIRST_HELPING if self._streamed_until is None else _HELPING) and not to_the_end:
            return
        samples = self.tape.between(start, self.tape.now)
        if self._streamed_until is None or (self._gain > 1 and peak_of(samples) * self._gain > _FULL_SCALE):
            self._abandon_stream()
            start = self._began(burst)
            self._gain = gain_for(self.tape.between(start, self.tape.now))
        self._streamed_until = self.tape.now if to_the_end else min(self.tape.now, start + _MOST_HELPING)
        self._stream.accept(amplified(self.tape.between(start, self._streamed_until), self._gain))

    def _abandon_stream(self) -> None:
        if self._stream is not None and self._streamed_until is not None:
            self._stream.conclude()
        self._streamed_until = None

    def _skim(self, burst: Burst) -> bool:
        """Pass over as much as may be of a burst that has outrun the reading. Returns whether any was."""
        start, end, unread = burst.start * FRAME_SECONDS, burst.end * FRAME_SECONDS, self._unread_from(burst)
        is_far_ahead = end - unread > _WORTH_SKIMMING and end - start > _LONGER_THAN_A_COMMAND
        if not (is_far_ahead and self._stream and self.scoring and self._skippable):
            return False
        began, scoring = self._began(burst), self.scoring
        samples = self.tape.between(began, self.tape.now)
        wanted_from = began + self._skippable(lambda: scoring.study(amplified(samples, gain_for(samples))))
        if wanted_from - unread <= _WORTH_SKIMMING:
            return False
        self._abandon_stream()
        self._read_until = min(wanted_from, end)
        return True

    def _read(self, burst: Burst) -> Phrase:
        skimmed = self._skim(burst)
        began, start, end = self._began(burst), burst.start * FRAME_SECONDS, burst.end * FRAME_SECONDS
        samples = self.tape.between(began, self.tape.now)
        samples = amplified(samples, gain_for(samples))
        if skimmed and began >= end:
            transcript = Transcript("")
        elif self._stream is None:
            transcript = self._recogniser.transcribe(samples)
        else:
            self._keep_up(burst, to_the_end=True)
            transcript, self._streamed_until = self._stream.conclude(), None
        self._read_until = min(self.tape.now, end + 0.1)
        words = self._placed(transcript.words or _evenly_timed(transcript.text, start - began, end - began), began)
        doubted = self._placed(_evenly_timed(transcript.doubted, start - began, end - began), began)
        level = loudness(self.tape.between(start, end))
        return Phrase(
            start, end, began, samples, level, words, transcript.alternatives, burst.cut, self.scoring, doubted, skimmed
        )

    def _placed(self, words: Sequence[Word], began: float) -> list[Word]:
        spans = ((word.text, began + word.start, began + word.end) for word in words)
        return [
            Word(text, start, end, loudness(self.tape.between(start, max(end, start + FRAME / RATE))))
            for text, start, end in spans
        ]


def _evenly_timed(text: str, start: float, end: float) -> list[Word]:
    words = next(iter(spoken_forms(text)), "").split()
    times = np.linspace(start, end, len(words) + 1).tolist()
    return [Word(word, times[at], times[at + 1]) for at, word in enumerate(words)]
