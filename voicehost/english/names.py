"""People's names."""

from functools import cache

from rapidfuzz.distance import Levenshtein

from voicehost.english.lexicon import first_of_its_line, lines_of
from voicehost.english.plain import plain_words
from voicehost.english.sound import outline_of, sound_of
from voicehost.english.talk import Words


@cache
def first_names() -> list[str]:
    return " ".join(lines_of("first_names")).split()


def name_fit(words: Words, name: str, *, loosely: bool) -> int:
    """Higher is surer, and 0 is not that name."""
    whole = tuple(plain_words(name))
    if not whole or not words:
        return 0
    words = (*words[:-1], words[-1].removesuffix("'s"))
    if words in (whole, whole[:1]):
        return 4
    said, meant = sound_of(words), sound_of(whole[:1])
    if said in (meant, sound_of(whole)) or words == (f"{whole[0]}e",) or whole[0] == f"{words[0]}e":
        return 3
    nicknames = first_of_its_line("nicknames")
    if len(words) == 1 and nicknames.get(words[0], words[0]) == nicknames.get(whole[0], whole[0]):
        return 2
    is_near = outline_of(said) == outline_of(meant) and Levenshtein.normalized_similarity(said, meant) >= 0.7
    return int(loosely and is_near)
