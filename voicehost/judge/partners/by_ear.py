"""Judging a guess against a partner's answer, where either or both were spoken."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from rapidfuzz.distance import Levenshtein

from voicehost.core.readings import Given
from voicehost.english.sound import sound_of
from voicehost.english.spoken import spoken_forms
from voicehost.english.wrappers import unwrapped
from voicehost.hearing.witness import Witness
from voicehost.judge.evidence import Call, Doubt, PartnerKey, Verdict
from voicehost.judge.partners.by_words import asks_who

JudgeWords = Callable[[PartnerKey, str], Verdict]

_ALIKE = 0.45  # the share of their sounds that two readings have in common
_PEOPLE = ("me", "you", "him", "her", "both of us")


def judge_partner_by_ear(key: PartnerKey, guess: Given, judge_words: JudgeWords) -> Verdict:
    def on_words(secret: str, said: str) -> Verdict:
        return judge_words(replace(key, secret=Given(secret)), said)

    offered = (*key.choices, *((key.partner, key.guesser, *_PEOPLE) if asks_who(key.question) else ()))
    secret_heard, guess_heard = Witness.of(key.secret.recording), Witness.of(guess.recording)
    secret, said = _as_offered(key.secret, secret_heard, offered), _as_offered(guess, guess_heard, offered)
    verdict = on_words(secret, said)
    if verdict.call is not Call.RIGHT:
        first = _first_reading(key.secret), _first_reading(guess)
        if first != (key.secret.text, guess.text):
            verdict = _of_two_readings(verdict, on_words(*first))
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
    if verdict.call is Call.WRONG and any(map(_is_poorly_heard, (key.secret, guess))):
        return Verdict(Call.UNSURE, f"{verdict.reason}, but one may have been misheard", Doubt.HEARING)
    return verdict


def _of_two_readings(second: Verdict, first: Verdict) -> Verdict:
    """The second recogniser reads better, so the first settles only what it leaves open."""
    if second.call is Call.WRONG and first.call is Call.RIGHT:
        return Verdict(Call.UNSURE, f"{first.reason}, but only as one recogniser heard them", Doubt.HEARING)
    return first if second.call is Call.UNSURE else second


def _first_reading(given: Given) -> str:
    return given.recording.first_reading if given.recording and given.recording.words else given.text


def _is_poorly_heard(given: Given) -> bool:
    """The two recognisers read quite different words."""
    if given.recording is None or given.recording.opinion is None:
        return False
    sounds = (sound_of(text.split()) for text in (given.text, _first_reading(given)))
    return given.recording.disputed or Levenshtein.normalized_similarity(*sounds) < _ALIKE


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
    return [
        " ".join(unwrapped(tuple(way.split())))
        for way in (*spoken_forms(given.text), _first_reading(given), *others)
        if way
    ]


def _strength(words: str, given: Given, witness: Witness | None) -> float:
    if witness is None:
        return float("inf" if words in _readings(given) else "-inf")
    return witness.support([words]).strength
