"""Text as rows and cells: CSV, TSV, a Markdown table, or only lines."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from voicehost.cards.columns import find_header
from voicehost.cards.problems import Spot, UnreadableDeck
from voicehost.cards.sheet import HEADER_SEARCH, MAX_LINES, Layout, Line, Sheet, filled_lines, tidy

_OPEN_QUOTE = "A quotation mark opens here and is not closed. Close it, or copy the file again if it was cut short."
# The rarer in prose, the earlier. A typist puts a space after a comma, and a spreadsheet does not.
_CELL_ENDS = {"\t": r"\S *\t", ";": r'[?"] ?;|;(?! )', ",": r'\? ?,|",(?! )|(?<!\d),(?! )|,(?! |\d{3}\b)', "|": r"\|"}
_DECLARED = re.compile(r'"?sep=([\t;,|])"?[,;\t ]*$', re.IGNORECASE)
_MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*--)[ \t|:-]+")
_QUOTED_LINE = re.compile(r'"((?:[^"]|"")*)"\s*')


def read_delimited(spot: Spot, lines: Sequence[str], layout: Layout | None, *, sample: bool) -> Sheet:
    if any(map(_MARKDOWN_RULE.fullmatch, lines)):
        inner = ("" if _MARKDOWN_RULE.fullmatch(line) else line.strip().removeprefix("|") for line in lines)
        rows = ([cell.replace("\\|", "/") for cell in re.split(r"(?<!\\)\|", line.removesuffix("|"))] for line in inner)
        return Sheet(spot, filled_lines(spot, rows, sample=sample), "|", kind="a Markdown table")
    if declared := _DECLARED.match(lines[0]):
        lines = ["", *lines[1:]]
    separator = declared[1] if declared else "" if layout in (Layout.PASTED, Layout.LIST) else _separator_of(lines)
    if separator := separator or "," * (layout is Layout.TABLE):
        return Sheet(spot, filled_lines(spot, records(spot, lines, separator), sample=sample), separator)
    whole = (found[1].replace('""', '"') if (found := _QUOTED_LINE.fullmatch(line)) else line for line in lines)
    return Sheet(spot, filled_lines(spot, (line.split("\t") for line in whole), sample=False, most=MAX_LINES))


def records(spot: Spot, lines: Sequence[str], separator: str) -> Iterator[list[str]]:
    """Forgives stray quotation marks, unless one would swallow the rows below it."""
    reader = csv.reader((f"{line}\n" for line in chain(lines, [""])), delimiter=separator, skipinitialspace=True)
    number, start = 1, 0
    try:
        for record in reader:
            if reader.line_num > start + 1:
                next(csv.reader(lines[start : reader.line_num], reader.dialect, strict=True))
            yield record
            number, start = number + 1, reader.line_num
    except csv.Error:
        raise UnreadableDeck(spot.at(number), _OPEN_QUOTE) from None


def _separator_of(lines: Sequence[str]) -> str:
    """The one that makes the best header, or else that ends a cell on most lines."""
    top = list(islice((line for line in lines if line.strip(" \t,;")), HEADER_SEARCH))
    headers = {
        separator: (len(header.columns), len(header.line.cells))
        for separator in _CELL_ENDS
        if any(separator in line for line in top)
        and (header := find_header([_split(line, separator) for line in top]))
        and len(header.line.cells) > 1
    }
    counts = {separator: sum(bool(re.search(end, line)) for line in top) for separator, end in _CELL_ENDS.items()}
    commonest = max(counts, key=counts.__getitem__)
    return max(headers, key=headers.__getitem__, default=commonest if counts[commonest] * 2 > len(top) else "")


def _split(line: str, separator: str) -> Line:
    return Line(0, tuple(map(tidy, next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))))
