"""The tables in a Markdown file."""

import re
from dataclasses import replace

from voicehost.cards.problems import Spot, UnreadableDeck
from voicehost.cards.sheet import MAX_COLUMNS, MAX_FILLED_ROWS, TOO_LONG, TOO_WIDE, Line, Sheet, tidy

_RULE = re.compile(r"(?m)^(?=[^\n]*\|)(?=[^\n]*--)[ \t|:-]+$")


def has_a_table(text: str) -> bool:
    return "--" in text and bool(_RULE.search(text))


def read_markdown(spot: Spot, text: str) -> list[Sheet]:
    """A sheet for each table, whose rows have the numbers of their lines."""
    from markdown_it import MarkdownIt

    widths = [line.count("|") for line in text.split("\n")]
    if max(widths) > MAX_COLUMNS:
        raise UnreadableDeck(spot, TOO_WIDE)
    if sum(map(bool, widths)) > MAX_FILLED_ROWS or sum(widths) > 20 * MAX_FILLED_ROWS:
        raise UnreadableDeck(spot, TOO_LONG)
    tables: list[list[Line]] = []
    number, cells = 0, list[str]()
    for token in MarkdownIt("zero").enable("table").disable("inline").parse(text):
        if token.type == "table_open":
            tables.append([])
        elif token.type == "tr_open" and token.map:
            number, cells = token.map[0] + 1, []
        elif token.type == "inline":
            cells.append(tidy(token.content))
        elif token.type == "tr_close" and any(cells):
            tables[-1].append(Line(number, tuple(cells)))
    spots = (replace(spot, sheet=f"table {n}") if len(tables) > 1 else spot for n in range(1, len(tables) + 1))
    return [Sheet(here, lines, kind="a Markdown table") for here, lines in zip(spots, tables, strict=True)]
