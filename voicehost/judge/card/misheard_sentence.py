"""A second recogniser's sentence, with the card's answer in place of the words that sound most like it."""

import math
from dataclasses import replace

from voicehost.core.recording import Opinion
from voicehost.english.spoken import as_dictated
from voicehost.judge.card.in_a_sentence import mention_in
from voicehost.judge.evidence import CardKey
from voicehost.judge.mending import mends, sound_of_text

_TRIED, _LEAST_AROUND = 3, 2  # places; words
_LEAST_LIKENESS = 0.3  # since any short word fits nearly as well as one that was only guessed


def with_answer_in(key: CardKey, opinion: Opinion) -> tuple[str, float]:
    """The plain words, and how much worse they fit than its own. A likely wrong answer is never replaced."""
    wrong = set(map(sound_of_text, key.wrong))
    every = (mend for answer in key.answers[:2] for mend in mends(opinion.written, answer, least_kept=_LEAST_AROUND))
    likeliest = sorted(every, reverse=True)[:_TRIED]
    alike = [mend for mend in likeliest if mend.likeness >= _LEAST_LIKENESS]
    if not alike or any(sound_of_text(mend.replaced) in wrong for mend in likeliest):
        return "", math.inf
    fit, best = max((opinion.fit([mend.text]), mend.text) for mend in alike)
    return as_dictated(best), opinion.fit([opinion.written]) - fit


def with_answer_in_mind(key: CardKey, opinion: Opinion) -> tuple[str, float]:
    """The same for what it reads once it has been told the answer, if that holds the answer."""
    again = opinion.hinted(f"{key.answers[0]}.")
    before, after = tuple(opinion.text.split()), tuple(again.text.split())
    has_lost_a_rival = any(
        mention_in(rival, before) and not mention_in(rival, after)
        for rival in (replace(key, answers=(wrong,)) for wrong in key.wrong)
    )
    if not after or not mention_in(key, after) or has_lost_a_rival:
        return "", math.inf
    own, fit = opinion.fits_as_replies([opinion.written, again.written])
    return again.text, own - fit
