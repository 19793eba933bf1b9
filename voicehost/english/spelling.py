"""One spelling for the British and American, singular and plural forms of a word."""

import re
from functools import lru_cache

from voicehost.english.lexicon import first_of_its_line

_PLURALS = (
    (re.compile(r"(?<=...[^aeiouy])men$"), "man"),
    (re.compile(r"(?<=..[^aeiou])ies$"), "y"),
    (re.compile(r"(ss|sh|ch|x|zz|..[^h]o|.us)es$"), r"\1"),
    (re.compile(r"(?<=..)(?<![su])(?<![sr]i)s$"), ""),
)
# "Cookie" and "cookies", "house" and "houses" must meet where the rules above leave the plural.
_SINGULARS = ((re.compile(r"(?<=..[^aeiou])ie$"), "y"), (re.compile(r"(ch|..[^h]o|[aeo]us)e$"), r"\1"))
_AMERICAN = (
    (re.compile(r"(?<=...)our(?=$|ite|ful|ed|ing|hood|able)"), "or"),
    (re.compile(r"(?<=..[tb])re$"), "er"),
    (re.compile(r"(?<=...[iy])s(?=e[dr]?$|ing$|ation$)"), "z"),
    (re.compile(r"(?<=...)ogue$"), "og"),
    (re.compile(r"(?<=...e)ll(?=ed$|er$|ing$)"), "l"),
    (re.compile(r"[ao]e(?=[^aeiouy]+[aeiouy].|ol)"), "e"),
    (re.compile(r"(?<=[fc])ence$"), "ense"),
    (re.compile(r"sulph"), "sulf"),
)


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """A key for comparing, not always a word: "colours" and "color" share one."""
    irregular = first_of_its_line("spellings")
    word = word.removesuffix("'s").replace("'", "")
    if word not in irregular:
        word = next((ending.sub(singular, word) for ending, singular in _PLURALS if ending.search(word)), word)
    word = irregular.get(word, word)
    for pattern, replacement in _SINGULARS + _AMERICAN:
        word = pattern.sub(replacement, word)
    return word


@lru_cache(maxsize=4096)
def root(word: str) -> str:
    """The stem without a verb's ending: "dancing", "danced" and "dance" share one."""
    word = stem(first_of_its_line("verbs").get(word, word))
    found = re.fullmatch(r"(.*[aeiouy].*?)(?:ing|(?<!e)ed)", word)
    if not found or len(found[1]) < 3 or word in first_of_its_line("spellings"):
        return word if _is_one_short_syllable(word.removesuffix("e")) or len(word) < 5 else word.removesuffix("e")
    base = re.sub("i$", "y", found[1]) if word.endswith("ed") else found[1]
    if _is_one_short_syllable(base):
        return base + "e"
    return re.sub(r"(?<=..)([^lsfz])\1$", r"\1", base)


def _is_one_short_syllable(letters: str) -> bool:
    """Here a final e matters: "hat" is not "hate"."""
    return bool(re.fullmatch("[^aeiou]+[aeiou][^aeiouwxy]", letters))
