"""Words after which a pause is not the end."""

from collections.abc import Iterable, Sequence

from voicehost.core.readings import Menu
from voicehost.english.talk import is_hesitation, talk_words
from voicehost.understanding.wordings import ways_to_say

_DIGITS = frozenset({"zero", "oh", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"})


def dangles(words: Sequence[str]) -> bool:
    """Whether the words break off: after "the" or "nineteen", or part of the way through letters or digits."""
    last = words[-1]
    in_a_series = len(last) == 1 or (len(words) > 1 and _DIGITS.issuperset(words))
    return last in talk_words("dangling") or in_a_series or is_spelling(words) or is_hesitation([last])


def is_spelling(words: Sequence[str]) -> bool:
    """People pause for longer between letters than between words."""
    return 2 * sum(len(word) == 1 for word in words) > len(words) > 1


def is_unfinished_command(words: Sequence[str], menu: Menu) -> bool:
    """Whether the words only begin a command, as "nominate" does, or begin another one, as "pass" does not."""
    said = " ".join(words)
    for command in menu.commands:
        ways = [way for phrase in command.wordings for way in ways_to_say(phrase)]
        if said not in ways and any(way.startswith(f"{said} ") for way in ways):
            return True
    return said == "host"


def openings_of(phrases: Iterable[str]) -> list[str]:
    """Every way to stop short in one of the phrases."""
    split = [phrase.split() for phrase in phrases]
    return list(dict.fromkeys(" ".join(words[:count]) for words in split for count in range(1, len(words))))
