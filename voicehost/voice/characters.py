"""Reduce text to characters that a synthesiser can only read aloud, and never take as markup or phonemes."""

import re
import unicodedata

from voicehost.english.spoken import spoken_forms

_EMOJI = "[\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff][\u2600-\u27bf\U0001f000-\U0001faff\u200d\ufe0f]*"
_CAPITALISED = r"[A-ZÀ-Þ][^\W\d_]*"
_BESIDE_A_NAME = re.compile(rf"(?P<name>\b{_CAPITALISED} ?|[^\W\d_])(?:{_EMOJI})|(?:{_EMOJI})(?= ?{_CAPITALISED})")
_ACCIDENTALS = {"♯": "sharp", "♭": "flat", "♮": "natural"}
_SAID = {
    **{sign: sign for sign in "€₹₩₽"},
    "\u2032": "'",
    "\u2033": '"',
    "\u2126": " omega ",
    "\u2013": "-",
    "∞": " infinity ",
    "≈": " is about ",
    "≠": " is not ",
    "\u2014": ", ",
    "\u2212": "-",
    "π": " pi ",
    "√": " the square root of ",
    "℃": "°C",
    "℉": "°F",
}


def in_latin_letters(text: str) -> str:
    """Other scripts are transliterated. An emoji is dropped beside a name, and named anywhere else."""
    if text.isascii():
        return text
    text = re.sub("(?<=[A-G]) ?[♯♭♮]", lambda sign: f" {_ACCIDENTALS[sign[0][-1]]}", text)
    text = re.sub(
        r"(?<![^\W\d_])[\u0391-\u03a9\u03b1-\u03c9](?![^\W\d_])", lambda letter: f" {spoken_forms(letter[0])[0]} ", text
    )
    text = re.sub(
        "[\u2150-\u215e]", lambda sign: f" {unicodedata.normalize('NFKC', sign[0]).replace(chr(0x2044), '/')}", text
    )
    text = _BESIDE_A_NAME.sub(lambda found: f"{found['name'] or ''} ", unicodedata.normalize("NFC", text))
    text = re.sub(_EMOJI, _emoji_names, text)
    return re.sub(r"[^\x00-\xff]+", _transliterated, text)


def only_speakable(text: str) -> str:
    """Words, and the punctuation that shapes a sentence."""
    text = re.sub(r"\s-+\s|--+|[();]|\.{2,}(?!\s*$)", ", ", text)
    text = re.sub(r"[^A-Za-zÀ-ÖØ-öø-ÿ0-9.,?!:'-]", " ", text)
    text = re.sub(r"(?<!\w)['-]+|['-]+(?!\w)", "", text)
    text = re.sub(r"\s*([.,?!:][.,?!:\s]*)", _one_mark, text)
    return " ".join(text.split()).lstrip(".,?!: ")


def _one_mark(marks: re.Match[str]) -> str:
    return next(mark for mark in "?!.:," if mark in marks[1]) + " "


def _emoji_names(run: re.Match[str]) -> str:
    pictures = [sign for sign in run[0] if unicodedata.category(sign) == "So"]
    names = dict.fromkeys(unicodedata.name(sign, "").lower() for sign in pictures)
    return f" {', '.join(names)} ".replace("regional indicator symbol letter", "").replace("heavy black", "")


def _transliterated(run: re.Match[str]) -> str:
    from anyascii import anyascii

    return "".join(_SAID.get(character) or anyascii(character) for character in run[0])
