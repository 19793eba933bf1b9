"""A second recogniser's sentence, with the card's answer in place of the words that sound most like it."""

import math

from voicehost.core.recording import Opinion
from voicehost.english.spoken import as_dictated
from voicehost.judge.evidence import CardKey
from voicehost.judge.mending import mends, sound_of_text

_TRIED, _LEAST_AROUND = 3, 2  # places; words


def with_answer_in(key: CardKey, opinion: Opinion) -> tuple[str, float]:
    """The plain words, and how much worse they fit than its own. A likely wrong answer is never replaced."""
    wrong = set(map(sound_of_text, key.wrong))
    every = (mend for answer in key.answers[:2] for mend in mends(opinion.written, answer, least_kept=_LEAST_AROUND))
    likeliest = sorted(every, reverse=True)[:_TRIED]
    if not likeliest or any(sound_of_text(mend.replaced) in wrong for mend in likeliest):
        return "", math.inf
    fit, best = max((opinion.fit([mend.text]), mend.text) for mend in likeliest)
    return as_dictated(best), opinion.fit([opinion.written]) - fit
