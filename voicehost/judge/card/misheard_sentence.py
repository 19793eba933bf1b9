"""A second recogniser's sentence, with the card's answer in place of the words that sound most like it."""

import math
from itertools import combinations

from rapidfuzz.distance import Indel

from voicehost.core.recording import Opinion
from voicehost.english.sound import sound_of
from voicehost.english.spoken import spoken_forms
from voicehost.judge.evidence import CardKey

_TRIED, _LEAST_AROUND, _LONGEST = 3, 2, 30  # places; words


def with_answer_in(key: CardKey, opinion: Opinion) -> tuple[str, float]:
    """The plain words, and how much worse they fit than its own. A likely wrong answer is never replaced."""
    pieces = opinion.written.split()[:_LONGEST]
    wrong = set(map(_sound, key.wrong))
    places = sorted(
        (
            (Indel.normalized_similarity(_sound(answer), _sound(" ".join(pieces[start:stop]))), start, stop, answer)
            for answer in key.answers[:2]
            for start, stop in combinations(range(len(pieces) + 1), 2)
            if stop - start <= min(len(answer.split()) + 2, len(pieces) - _LEAST_AROUND)
        ),
        reverse=True,
    )[:_TRIED]
    if not places or any(_sound(" ".join(pieces[start:stop])) in wrong for _, start, stop, _ in places):
        return "", math.inf
    texts = []
    for _, start, stop, answer in places:
        last = pieces[stop - 1]
        texts.append(" ".join([*pieces[:start], answer + last[len(last.rstrip(",.?!")) :], *pieces[stop:]]))
    fit, best = max((opinion.fit([text]), text) for text in texts)
    return next(iter(spoken_forms(best)), ""), opinion.fit([opinion.written]) - fit


def _sound(text: str) -> str:
    return sound_of(next(iter(spoken_forms(text)), "").split())
