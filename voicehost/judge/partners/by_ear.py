"""Judging a guess against a partner's answer, where either or both were spoken."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product

from voicehost.core.readings import Given
from voicehost.english.plain import plain_words
from voicehost.english.spoken import spoken_forms
from voicehost.english.wrappers import unwrapped
from voicehost.hearing.witness import Witness
from voicehost.judge.card.ways import written_ways
from voicehost.judge.evidence import Call, Doubt, PartnerKey, Verdict
from voicehost.judge.likeness import is_poorly_heard
from voicehost.judge.partners.by_words import asks_who
from voicehost.judge.partners.choices import chosen

JudgeWords = Callable[[PartnerKey, str], Verdict]

_LONGEST_SHARED = 4  # words, for two answers to be matched by their sound alone
_FEW_WORDS = 2
_PEOPLE = ("me", "you", "him", "her", "both of us")


def judge_partner_by_ear(key: PartnerKey, guess: Given, judge_words: JudgeWords) -> Verdict:
    def on_words(secret: str, said: str) -> Verdict:
        return judge_words(replace(key, secret=Given(secret)), said)

    offered = (*key.choices, *((key.partner, key.guesser, *_PEOPLE) if asks_who(key.question) else ()))
    secret_heard, guess_heard = Witness.of(key.secret.recording), Witness.of(guess.recording)
    secret, said = _as_offered(key.secret, secret_heard, offered), _as_offered(guess, guess_heard, offered)
    verdict = on_words(secret, said)
    if verdict.call is not Call.RIGHT:
        pairs = product((secret, _first_reading(key.secret)), (said, _first_reading(guess)))
        others = [on_words(*pair) for pair in dict.fromkeys(pairs) if pair != (secret, said)]
        verdict = _of_all_readings(verdict, others, has_few_answers=asks_who(key.question) or bool(key.choices))
    spoken = [text for text, heard in ((secret, secret_heard), (said, guess_heard)) if heard]
    odd = next((text for text in spoken if _is_no_choice(text, key.choices)), "")
    if odd and verdict.call is not Call.UNSURE and secret != said:
        verdict = Verdict(Call.UNSURE, f'"{odd}" is none of the choices, and may have been misheard', Doubt.HEARING)
    if verdict.call is Call.RIGHT or {secret.casefold(), said.casefold()} <= {each.casefold() for each in offered}:
        return verdict
    phrases = (words for words in {*_readings(key.secret), *_readings(guess)} if len(words.split()) <= _LONGEST_SHARED)
    strength, shared = max(
        (
            (min(_strength(words, key.secret, secret_heard), _strength(words, guess, guess_heard)), words)
            for words in phrases
        ),
        default=(-math.inf, ""),
    )
    witness = guess_heard or secret_heard
    # Two partners who both say "me" sound alike, and disagree.
    if witness and strength > witness.thresholds.possible and on_words(shared, shared).call is Call.RIGHT:
        if strength > witness.thresholds.convincing or _both_bear_out(shared, strength, key.secret, guess):
            return Verdict(Call.RIGHT, f'both answers sounded like "{shared}"', loose=True)
        return Verdict(Call.UNSURE, f'both answers might have been "{shared}"', Doubt.HEARING)
    if verdict.call is Call.WRONG and any(map(is_poorly_heard, (key.secret, guess))):
        return Verdict(Call.UNSURE, f"{verdict.reason}, but one may have been misheard", Doubt.HEARING)
    return verdict


def _of_all_readings(best: Verdict, others: Sequence[Verdict], *, has_few_answers: bool) -> Verdict:
    """Misheard words seldom match by chance, unless there are only a few answers to give."""
    match = next((other for other in others if other.call is Call.RIGHT), None)
    if match is None:
        return others[-1] if others and best.call is Call.UNSURE else best
    if best.call is Call.WRONG and (has_few_answers or any(other.call is not Call.RIGHT for other in others)):
        return Verdict(Call.UNSURE, f"{match.reason}, but only as one recogniser heard them", Doubt.HEARING)
    return match


def _is_no_choice(text: str, choices: Sequence[str]) -> bool:
    """A word or two that is none of those offered was most likely one of them, misheard."""
    words = unwrapped(tuple(plain_words(text)))
    return bool(choices) and len(set(words)) <= _FEW_WORDS and chosen(words, tuple(choices)) is None


def _both_bear_out(words: str, strength: float, *answers: Given) -> bool:
    opinions = [answer.recording.opinion for answer in answers if answer.recording and answer.recording.opinion]
    ways = written_ways([words, words.title()])
    return bool(opinions) and all(
        each.support(ways, strength) > (each.thresholds.possible if " " in words else each.thresholds.shared)
        for each in opinions
    )


def _first_reading(given: Given) -> str:
    return given.recording.first_reading if given.recording and given.recording.words else given.text


def _as_offered(given: Given, witness: Witness | None, offered: Sequence[str]) -> str:
    """The choice or person that the answer sounded like, or else its free reading."""
    ways = {way: choice for choice in offered for way in spoken_forms(choice)}
    if witness is None or not ways:
        return given.text
    support = witness.support(list(ways))
    if support.strength > witness.thresholds.convincing:
        return ways[support.phrase]
    opinion, choice = given.recording and given.recording.opinion, ways.get(support.phrase, "")
    if opinion and choice and len(given.text.split()) <= len(choice.split()) + 1 and given.text not in ways:
        is_borne_out = opinion.support(written_ways([choice]), support.strength) > opinion.thresholds.convincing
        return choice if is_borne_out else given.text
    return given.text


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
