"""The one place that decides, from the whole of a file, what kind it is."""

import re
from collections.abc import Sequence
from dataclasses import replace

from voicehost.cards.files.anki import is_anki, read_anki
from voicehost.cards.files.delimited import ONE_COLUMN, has_a_header, read_delimited, separator_of
from voicehost.cards.files.encoding import decode
from voicehost.cards.files.markdown import has_a_table, read_markdown
from voicehost.cards.files.pasted import read_pasted
from voicehost.cards.files.records import read_json, read_yaml
from voicehost.cards.problems import Problem, Severity, Spot, UnreadableDeck
from voicehost.cards.sheet import MAX_ROWS, NOT_A_DECK, TERMINAL_COLOURS, TOO_LONG, Layout, Sheet

SUFFIXES = (".csv", ".tsv", ".txt", ".md", ".json", ".jsonl", ".yaml", ".yml", ".xlsx", ".xls", ".ods")
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DOCUMENT = re.compile(r"\s*(?:<(?:\?xml|!doctype|html|table)|%PDF|\{\\rtf)", re.IGNORECASE)
_JSON = re.compile(r'\s*(?:\[\s*){0,2}\{\s*"|\s*(?:\[\s*){1,2}"')
_YAML_ITEM = re.compile(r"(?im)^ *- +(?:q|question): ")
_MAX_LINE = 100_000
_MOST, _SOME = 0.6, 0.25  # shares of a file's questions that have answers
_COULD_BE = "I took this for {}. If it is {}, give --layout {} to 'voicehost decks add'."
_A_LIST, _PAIRS = "a list of questions with no answers", "a table of questions and answers"


def read_sheets(spot: Spot, data: bytes, layout: Layout | None, *, sample: bool) -> list[Sheet]:
    """A sample need go no further than the header."""
    if data.startswith((_ZIP, _OLD_OFFICE)):
        from voicehost.cards.files.workbook import read_workbook

        return read_workbook(spot, data, sample=sample)
    try:
        text, guess = decode(data)
    except UnicodeError:
        raise UnreadableDeck(spot, NOT_A_DECK) from None
    text = _unfenced(TERMINAL_COLOURS.sub("", text).replace("\r\n", "\n").replace("\r", "\n"))
    if text.count("\n") > MAX_ROWS:
        raise UnreadableDeck(spot, TOO_LONG)
    return [replace(sheet, encoding_guess=guess) for sheet in _read_text(spot, text, layout, sample=sample)]


def _unfenced(text: str) -> str:
    """Without the backticks that a chat program puts round a file. Each line keeps its number."""
    first, _, rest = text.partition("\n")
    return f"\n{rest.rstrip().removesuffix('```')}" if re.fullmatch(r"```\w*\s*", first) else text


def _read_text(spot: Spot, text: str, layout: Layout | None, *, sample: bool) -> list[Sheet]:
    lines = text.split("\n")
    is_told = layout in (Layout.PASTED, Layout.LIST)
    if not is_told and (_JSON.match(text) or (spot.path.suffix.lower() == ".json" and "{" in text)):
        return [read_json(spot, text)]
    if max(map(len, lines)) > _MAX_LINE or _DOCUMENT.match(text):
        raise UnreadableDeck(spot, NOT_A_DECK)
    if is_told:
        return [read_pasted(spot, lines).sheet if layout is Layout.PASTED else _as_list(spot, lines, sample=sample)]
    if spot.path.suffix.lower() in (".yaml", ".yml") or _YAML_ITEM.search(text):
        return [read_yaml(spot, text)]
    if is_anki(lines):
        return [read_anki(spot, lines)]
    if has_a_table(text):
        return read_markdown(spot, text)
    separator = separator_of(lines)
    if layout or has_a_header(lines, separator) or _is_machine_written(lines, separator):
        separator = "," if layout and separator == ONE_COLUMN else separator
        return [read_delimited(spot, lines, separator, sample=sample)]
    return [_read_typed(spot, lines, separator, sample=sample)]


def _is_machine_written(lines: Sequence[str], separator: str) -> bool:
    """A spreadsheet puts no space after its commas. A typist may, but only straight after the question."""
    if separator not in ",;":
        return separator != ONE_COLUMN and not re.match(r"(?i)\s*(?:q|question)\d*[:.]?\t", lines[0])
    cell_end = re.compile(rf'[?"]\s*{separator}|(?<!\d){separator}\S|{separator}(?!\d{{3}}\b)\S')
    filled = [line for line in lines if line.strip(f" \t{separator}")]
    is_any_plain = any(re.search(rf'\?"?{separator}', line) for line in filled)
    return is_any_plain or sum(bool(cell_end.search(line)) for line in filled) * 2 > len(filled)


def _read_typed(spot: Spot, lines: Sequence[str], separator: str, *, sample: bool) -> Sheet:
    pasted = read_pasted(spot, lines)
    if pasted.answered >= _MOST and not (pasted.is_personal and pasted.answered < 1):
        return _doubting(pasted.sheet, _A_LIST, Layout.LIST) if pasted.is_personal else pasted.sheet
    filled = [line.strip() for line in lines if line.strip()]
    are_sentences = sum(line.rstrip(')"').endswith((".", "?", "!", "\u2026")) for line in filled) * 2 > len(filled)
    if separator != ONE_COLUMN and (not are_sentences or any(re.search(rf"\? ?{separator}", line) for line in filled)):
        table = read_delimited(spot, lines, separator, sample=sample)
        return table if any("?" in line for line in filled) else _doubting(table, _A_LIST, Layout.LIST)
    listed = _as_list(spot, lines, sample=sample)
    if pasted.answered > _SOME and not pasted.is_personal:
        return _doubting(listed, "a quiz with answers", Layout.PASTED)
    return _doubting(listed, _PAIRS, Layout.TABLE) if separator != ONE_COLUMN and not pasted.is_personal else listed


def _as_list(spot: Spot, lines: Sequence[str], *, sample: bool) -> Sheet:
    return replace(read_delimited(spot, lines, ONE_COLUMN, sample=sample), kind="a list of questions")


def _doubting(sheet: Sheet, other: str, layout: Layout) -> Sheet:
    doubt = Problem(sheet.spot, _COULD_BE.format(sheet.kind, other, layout), Severity.WARNING)
    return replace(sheet, remarks=(doubt, *sheet.remarks))
