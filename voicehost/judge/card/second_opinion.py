"""Weighing a second recogniser's opinion of an answer against the first's verdict."""

import math
from dataclasses import replace
from typing import TYPE_CHECKING

from voicehost.core.recording import Opinion
from voicehost.judge.card.in_a_sentence import judge_card_sentence
from voicehost.judge.card.ways import endings_ruled, is_hedged, plain_ways, rivals_of, ways_to_answer, written_ways
from voicehost.judge.evidence import Call, CardKey, Doubt, Verdict

if TYPE_CHECKING:
    from voicehost.understanding.model.replies import ReplyModel

_LONGEST_TO_SCORE = 4  # words more than the answer has


def with_opinion(
    key: CardKey, first: Verdict, strength: float | None, opinion: Opinion, text: str, model: "ReplyModel | None"
) -> Verdict:
    """`strength` is the first recogniser's support. `text` stands for the opinion's reading, if that has a marker."""
    text, bars, answer = text or opinion.text, opinion.thresholds, key.answers[0]
    second = judge_card_sentence(key, text, model)
    plain = next(iter(plain_ways([answer], 1)), "")
    ways = written_ways([answer, *endings_ruled(key, Call.RIGHT)[:1], *key.answers[1:2]])
    is_short = len(text.split()) <= len(plain.split()) + _LONGEST_TO_SCORE
    support = opinion.support(ways, strength) if ways and is_short and not is_hedged(text.split(), plain) else -math.inf
    if second.call is Call.RIGHT and (
        strength is None or first.call is not Call.WRONG or not is_short or support > bars.possible
    ):
        return replace(second, reason=f"by the second recogniser, {second.reason}", loose=True)
    if support > bars.possible:
        rivals = written_ways(rival for rival in rivals_of(key, plain)[:3] if rival not in ways_to_answer(key))
        lead = opinion.fit(ways) - opinion.fit(rivals) if rivals else math.inf
        if support > bars.convincing and lead > 0 and second.doubt is not Doubt.VAGUE:
            return Verdict(Call.RIGHT, f'"{text}" sounded like "{answer}"', loose=True)
        if lead > -bars.clear_lead and second.call is not Call.UNSURE:
            return Verdict(Call.UNSURE, f'"{text}" might have been "{answer}", misheard', Doubt.HEARING)
    if Call.RIGHT in (first.call, second.call):
        return Verdict(Call.UNSURE, f'only one recogniser heard "{answer}"', Doubt.HEARING)
    if second.call is Call.UNSURE or (text and is_short and first.doubt is Doubt.HEARING):
        return second
    return first
