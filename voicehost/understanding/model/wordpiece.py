"""BERT's WordPiece tokeniser, for plain words. The `tokenizers` package would bring a download client with it."""

import re
from pathlib import Path

_LONGEST_WORD = 40


class WordPiece:
    def __init__(self, vocabulary: Path) -> None:
        self._ids = {piece: number for number, piece in enumerate(vocabulary.read_text(encoding="utf-8").split("\n"))}
        self._start, self._end, self._unknown = (self._ids[name] for name in ("[CLS]", "[SEP]", "[UNK]"))

    def encode(self, text: str) -> list[int]:
        """`text` is in lower case with no accents."""
        words = re.findall(r"[^\W_]+|\S", text)
        return [self._start, *(number for word in words for number in self._pieces(word)), self._end]

    def _pieces(self, word: str) -> list[int]:
        numbers: list[int] = []
        rest = word
        while rest and len(word) <= _LONGEST_WORD:
            mark = "##" if numbers else ""
            size = next((size for size in range(len(rest), 0, -1) if mark + rest[:size] in self._ids), 0)
            if not size:
                break
            numbers.append(self._ids[mark + rest[:size]])
            rest = rest[size:]
        return [self._unknown] if rest else numbers
