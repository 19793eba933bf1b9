"""The named measurements of some words against a sound."""

from collections.abc import Collection
from dataclasses import dataclass
from math import asinh, log1p
from operator import sub

from rapidfuzz.fuzz import partial_ratio

from voicehost.english.sound import likeness, sound_of
from voicehost.english.talk import Words, is_hesitation
from voicehost.hearing.phrases import Phrase, texts

_MOST = 300.0  # of fit, since words that the sound is too short to hold have none


@dataclass(frozen=True, eq=False)
class Trial:
    """Some words, in place of a span of a phrase's reading."""

    phrase: Phrase
    span: range
    words: Words
    among: int  # the phrases that were listened for. None were, if these words are the reading's own.

    @property
    def replaced(self) -> Words:
        return texts(self.phrase.words[self.span.start : self.span.stop])

    @property
    def wording(self) -> Words:
        reading = self.phrase.words
        return (*texts(reading[: self.span.start]), *self.words, *texts(reading[self.span.stop :]))

    def measurements(self) -> dict[str, float]:
        reading, rough, heard = texts(self.phrase.words), texts(self.phrase.rough), self.phrase.heard
        sounds, new = _sounds(self.words), _sounds(tuple(word for word in self.words if word not in self.replaced))
        found = {
            "is the reading's own": float(not self.among),
            "phrases listened for": log1p(self.among),
            "sounds": log1p(sounds),
            "sounds not read": log1p(new),
            "sounds replaced": log1p(_sounds(self.replaced)),
            "words": log1p(len(self.words)),
            "words replaced": log1p(len(self.span)),
            "words before": log1p(self.span.start),
            "words after": log1p(len(reading) - self.span.stop),
            "likeness": likeness(self.words, self.replaced),
            "replaces a hesitation": float(is_hesitation(self.replaced)),
        }
        if len(heard) > 1:
            found |= {
                "likeness in the rough reading": partial_ratio(sound_of(self.words), sound_of(rough)) / 100,
                "share of words in the rough reading": _share(self.words, rough),
                "share of rivals in the rough reading": _share(set(self.replaced).difference(self.words), rough),
                "agreement with the rough reading": likeness(reading, rough),
                "lead over the rough reading": _squashed(sub(*next(iter(heard.values())).fits([self.wording, rough]))),
            }
        for recogniser, hearing in heard.items():
            lead = sub(*hearing.fits([self.wording, reading]))
            clarity, worst = hearing.clarity(self.wording, range(self.span.start, self.span.start + len(self.words)))
            own_clarity, own_worst = hearing.clarity(reading, self.span)
            fits = {
                "lead over the reading": lead,
                "lead for each new sound": lead / (new or sounds),
                "clarity": clarity,
                "clarity for each sound": clarity / sounds,
                "lead in clarity": clarity - own_clarity,
                "worst word": worst,
                "reading's fit for each sound": hearing.fits([reading])[0] / _sounds(reading, least=4),
                "reading's clarity for each sound": own_clarity / _sounds(self.replaced),
                "reading's worst word": own_worst,
            }
            found |= {f"{recogniser.name}: {name}": _squashed(fit) for name, fit in fits.items()}
        return found


def _squashed(fit: float) -> float:
    return asinh(max(-_MOST, min(_MOST, fit)))


def _share(words: Collection[str], reading: Words) -> float:
    return sum(word in reading for word in words) / max(1, len(words))


def _sounds(words: Words, least: int = 1) -> int:
    return max(least, len(sound_of(words)))
