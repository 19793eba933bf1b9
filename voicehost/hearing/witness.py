"""How strongly a recording supports words other than its free reading."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from voicehost.core.recording import Recording, Sound
from voicehost.english.talk import is_hesitation, talk_phrases, talk_words
from voicehost.english.wrappers import unwrappings

_LEAD_IN_WORDS = 4
_MOST_WORDS = 10
_OTHER_PEOPLE = 6.0  # decibels
_ARTICLES = frozenset({"the", "a", "an"})


@dataclass(frozen=True)
class Support:
    strength: float
    phrase: str = ""
    span: range = range(0)  # the words of the free reading that the phrase would replace


class Witness:
    """A recording that can be questioned about what was said."""

    def __init__(self, recording: Recording, sound: Sound) -> None:
        self._recording, self._sound = recording, sound
        self.thresholds = sound.thresholds
        self.words = tuple(word.text for word in recording.words)
        self._found_within: dict[tuple[str, ...], Support] = {}

    @staticmethod
    def of(recording: Recording | None) -> "Witness | None":
        return Witness(recording, recording.sound) if recording and recording.sound and recording.words else None

    def support(self, phrases: Sequence[str]) -> Support:
        """For the best of the phrases, as the whole answer but for wrappers such as "I think it's"."""
        return self._best(phrases, self._spans)

    def support_within(self, phrases: Sequence[str]) -> Support:
        """For the best of the phrases, as any run of the words."""
        asked = tuple(phrases)
        if asked not in self._found_within:
            spans = combinations(range(min(len(self.words), _MOST_WORDS) + 1), 2)
            self._found_within[asked] = self._best(asked, [range(*span) for span in spans if span[1] - span[0] <= 5])
        return self._found_within[asked]

    def stands_out(self, span: range) -> bool:
        """Whether those words are so much louder than the rest that the rest must be other people's."""
        timed = self._recording.words
        level = max(timed[at].loudness for at in span)
        return all(word.loudness < level - _OTHER_PEOPLE for at, word in enumerate(timed) if at not in span)

    def _best(self, phrases: Sequence[str], spans: Sequence[range]) -> Support:
        found = []
        for span in spans:
            ranked = sorted(zip(self.fits(phrases, span), phrases, strict=True), reverse=True)
            found += [Support(self._strength(phrase.split(), span), phrase, span) for _, phrase in ranked[:2]]
        return max(found, key=lambda support: support.strength, default=Support(-math.inf))

    def fits(self, phrases: Sequence[str], span: range) -> list[float]:
        return self._part(span).fits(phrases, expected=True)

    def _strength(self, phrase: list[str], span: range) -> float:
        """Only the words that differ are weighed: most of "nineteen sixty six" is no evidence against "sixty five"."""
        start, end = span.start, span.stop
        if tuple(phrase) == self.words[start:end]:
            return math.inf
        while len(phrase) > 1 and end - start > 1 and phrase[0] == self.words[start]:
            phrase, start = phrase[1:], start + 1
        while len(phrase) > 1 and end - start > 1 and phrase[-1] == self.words[end - 1]:
            phrase, end = phrase[:-1], end - 1
        heard = self.words[start:end]
        part = self._part(range(start, end))
        others = self._recording.alternatives if len(heard) == len(self.words) else ()
        readings = part.fits([" ".join(heard), *others])
        fit, as_read = part.fits([" ".join(phrase)], expected=True)[0], max(readings)
        if math.isclose(fit, readings[0], abs_tol=1e-3):
            return math.inf  # the same sounds, as in "red" and "read"
        most = math.inf
        if is_hesitation(heard):  # almost any word fits better than an "uh" that was really some other word
            as_read, most = max(as_read, part.fit_of_any_sounds()), self.thresholds.beyond_doubt
        phones = max(1, part.phones_in(" ".join(phrase)))
        unheard = part.phones_in(" ".join(word for word in phrase if word not in heard)) or phones
        beside_any_sounds = (fit - part.fit_of_any_sounds()) / phones
        return min(most, self.thresholds.support((fit - as_read) / unheard, beside_any_sounds, unheard, len(heard)))

    def _part(self, span: range) -> Sound:
        timed = self._recording.words
        start = timed[span.start - 1].end if span.start else 0.0
        end = timed[span.stop].start if span.stop < len(timed) else len(self._recording.samples) / self._recording.rate
        return self._sound.between(start, end)

    @cached_property
    def _spans(self) -> list[range]:
        count = len(self.words)
        corrections = [at + 1 for at in range(1, count - 1) if self.words[at] in talk_words("turning")]
        spans = [span for start in (0, *corrections[-1:], *self._after_lead_ins()) for span in self._unwrapped(start)]
        return list(dict.fromkeys(spans))

    def _unwrapped(self, start: int) -> Iterator[range]:
        for stage in unwrappings(self.words[start:]):
            at = next(at for at in range(start, len(self.words)) if self.words[at : at + len(stage)] == stage)
            yield range(at, at + len(stage))
            if len(stage) > 1 and stage[0] in _ARTICLES:
                yield range(at + 1, at + len(stage))

    def _after_lead_ins(self) -> Iterator[int]:
        """A wrapper can be misread too."""
        for count in range(2, min(_LEAD_IN_WORDS + 1, len(self.words))):
            as_read, *fits = self._part(range(count)).fits(
                [" ".join(self.words[:count]), *talk_phrases("commonest before")]
            )
            if max(fits) > as_read - self.thresholds.reading_over_lead_in:
                yield count
