"""The ways in which a card's answer and its rivals may be said, for a recogniser to listen for."""

import re
from collections.abc import Iterable
from functools import lru_cache

from voicehost.english.plain import plain_words
from voicehost.english.spoken import spoken_forms
from voicehost.judge.card.by_words import judge_card_words
from voicehost.judge.evidence import Call, CardKey

_MOST_WAYS = 60


@lru_cache(maxsize=64)
def ways_to_answer(key: CardKey) -> tuple[list[str], list[str]]:
    """The card's answers in plain words. Then its vague ones, and such endings as would do alone, like a surname."""
    whole = plain_ways([*key.answers, *key.sounds_like, *(re.sub(r"\(.*?\)", " ", answer) for answer in key.answers)])
    return whole[:_MOST_WAYS], [*plain_ways(key.vague), *_endings_that_do(key)]


def _endings_that_do(key: CardKey) -> list[str]:
    split = [way.split() for way in plain_ways(key.answers, most=1)]
    endings = dict.fromkeys(" ".join(words[at:]) for words in split for at in (1, -1) if len(words) > 1)
    return [ending for ending in endings if judge_card_words(key, ending).call is Call.RIGHT]


def plain_ways(texts: Iterable[str], most: int | None = None) -> list[str]:
    return list(dict.fromkeys(way for text in texts for way in spoken_forms(text)[:most]))


def rivals_of(key: CardKey, phrase: str) -> list[str]:
    """The likely wrong answers: the card's own, B4 for A4, and the question's other options."""
    first, *rest = phrase.split()
    is_a_code = rest and len(first) == 1 and any(re.match(r"[A-Z]\d", answer) for answer in key.answers)
    codes = [" ".join([chr(ord(first) + step), *rest]) for step in (-1, 1) if is_a_code and (first > "a" or step > 0)]
    return [*plain_ways(key.wrong), *codes, *(plain_words(key.question) if " or " in key.question else [])]
