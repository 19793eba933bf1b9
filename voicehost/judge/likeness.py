"""How alike two words or short runs of words are, in spelling and in sound."""

import re
from collections.abc import Sequence
from enum import IntEnum

from rapidfuzz.distance import OSA, Levenshtein

from voicehost.english.sound import outline_of, sound_of
from voicehost.english.spelling import stem
from voicehost.english.thesaurus import quiz_thesaurus
from voicehost.english.tokens import Token

# Short words a letter apart are different words (Iran, Iraq). Long ones are nearly always one word, mistyped.
_LONG_WORD = 8
_SHORT_WORD = 5
_TELLING_ENDING = 3  # chloride and chlorine, sulphate and sulphite
_LONG_OUTLINE = 6
_CONFUSED_LETTERS = ("aeiouy", "cksz", "gj", "mn")
_DROPPED_G = re.compile(r"(?:(?<=[a-z]{3}in)|(?<=oin))g$")
_PITFALLS = tuple(
    (re.compile(spelling), plainly)
    for spelling, plainly in (
        (r"(.)\1", r"\1"),
        (r"(?<=[gdrkb])h", ""),
        ("ei", "ie"),
        ("ae|(?<=....)ia(?=n$)", "ea"),
        ("ao", "oa"),
        (r"(?<=^[rd])i(?=.{5})", "e"),
        (r"(?<=...)au|(?<=....)(?:e(?=n(?:t|ce|cy)$)|i(?=ble$))", "a"),
    )
)
_NEGATING_PREFIXES = ("un", "in", "im", "il", "ir", "dis", "non", "anti")


class Likeness(IntEnum):
    DIFFERENT = 0
    CLOSE = 1  # may be a mishearing, may be another word
    ALIKE = 2  # a homophone, another name for it, or a slip of the finger
    SAME = 3


def letters_of(tokens: Sequence[Token]) -> str:
    """Without spaces, since "blue tooth" is "Bluetooth". Numbers stay apart, since "1, 2" is not 12."""
    if not tokens:
        return ""
    *head, last = tokens
    ending = f"<{last.key}>" if last.number else last.key
    return "".join(f"<{token.key}>" if token.number else token.text.replace("'", "") for token in head) + ending


def sound_of_tokens(tokens: Sequence[Token]) -> str:
    return sound_of(word for token in tokens for word in token.words)


def rough_likeness(expected: Sequence[Token], said: Sequence[Token]) -> Likeness:
    """For words that are neither spelled nor sounded the same."""
    if any(token.number for token in (*expected, *said)) or _are_known_to_differ(expected, said):
        return Likeness.DIFFERENT
    if all(len(token.text) == 1 for token in expected) or all(len(token.text) == 1 for token in said):
        return Likeness.DIFFERENT  # in initials and spelling, every letter counts
    written, typed = ("".join(token.text for token in tokens) for tokens in (expected, said))
    if _is_slip(written, typed) or _is_misspelling(written, typed) or _share_a_base(written, typed):
        return Likeness.ALIKE
    meant, heard = sound_of_tokens(expected), sound_of_tokens(said)
    if len(written) < _SHORT_WORD or len(typed) < _SHORT_WORD - 1 or _differ_by_a_prefix(written, typed):
        return Likeness.DIFFERENT
    outline, heard_outline = outline_of(meant), outline_of(heard)
    sounds_close = Levenshtein.normalized_similarity(meant, heard)
    if outline == heard_outline and len(outline) >= _LONG_OUTLINE:
        # A recogniser builds a name that it does not know out of short words that it does.
        return Likeness.ALIKE if len(said) > len(expected) and sounds_close >= 0.5 else Likeness.CLOSE
    starts_alike = outline[:1] == heard_outline[:1]
    if starts_alike and (OSA.normalized_similarity(written, typed) >= 0.8 or sounds_close >= 0.8):
        return Likeness.CLOSE
    if len(said) > len(expected) and len(outline) >= _LONG_OUTLINE and sounds_close >= 0.5:
        return Likeness.CLOSE if Levenshtein.distance(outline, heard_outline) <= 1 else Likeness.DIFFERENT
    return Likeness.DIFFERENT


def are_opposed(one: str, other: str) -> bool:
    """By a prefix or an ending: tidy and untidy, careful and careless."""
    short, long = sorted((one, other), key=len)
    if short.endswith("ful") and long.endswith("less"):
        return short[:-3] == long[:-4]
    return len(short) > 3 and long.endswith(short) and long.removesuffix(short) in _NEGATING_PREFIXES


def _are_known_to_differ(expected: Sequence[Token], said: Sequence[Token]) -> bool:
    one, other = quiz_thesaurus().name_of(expected), quiz_thesaurus().name_of(said)
    return bool(one and other and one != other)


def _differ_by_a_prefix(one: str, other: str) -> bool:
    return one.endswith(other) or other.endswith(one)


def _share_a_base(one: str, other: str) -> bool:
    """Catholic and Catholicism, hieroglyphs and hieroglyphics."""
    short, long = sorted((stem(one), stem(other)), key=len)
    return len(short) >= _LONG_WORD - 1 and long in (f"{short}ism", f"{short}ic", f"{short}al")


def _is_misspelling(one: str, other: str) -> bool:
    """They differ only where spelling does not follow sound. Either the card or the player may have gone wrong."""
    if _DROPPED_G.sub("", one) == _DROPPED_G.sub("", other):
        return True
    if min(len(one), len(other)) < _SHORT_WORD + 1:
        return False
    for pattern, plainly in _PITFALLS:
        one, other = pattern.sub(plainly, one), pattern.sub(plainly, other)
    return one == other


def _is_slip(written: str, typed: str) -> bool:
    if OSA.distance(written, typed, score_cutoff=1) != 1 or written[0] != typed[0]:
        return False
    swapped = {letter for pair in zip(written, typed, strict=False) if pair[0] != pair[1] for letter in pair}
    if sorted(written) == sorted(typed):
        return len(written) >= _LONG_WORD or (len(written) >= _SHORT_WORD and swapped <= set("aeiou"))
    if len(written) == len(typed) and not any(swapped <= set(letters) for letters in _CONFUSED_LETTERS):
        return False  # firewall and fireball
    has_same_ending = written[-_TELLING_ENDING:] == typed[-_TELLING_ENDING:]
    return max(len(written), len(typed)) >= _LONG_WORD and has_same_ending and written[1] == typed[1]
