"""CSV and TSV, with the separator found from the text."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from voicehost.cards.columns import find_header
from voicehost.cards.problems import Spot, UnreadableDeck
from voicehost.cards.sheet import HEADER_SEARCH, Line, Sheet, filled_lines, tidy

_OPEN_QUOTE = "A quotation mark opens here and is not closed. Close it, or take it out."

_SEPARATORS = "\t;,|"  # the rarer in prose, the earlier
ONE_COLUMN = "\x1f"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*$', re.IGNORECASE)


def read_delimited(spot: Spot, lines: Sequence[str], separator: str, *, sample: bool) -> Sheet:
    rows = records(spot, ["" if _DECLARED.match(lines[0]) else lines[0], *lines[1:]], separator)
    return Sheet(spot, filled_lines(spot, rows, sample=sample), separator)


def separator_of(lines: Sequence[str]) -> str:
    if (declared := _DECLARED.match(lines[0])) and declared[1] in _SEPARATORS:
        return declared[1]
    return _find_separator(list(islice((line for line in lines if line.strip(" \t,;")), HEADER_SEARCH)))


def has_a_header(lines: Sequence[str], separator: str) -> bool:
    top = islice((line for line in lines if line.strip(" \t,;")), HEADER_SEARCH)
    header = find_header([_split(line, separator) for line in top])
    return header is not None and len(header.columns) > 1


def records(spot: Spot, lines: Sequence[str], separator: str) -> Iterator[list[str]]:
    """Forgives stray quotation marks, unless one would swallow the rows below it."""
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    number, start = 1, 0
    try:
        for record in reader:
            if reader.line_num > start + 1:
                next(csv.reader(lines[start : reader.line_num], reader.dialect, strict=True))
            yield record
            number, start = number + 1, reader.line_num
    except csv.Error:
        raise UnreadableDeck(spot.at(number), _OPEN_QUOTE) from None


def _find_separator(lines: Sequence[str]) -> str:
    splits = {separator: [_split(line, separator) for line in lines] for separator in _SEPARATORS}
    headers = {
        separator: (len(header.columns), len(header.line.cells))
        for separator, rows in splits.items()
        if (header := find_header(rows)) and len(header.line.cells) > 1
    }
    if headers:
        return max(headers, key=headers.__getitem__)
    questions_only = sum(line.rstrip('" ').endswith("?") for line in lines) * 2 > len(lines)
    shares = {}
    for separator in _SEPARATORS:
        rows = splits[separator]
        if questions_only and separator in ",;":
            # In a bare list, "If you won, what would you buy?" is one cell.
            rows = [_split(re.sub(rf'(?<![?"]){separator} ', " ", line), separator) for line in lines]
        shares[separator] = sum(len(row.cells) > 1 for row in rows)
    best = max(shares, key=shares.__getitem__)
    answered = any(re.search(rf'\?"? ?{re.escape(best)}', line) for line in lines)
    return best if shares[best] * 2 > len(lines) or (shares[best] and answered) else ONE_COLUMN


def _split(line: str, separator: str) -> Line:
    return Line(0, tuple(map(tidy, next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))))
