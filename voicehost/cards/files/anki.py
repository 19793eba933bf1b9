"""Anki's plain-text export, whose opening "#" lines say how to read it."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from voicehost.cards.files.delimited import records
from voicehost.cards.problems import Spot
from voicehost.cards.sheet import Sheet, named_sheet

_SETTING = re.compile(r"#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)", re.IGNORECASE)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")


def is_anki(lines: Sequence[str]) -> bool:
    return bool(_SETTING.match(next(filter(None, lines), "")))


def read_anki(spot: Spot, lines: Sequence[str]) -> Sheet:
    found = [_SETTING.match(line) for line in takewhile(lambda line: not line or _SETTING.match(line), lines)]
    settings = {setting[1].lower(): setting[2].strip() for setting in found if setting}
    named = settings.get("separator", "tab")
    separator = _SEPARATORS.get(named.lower(), named if named in _SEPARATORS.values() else "\t")
    own = {value for name, value in settings.items() if name.endswith(" column")}  # Anki's, and not the note's

    def cards() -> Iterator[tuple[int, dict[str, str]]]:
        for number, cells in enumerate(records(spot, [""] * len(found) + list(lines[len(found) :]), separator), 1):
            front, back, *_ = (*(cell for at, cell in enumerate(cells, 1) if str(at) not in own), "", "")
            if cloze := _CLOZE.search(front):  # the first gap is asked, and any others are filled in
                front, back = _CLOZE.sub(r"\1", _CLOZE.sub("___", front, count=1)), cloze[1]
            if front.strip() or back.strip():
                yield number, {"question": front, "answer": back}

    return named_sheet(spot, "an Anki export", cards())
