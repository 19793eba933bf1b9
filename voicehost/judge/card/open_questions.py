"""Cards that cannot list every right answer. On these, a plausible answer that is not listed goes to the referee."""

import re

from voicehost.english.lexicon import word_class
from voicehost.english.plain import plain_words
from voicehost.english.spelling import root
from voicehost.english.thesaurus import quiz_thesaurus
from voicehost.english.tokens import Tokens, readings_of
from voicehost.judge.card.asked_for import asked_for
from voicehost.judge.evidence import CardKey

_ESTIMATE = re.compile(r"\b(average|approximate|approximately|roughly|typical|typically|estimated|about how)\b")
_INEXACT = re.compile(r"\b(about|around|roughly|approximately|nearly|more than|over|up to)\b")
_ASKS_FOR_A_DESCRIPTION = re.compile(r"^(where|why|how (do|does|did|is|are))\b|\bwhat (kind|sort|type)s? of\b")
_ASKS_FOR_A_NAME = re.compile(r"\b(which|called?|name|named|known|term|word)\b")
_NEAR_ESTIMATE = 0.15


def room_for_doubt(key: CardKey, said: Tokens) -> str:
    """Why an answer that is not on the card might still be right, or nothing."""
    if key.wrong or any(token.text in word_class("negation") for token in said):
        return ""  # a card that lists wrong answers was written with its rivals in mind
    question = " ".join(plain_words(key.question))
    answers = [readings[0] for readings in map(readings_of, key.answers) if readings]
    if any(token.number for token in said):
        return _doubt_about_a_number(question, answers, said)
    return _doubt_about_a_description(key, question, answers, said)


def _doubt_about_a_number(question: str, answers: list[Tokens], said: Tokens) -> str:
    listed = [values for values in map(_values, answers) if values]
    given = _values(said)
    if not listed:
        return ""
    is_estimate = _ESTIMATE.search(question) or any(_INEXACT.search(_text(answer)) for answer in answers)
    nearest = min(abs(one - other) / max(abs(one), 1) for values in listed for one in values for other in given)
    if is_estimate and nearest <= _NEAR_ESTIMATE and not asked_for(question).year:
        return "it is near, and the card's figure is an estimate"
    if any(_falls_within(answer, said) or _falls_within(said, answer) for answer in answers) and "year" not in question:
        return "one date falls within the other"
    return ""


def _falls_within(date: Tokens, period: Tokens) -> bool:
    """A year, in a decade or a century."""
    years = [value for value in _values(date) if value > 100 and not any(token.key.endswith("0s") for token in date)]
    for token, following in zip(period, (*period[1:], None), strict=True):
        start, length = float(token.number.value) if token.number else 0, 0
        if token.number and token.number.is_decade:
            length = 10
        elif token.number and following and following.key == "century":
            start, length = (start - 1) * 100, 100
        if any(start <= year < start + length for year in years):
            return True
    return False


def _doubt_about_a_description(key: CardKey, question: str, answers: list[Tokens], said: Tokens) -> str:
    given = _telling(said)
    if len(given) < 2 or quiz_thesaurus().name_of(said):
        return ""
    if _ASKS_FOR_A_DESCRIPTION.search(question) and any(len(_telling(answer)) > 1 for answer in answers):
        return "it may describe the same thing"
    is_described = any(answer.split()[-1].islower() for answer in key.answers if " " in answer.strip())
    shared = {word for answer in answers for word in _telling(answer) & given} - word_class("sort")
    if is_described and shared - asked_for(question).roots and not _ASKS_FOR_A_NAME.search(question):
        return "it may describe the same thing"
    return ""


def _values(tokens: Tokens) -> set[float]:
    return {float(token.number.value) for token in tokens if token.number}


def _telling(tokens: Tokens) -> set[str]:
    return {root(token.text) for token in tokens if token.text not in word_class("slight")}


def _text(tokens: Tokens) -> str:
    return " ".join(token.text for token in tokens)
