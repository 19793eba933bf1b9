"""Judging a guess against a partner's answer, where either or both were spoken."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from voicehost.core.readings import Given
from voicehost.english.spoken import spoken_forms
from voicehost.english.wrappers import unwrapped
from voicehost.hearing.witness import Witness
from voicehost.judge.evidence import Call, Doubt, PartnerKey, Verdict

JudgeWords = Callable[[PartnerKey, str], Verdict]

_PEOPLE = ("me", "you", "him", "her", "both of us")


def judge_partner_by_ear(key: PartnerKey, guess: Given, judge_words: JudgeWords) -> Verdict:
    def on_words(secret: str, said: str) -> Verdict:
        return judge_words(replace(key, secret=Given(secret)), said)

    asks_who = key.question.lower().startswith(("who", "which of you"))
    offered = (*key.choices, *((key.partner, key.guesser, *_PEOPLE) if asks_who else ()))
    secret_heard, guess_heard = Witness.of(key.secret.recording), Witness.of(guess.recording)
    secret, said = _as_offered(key.secret, secret_heard, offered), _as_offered(guess, guess_heard, offered)
    verdict = on_words(secret, said)
    if verdict.call is Call.RIGHT or (secret in offered and said in offered):
        return verdict
    strength, shared = max(
        (
            (min(_strength(words, key.secret, secret_heard), _strength(words, guess, guess_heard)), words)
            for words in {*_readings(key.secret), *_readings(guess)}
        ),
        default=(-math.inf, ""),
    )
    witness = guess_heard or secret_heard
    # Two partners who both say "me" sound alike, and disagree.
    if witness and strength > witness.thresholds.possible and on_words(shared, shared).call is Call.RIGHT:
        if strength > witness.thresholds.convincing:
            return Verdict(Call.RIGHT, f'both answers sounded like "{shared}"', loose=True)
        return Verdict(Call.UNSURE, f'both answers might have been "{shared}"', Doubt.HEARING)
    second_secret, second_guess = _second_opinion(key.secret), _second_opinion(guess)
    if (second_secret, second_guess) != (key.secret.text, guess.text):
        second = on_words(second_secret, second_guess)
        return second if second.call is Call.RIGHT else verdict
    return verdict


def _as_offered(given: Given, witness: Witness | None, offered: Sequence[str]) -> str:
    """The choice or person that the answer sounded like, or else its free reading."""
    ways = {way: choice for choice in offered for way in spoken_forms(choice)}
    if witness is None or not ways:
        return given.text
    support = witness.support(list(ways))
    return ways[support.phrase] if support.strength > witness.thresholds.convincing else given.text


def _readings(given: Given) -> list[str]:
    """What the answer may have been, without its wrappers."""
    others = given.recording.alternatives if given.recording else ()
    return [" ".join(unwrapped(tuple(way.split()))) for way in (*spoken_forms(given.text), *others)]


def _strength(words: str, given: Given, witness: Witness | None) -> float:
    if witness is None:
        return float("inf" if words in _readings(given) else "-inf")
    return witness.support([words]).strength


def _second_opinion(given: Given) -> str:
    ask = given.recording.second_opinion if given.recording else None
    return (ask() if ask else "") or given.text
