"""A run of a phrase's words, and what else they may have been."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from heapq import nlargest
from itertools import combinations, islice

from voicehost.audio.samples import RATE, Samples, frames
from voicehost.core.recording import Claim, Word
from voicehost.english.sound import likeness
from voicehost.english.talk import Words
from voicehost.hearing.chances import chance_of
from voicehost.hearing.measuring import Trial
from voicehost.hearing.phrases import Phrase, texts
from voicehost.hearing.recogniser import Context
from voicehost.hearing.voicing import has_a_voice

_SPARE_WORDS = 3  # into which a phrase may have been broken
_AT_AN_EDGE = 0.2  # of likeness, since a phrase most often begins or ends what is said
_PER_WORD = 6.0  # of fit, since any word that is left over helps to explain the sound
_HOPELESS = 0.02  # a chance that is not worth a slower recogniser's time
_ELBOW_ROOM = 0.25  # seconds


@dataclass(frozen=True, eq=False)
class Excerpt:
    """A `Recording`. It is always weighed within its whole phrase, whose other words stay as they were read."""

    phrase: Phrase
    span: range
    rate: int = RATE

    @property
    def timed(self) -> Sequence[Word]:
        return self.phrase.words[self.span.start : self.span.stop]

    @cached_property
    def words(self) -> Words:
        return texts(self.timed)

    @cached_property
    def samples(self) -> Samples:
        timed, began, (first, last) = self.phrase.words, self.phrase.began, (self.span[0], self.span[-1])
        start = max(timed[first - 1].end, timed[first].start - _ELBOW_ROOM) - began if first else 0.0
        end = frames(min(timed[last + 1].start, timed[last].end + _ELBOW_ROOM) - began) if timed[last + 1 :] else None
        return self.phrase.samples[frames(start) : end]

    @cached_property
    def trust(self) -> float:
        return chance_of(Trial(self.phrase, self.span, self.words, among=0))

    @property
    def is_voiced(self) -> bool:
        return has_a_voice(self.samples)

    def part(self, span: range) -> "Excerpt":
        return Excerpt(self.phrase, self.span[span.start : span.stop])

    def letters(self) -> str:
        """As read by one who knows that a word is being spelled."""
        heard = next(iter(self.phrase.heard)).hear(self.samples, Context(is_spelled=True))
        return "".join(word.text for word in heard.words if len(word.text) == 1)

    def claim(self, phrases: Collection[str], *, anywhere: bool = False) -> Claim:
        if not any(phrase.isascii() for phrase in phrases):  # another script has no sounds to fit
            return Claim("", self.words, range(0), 0.0)
        for trial in self.likeliest(phrases, anywhere=anywhere):
            if (chance := chance_of(trial)) < _HOPELESS:
                break
        span = range(trial.span.start - self.span.start, trial.span.stop - self.span.start)
        return Claim(" ".join(trial.words), self.words, span, chance)

    def likeliest(self, phrases: Collection[str], *, anywhere: bool = False) -> Iterator[Trial]:
        """Spelling picks a few. Each recogniser in turn ranks those that it can afford, and adds its evidence."""
        edges = range(self.span.start, self.span.stop + 1)
        spans = [range(*ends) for ends in combinations(edges, 2)] if anywhere else [self.span]
        trials = [
            Trial(self.phrase, span, words, len(phrases))
            for words in (tuple(phrase.split()) for phrase in phrases)
            for span in spans
            if len(span) <= len(words) + _SPARE_WORDS or not anywhere
        ]
        trials = nlargest(max(each.batch for each in self.phrase.heard), trials, key=self._promise)
        for count, (recogniser, heard) in enumerate(self.phrase.heard.items(), 1):
            trials = trials[: recogniser.batch]
            fits = heard.fits([trial.wording for trial in trials])
            worth = {trial: fit + _PER_WORD * len(trial.span) for trial, fit in zip(trials, fits, strict=True)}
            trials.sort(key=worth.__getitem__, reverse=True)
            so_far = replace(self.phrase, heard=dict(islice(self.phrase.heard.items(), count)))
            yield replace(trials[0], phrase=so_far)

    def _promise(self, trial: Trial) -> float:
        edges = (trial.span.start == self.span.start) + (trial.span.stop == self.span.stop)
        return likeness(trial.words, trial.replaced) + _AT_AN_EDGE * edges
