"""The answer that a typed line marks."""

import re

from voicehost.english.plain import plain_words
from voicehost.understanding.markers import find_markers, marked_span

_PIECE = re.compile(r"[^\s,;:…]+")
_ROUND_A_MARKER = " \t,;:…"


def marked_text(line: str) -> str | None:
    """The marked answer as it was typed: empty if a marker stands alone, and None if there is no marker."""
    placed = [(word, piece) for piece in _PIECE.finditer(line) for word in plain_words(piece[0]) or [piece[0]]]
    words = [word for word, _ in placed]
    markers = find_markers(words)
    if not markers:
        return None
    span = marked_span(words, markers)
    if not span:
        return ""
    first, last = placed[span[0]][1], placed[span[-1]][1]
    text = line[first.start() : last.end()].strip(_ROUND_A_MARKER)
    if span[0] and placed[span[0] - 1][1] is first:  # "final answer...Paris"
        text = re.sub(r"(?i)^(answer|is)\W+", "", text)
    text = re.sub(r"^[-\u2013\u2014.]+\s+|\s+[-\u2013\u2014]+$", "", text)
    return text if text.strip(".?!-") else ""
