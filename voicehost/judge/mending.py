"""A written sentence with other words in place of some that may have been misread."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from rapidfuzz.distance import Indel

from voicehost.english.sound import sound_of
from voicehost.english.spoken import as_dictated

_LONGEST = 30  # words


@dataclass(frozen=True, order=True)
class Mend:
    likeness: float  # in sound, of the old words and the new, up to 1
    text: str
    replaced: str


def mends(written: str, words: str, *, least_kept: int = 0) -> Iterator[Mend]:
    """With the words in each place that they could take."""
    pieces = written.split()[:_LONGEST]
    for start, stop in combinations(range(len(pieces) + 1), 2):
        if stop - start <= min(len(words.split()) + 2, len(pieces) - least_kept):
            old = " ".join(pieces[start:stop])
            text = " ".join([*pieces[:start], words + old[len(old.rstrip(",.?!")) :], *pieces[stop:]])
            yield Mend(likeness_in_sound(words, old), text, old)


def likeness_in_sound(one: str, other: str) -> float:
    """The share of their sounds that two texts have in common."""
    return Indel.normalized_similarity(sound_of_text(one), sound_of_text(other))


@lru_cache(maxsize=256)
def sound_of_text(written: str) -> str:
    return sound_of(as_dictated(written).split())
