"""Judging a guess against a partner's answer, where either or both were spoken."""

from dataclasses import dataclass, replace
from itertools import product
from typing import TYPE_CHECKING

from voicehost.core.readings import Given
from voicehost.judge.evidence import Call, Doubt, PartnerKey, Verdict
from voicehost.judge.partners.expecting import expected_beside, offered_by
from voicehost.judge.partners.in_sentences import judge_partner_sentences
from voicehost.judge.weighing import chance_among_rivals, changes_what_is_exact, weighed
from voicehost.understanding.stakes import Stake

if TYPE_CHECKING:
    from voicehost.understanding.model.replies import ReplyModel


@dataclass(frozen=True)
class _Version:
    text: str
    chance: float = 1.0  # that it was said, if it is not the free reading
    trust: float = 1.0  # the chance that it is near enough to rule on


def judge_partner_by_ear(key: PartnerKey, guess: Given, model: "ReplyModel | None") -> Verdict:
    """As the two were read, and in the likeliest way that they may have been misread."""
    has_few_answers, replies = bool(offered_by(key)), (key.secret, guess)
    sides = [_versions(reply, expected_beside(other, key, model)) for reply, other in (replies, replies[::-1])]
    pairs = []
    for secret, said in product(*sides):
        verdict = judge_partner_sentences(replace(key, secret=Given(secret.text)), said.text, model)
        trust = secret.trust * said.trust
        # Misread words seldom match by luck, unless there are only a few answers to give.
        is_no_luck = verdict.call is Call.RIGHT and trust > 0 and not has_few_answers
        pairs.append((secret.chance * said.chance, 1.0 if is_no_luck else trust, verdict))
    telling = [pair for pair in pairs[1:] if pair[2].call in (Call.RIGHT, *[Call.WRONG] * has_few_answers)]
    other = max(telling, key=lambda pair: pair[0] * pair[1], default=(0.0, 1.0, pairs[0][2]))
    misheard = Verdict(Call.UNSURE, f'"{key.secret.text}" or "{guess.text}" may have been misheard', Doubt.HEARING)
    versions = []
    for chance, trust, verdict in (other, (1 - other[0], *pairs[0][1:])):
        versions += [(chance * trust, verdict), (chance * (1 - trust), misheard)]
    return weighed(Stake.A_MATCH, versions, misheard)


def _versions(reply: Given, expected: list[list[str]]) -> list[_Version]:
    """As it was read, and then with anything expected in place of the words that sound like it."""
    if reply.recording is None:
        return [_Version(reply.text)]
    claims = [reply.recording.claim(phrases, anywhere=True) for phrases in expected]
    trust = max(reply.recording.trust, claims[0].chance * (claims[0].words == claims[0].reading))
    fair = (each for each in claims if each.words != each.reading and not Stake.AN_ANSWER.refuses(each.chance))
    versions = [_Version(reply.text, trust=trust)]
    for each in fair:
        chance = chance_among_rivals(each, reply.recording)
        versions.append(_Version(" ".join(each.words), chance, float(not changes_what_is_exact(each))))
    return versions
