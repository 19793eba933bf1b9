"""What a question wants, which decides how its answer cell is read."""

import re
from dataclasses import dataclass

from voicehost.english.numerals import SMALL
from voicehost.english.questions import asks_who

COUNT = rf"(?:{'|'.join(SMALL[1:11])}|[1-9])"
_HOW_MANY = (
    r"(?i:\b(?:(?P<asks>name|give|list|state|identify)(?: me| us)?|which|what|(?:who|what|which) (?:are|were))"
    r" (?P<the>the |all (?:the |of the )?)?(?:any |at least |just )?)"
    rf"(?P<count>{COUNT}|{COUNT.upper()}|both|BOTH|(?P<pair>pair|duo|couple|twins))\b"
    r"(?!-| (?:word|letter|digit|initial|time|hundred|thousand|million)s?\b)"
    rf"|\((?P<aside>{COUNT}|both) (?:answers|names|needed|required)"
)
# "What are the two dots over a vowel called?" counts what is named, and not its names.
_NAMED_TOGETHER = (
    r"(?i)\b(?:called|named|nicknamed|termed|dubbed|(?:known|referred to|described) as|collectively)"
    r"(?: (?:in|by) [^?]*| together| for short)?\W*$"
)


@dataclass(frozen=True)
class Wanted:
    count: int = 0  # where the question does not say
    is_any: bool = False  # out of more
    may_be_one_name: bool = False  # as a duo has
    may_be_several: bool = False  # it gives no count, but asks who, or in the plural


def how_many_wanted(question: str) -> Wanted:
    found = re.search(_HOW_MANY, question)
    if not found:
        if re.search(r"(?i)\b(?:name|give) (?:me )?(?:an?|any) ", question) and not asks_for_a_title(question):
            return Wanted(1, is_any=True)
        is_plural = bool(re.search(r"\b(?:[Ww]hich|[Ww]hat|[Nn]ame the) [a-z]{3,}[^su' ]s\b", question))
        return Wanted(may_be_one_name=not is_plural, may_be_several=is_plural or asks_who(question))
    count = count_of(found["count"] or found["aside"])
    is_any = bool(found["asks"]) and not found["the"] and not re.fullmatch("(?i)both", found["count"])
    may_be_one_name = bool(found["pair"] or re.search(_NAMED_TOGETHER, question))
    return Wanted(count, is_any, may_be_one_name) if count > 1 or is_any else Wanted()


def count_of(word: str) -> int:
    """Any word that is no number is one for a pair."""
    return int(word) if word.isdigit() else SMALL.index(word.lower()) if word.lower() in SMALL else 2


def asks_two_things(question: str) -> bool:
    pattern = (
        r"(?i)\band (?:who|what|which|when|where|in (?:what|which)|its|their)\b|\bname the \w+ and\b|\bbetween which"
    )
    return how_many_wanted(question).count > 1 or bool(re.search(pattern, question))


def asks_for_a_saying(question: str) -> bool:
    return bool(re.search(r"(?i)\b(\w*phrase|saying|proverb|slogan|motto|quote|line|words|chant|complete)\b", question))


def asks_for_a_title(question: str) -> bool:
    """Or a saying. Such an answer may hold any word or sign."""
    works = "film|movie|song|hit|single|album|show|series|programme|play|book|novel|band|group|game|title"
    return asks_for_a_saying(question) or bool(re.search(rf"(?i)\b({works}|say|says|shout|cry|ask)\b", question))


def asks_for_a_letter(question: str) -> bool:
    return bool(re.search(r"(?i)\b(letter|vowel|symbol|vitamin|note|key|grade|numeral|blood)\b", question))
