"""Text reduced to the words in it."""

import re
import unicodedata
from collections.abc import Sequence

# Letters that Unicode does not split into a plain letter and an accent, and the look-alikes of an apostrophe.
_STAND_INS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ß": "ss", "\u0131": "i"}
    | {"Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "Th", "Æ": "Ae", "Œ": "Oe"}
    | dict.fromkeys("\u2018\u2019\u02bc`\u00b4", "'")
    | dict.fromkeys("\u2212\u2013\u2010\u2011", "-")
)
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_FRACTION_SIGN = re.compile("(?<=[0-9])(?=[¼-¾⅐-⅞])")


def without_accents(text: str) -> str:
    """The same text, case and punctuation, in unaccented letters."""
    if text.isascii():
        return text.replace("`", "'")
    split = unicodedata.normalize("NFKD", _FRACTION_SIGN.sub(" ", text).translate(_STAND_INS))
    return "".join(letter for letter in split if not unicodedata.combining(letter)).replace("\u2044", "/")


def plain_words(text: str) -> list[str]:
    """Lower-case words with no accents, and no punctuation but the apostrophes inside them."""
    return _WORD.findall(without_accents(text).lower())


def as_written(text: str, words: Sequence[str], span: range) -> str:
    """Some of a text's plain words, with any capitals and accents that they have in it."""
    pieces = [(at, piece) for at, piece in enumerate(text.split()) for _ in plain_words(piece)]
    found = pieces if len(pieces) == len(words) else list(enumerate(words))
    return " ".join(dict(found[span.start : span.stop]).values()).strip(",.!?;:")
