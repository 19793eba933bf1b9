"""Roughly how English spelling sounds.

Soundex and Metaphone drop the vowels, which would make "bat" of "boat". These keys keep them. Capitals stand for
sounds with no letter of their own: A E I O U are long, Q is "aw", R "er", W "ow", Y "oy", X "air", H "ar", @ the weak
vowel, and C, S and T are "ch", "sh" and "th".
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz.distance import Indel

from voicehost.english.lexicon import first_of_its_line

_VOWEL = "[aeiouyAEIOUQRWYXH@]"
_CONSONANT = "[bcdfgjklmnpqrstvxzCST]"
_NO_VOWEL_NEXT = f"(?!r?{_VOWEL})"
_AFTER_A_SYLLABLE = f"({_VOWEL}{_CONSONANT}+)"
_RULES = tuple(
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("^[kgp](?=n)|^w(?=r)|^p(?=[st])|(?<=^[wrgk])h|(?<=m)[bn](?=s?$)|'", ""),
        ("^x", "z"),
        ("eigh|eig(?=n)", "A"),
        ("igh|ig(?=ns?$)", "I"),
        ("[ao]ugh(?=t)", "Q"),
        ("^sch(?=[aeo])", "sk"),
        ("ch(?=[rl])|ck|que$", "k"),
        ("t?ch", "C"),
        ("sh|(?<=..)(?:ti|ssi|ci)(?=on|a)", "S"),
        ("ph", "f"),
        ("th", "T"),
        ("qu", "kw"),
        ("x", "ks"),
        ("(?<=[aeiou])s(?=es?$)|(?<=[aeowybdglmnr])s$", "z"),
        ("s?c(?=[eiy])", "s"),
        ("[cq]", "k"),
        ("dg(?=[eiy])|g(?=e[zl]?$)", "j"),
        (f"{_AFTER_A_SYLLABLE}(?:[eoa]r|our|re|ah?|uh)(?=z?$)", r"\1@"),
        (f"(?:air|are(?=z?$)){_NO_VOWEL_NEXT}", "X"),
        (f"(?:o[aou]?r|ore(?=z?$)|(?<=w)ar|a[uw]){_NO_VOWEL_NEXT}|au", "Q"),
        (f"{_AFTER_A_SYLLABLE}(?:e?y|ie|i)(?=z?$)", r"\1E"),
        ("ee|ea|(?<=s)ei|ie(?=[^z])", "E"),
        ("a[iy]|ey", "A"),
        ("oa|o[eh]?(?=z?$)", "O"),
        ("oo|ew|ue(?=z?$)|ui(?=[ts])", "U"),
        ("o[uw]", "W"),
        ("o[iy]", "Y"),
        ("(?:ie|ye?)(?=z?$)", "I"),
        (f"(?<!^)y|y(?!{_VOWEL})", "i"),
        (f"([aeiou])({_CONSONANT})e(?=[zd]?$)", lambda found: found[1].upper() + found[2]),
        (f"[eiu]r{_NO_VOWEL_NEXT}", "R"),
        (f"ar{_NO_VOWEL_NEXT}|ah$", "H"),
        (f"(?<={_CONSONANT})(?:le|[ae]l)(?=z?$)(?<=....)(?<!^{_CONSONANT}{{2}}..)", "@l"),
        (f"{_AFTER_A_SYLLABLE}e(?=z?$)", r"\1"),
        ("(?<=[ptkf])z$", "s"),
        ("e$", "E"),
    )
)
_REPEATS = re.compile(r"(.)\1+")
_VOWELS = re.compile(f"{_VOWEL}+")
_UNVOICED = str.maketrans("bdgvzjTC", "ptkfsStS", "h")


def sound_of(words: Iterable[str]) -> str:
    """The same for "knight" and "night", or "bulls eye" and "bulls I"."""
    return _REPEATS.sub(r"\1", "".join(map(_sound_of_word, words)))


@lru_cache(maxsize=4096)
def likeness(one: tuple[str, ...], other: tuple[str, ...]) -> float:
    """The share of their sounds that two runs of words have in common, counting half for a sound of the same kind."""
    ours, theirs = sound_of(one), sound_of(other)
    return (
        Indel.normalized_similarity(ours, theirs) + Indel.normalized_similarity(*map(outline_of, (ours, theirs)))
    ) / 2


def outline_of(sound: str) -> str:
    """What survives mishearing: the kinds of consonant, and where the vowels fall."""
    return _REPEATS.sub(r"\1", _VOWELS.sub("@", sound.translate(_UNVOICED)))


@lru_cache(maxsize=4096)
def _sound_of_word(word: str) -> str:
    word = _respelled(word)
    for spelling, sound in _RULES:
        word = spelling.sub(sound, word)
    return word


def _respelled(word: str) -> str:
    homophones = first_of_its_line("homophones")
    singular = word.removesuffix("s").removesuffix("'")
    if word not in homophones and len(singular) > 2 and singular in homophones:
        return homophones[singular] + "s"
    return homophones.get(word, word)
