"""Between Whisper's tokens and text."""

import re
from collections.abc import Mapping
from itertools import groupby, pairwise

from voicehost.english.plain import plain_words

_TIMESTAMP = re.compile(r"<\|[^|]*\|>")
_TIME, _LATE = re.compile(r"<\|[0-9.]+\|>"), 0.5  # seconds, since its times are rough
_SENTENCE_END = re.compile(r"(?<=\w\w[.?!]) ")
_SOUND_EFFECT = re.compile(r"\[.*?\]|\(.*?\)|\*.*?\*|♪")
# Its vocabulary writes each byte as a printable character.
_PRINTABLE = [*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100)]
_BYTES = {0x100 + rank: byte for rank, byte in enumerate(byte for byte in range(0x100) if byte not in _PRINTABLE)}
_LETTERS = {byte: letter for letter, byte in _BYTES.items()}
_WORD = re.compile(r"'(?:s|t|re|ve|m|ll|d)| ?[^\W\d_]+| ?\d+| ?[^\s\w]+")


class TokenTable:
    def __init__(self, numbers: Mapping[str, int]) -> None:
        self.numbers = numbers

    def encode(self, text: str) -> list[int]:
        """Byte pairs were numbered as they were merged, so the lowest number is always the next merge."""
        tokens = []
        for word in _WORD.findall(text):
            parts = list(word.encode().decode("latin-1").translate(_LETTERS))
            while merges := [
                (self.numbers[a + b], at) for at, (a, b) in enumerate(pairwise(parts)) if a + b in self.numbers
            ]:
                at = min(merges)[1]
                parts[at : at + 2] = [parts[at] + parts[at + 1]]
            tokens += [self.numbers[part] for part in parts]
        return tokens

    def usual_case(self, word: str) -> str:
        """With or without a capital. The commoner takes fewer tokens, or ones with lower numbers."""
        ways = {way: self.encode(f" {way}") for way in (word, word.capitalize())}
        return min(ways, key=lambda way: (len(ways[way]), sum(ways[way])))


def text_of(tokens: list[str], seconds: float, *, is_cut_short: bool) -> str:
    """Without repeated sentences, segments that begin after the sound, or a loop up to the length limit."""
    times = ((at, float(token[2:-2])) for at, token in enumerate(tokens) if _TIME.fullmatch(token))
    end = next((at for at, time in times if time > seconds + _LATE), len(tokens))
    tokens, is_cut_short = tokens[:end], is_cut_short and end == len(tokens)
    written = "".join(tokens).translate(_BYTES).encode("latin-1", "ignore").decode("utf-8", "ignore")
    segments = _TIMESTAMP.split(written)
    if is_cut_short:
        segments[-1] = "" if "".join(segments[:-1]).strip() else _until_it_loops(segments[-1])
    spoken = (" ".join(_SOUND_EFFECT.sub(" ", segment).split()) for segment in segments)
    unrepeated = {tuple(plain_words(segment)): segment for segment in spoken}.values()
    sentences = (sentence for segment in unrepeated for sentence in _SENTENCE_END.split(segment) if sentence)
    return " ".join(next(same) for _, same in groupby(sentences, plain_words)).rstrip(",")


def _until_it_loops(text: str) -> str:
    """Nothing, if it does not end in a loop."""
    whole = text.rpartition(" ")[0].strip()  # the last piece may be half a word
    once = said_once(whole)
    return once if once != whole else ""


def said_once(text: str) -> str:
    """Where it ends by going over the same words again, only the first time."""
    pieces = text.split()
    plain = [plain_words(piece) for piece in pieces]
    for start in range(len(plain)):
        for size in range(1, (len(plain) - start) // 2 + 1):
            if plain[start + size :] == plain[start:-size]:
                return " ".join(pieces[: start + size]).rstrip(",")
    return text
