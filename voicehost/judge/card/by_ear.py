"""Judging a spoken answer against a card: as it was read, and as it would be if it held the card's answer."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from voicehost.core.readings import Given
from voicehost.core.recording import Claim, Recording
from voicehost.judge.card.asked_for import asked_for
from voicehost.judge.card.in_a_sentence import judge_card_sentence, mentions_a_rival
from voicehost.judge.card.ways import rivals_of, ways_to_answer
from voicehost.judge.evidence import Call, CardKey, Doubt, Verdict
from voicehost.judge.weighing import chance_among_rivals, changes_what_is_exact, weighed
from voicehost.understanding.stakes import Stake

if TYPE_CHECKING:
    from voicehost.understanding.model.replies import ReplyModel

_LONGEST_SPELLED = 20


def judge_card_by_ear(key: CardKey, given: Given, recording: Recording, model: "ReplyModel | None") -> Verdict:
    said, is_to_spell = given.text, asked_for(key.question).spelling
    as_read = judge_card_sentence(key, said, model)
    if as_read.call is Call.RIGHT:
        is_unspelled = is_to_spell and " " not in said
        return Verdict(Call.UNSURE, f'"{said}" was said, but not spelled', Doubt.VAGUE) if is_unspelled else as_read
    misheard = Verdict(Call.UNSURE, f'"{said}" might have been "{key.answers[0]}", misheard', Doubt.HEARING)
    if given.faint and as_read.call is Call.WRONG:
        as_read = misheard
    elif as_read.doubt is Doubt.HEARING:
        as_read = Verdict(Call.WRONG, f'"{said}" looks like "{key.answers[0]}", but did not sound like it')
    whole, short = ways_to_answer(key)
    spelled = _spelled(whole, said.split())
    verdicts = []
    for phrases in [spelled] if is_to_spell else [[*whole, *spelled], short]:
        claim = recording.claim(phrases, anywhere=True)
        if not Stake.AN_ANSWER.refuses(claim.chance) and claim.words != claim.reading:
            rivals = [rival for rival in rivals_of(key, claim.phrase) if rival not in (*whole, *short)]
            chance = chance_among_rivals(claim, recording, rivals)
            versions = [(chance, _if_so(key, claim, model) or misheard), (1 - chance, as_read)]
            verdicts.append(weighed(Stake.AN_ANSWER, versions, misheard))
            if verdicts[-1].call is Call.RIGHT:
                return verdicts[-1]
    return next((verdict for verdict in verdicts if verdict.call is Call.UNSURE), as_read)


def _if_so(key: CardKey, claim: Claim, model: "ReplyModel | None") -> Verdict | None:
    """None where sound alone may not make it right."""
    if changes_what_is_exact(claim) or mentions_a_rival(key, claim.replaced):
        return None
    verdict = judge_card_sentence(key, " ".join(claim.words), model)
    reason = f'"{" ".join(claim.replaced)}" sounded like "{claim.phrase}", and {verdict.reason}'
    return replace(verdict, reason=reason, loose=True)


def _spelled(ways: Sequence[str], heard: Sequence[str]) -> list[str]:
    """Letter by letter, where enough words were heard for that."""
    letters = ([letter for letter in way if letter.isalpha()] for way in ways)
    return [" ".join(way) for way in letters if 1 < len(way) <= min(_LONGEST_SPELLED, 3 * len(heard)) and heard[1:]]
