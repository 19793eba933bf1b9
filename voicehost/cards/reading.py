"""Read a deck's file into rows and problems."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from voicehost.cards.delimited import read_delimited
from voicehost.cards.formats import DeckFormat, Formats, format_of
from voicehost.cards.grouping import complete_cards
from voicehost.cards.layout import SheetTable, find_table, holds_questions
from voicehost.cards.problems import Problem, Severity, Spot, UnreadableDeck, quoted
from voicehost.cards.rows import Row, RowReader
from voicehost.cards.sheet import MAX_BYTES, MAX_QUESTIONS, TOO_BIG, TOO_LONG, Sheet

FORMAT_TITLE = "voicehost deck format "
FORMAT_VERSION = 1

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_EMPTY = "There are no questions here. Write one to a row; 'voicehost decks new' makes a template."
_NO_ANSWERS = (
    'This deck has no "answer" column, so it is for {own}. For {wanted}, put the answers in a column of that name.'
)


@dataclass(frozen=True)
class DeckFile:
    path: Path
    form: DeckFormat | None  # that the table was written for; None if it cannot be read
    rows: Sequence[Row]
    problems: Sequence[Problem]

    @property
    def folder(self) -> Path:
        return self.path.parent.resolve()


def read_deck(path: Path, formats: Formats, wanted: DeckFormat | None = None) -> DeckFile:
    """Read a deck for the game wanted, or else for its own. Bad files give problems, and never raise."""
    try:
        tables, problems = _tables(Spot(path), _read_sheets(path, sample=False), formats)
        own = format_of(tables[0].columns, formats)
        if wanted and wanted.has_answers and not own.has_answers:
            raise UnreadableDeck(Spot(path), _NO_ANSWERS.format(own=own.title, wanted=wanted.title))
    except UnreadableDeck as error:
        return DeckFile(path, None, (), (error.problem,))
    reader = RowReader(wanted or own, path.parent.resolve())
    rows, card_problems = complete_cards([row for table in tables for row in reader.read(table)], wanted or own)
    problems += reader.problems + card_problems
    return DeckFile(path, own, rows, sorted(problems, key=lambda each: (each.spot.sheet, each.spot.row)))


def peek_format(path: Path, formats: Formats) -> DeckFormat | None:
    """What a file is plainly a deck for, judged by its first rows alone."""
    try:
        sheets = [sheet for sheet in _read_sheets(path, sample=True) if not sheet.hidden and holds_questions(sheet)]
        tables = (find_table(sheet, formats) for sheet in sheets)
        return next((format_of(table.columns, formats) for table in tables if table.lines), None)
    except UnreadableDeck:
        return None


def _read_sheets(path: Path, *, sample: bool) -> list[Sheet]:
    spot = Spot(path)
    try:
        if not path.is_file():
            cause = "This is not a file." if path.exists() else "There is no such file."
            raise UnreadableDeck(spot, f"{cause} Name a CSV, TSV or XLSX file, or a deck from 'voicehost decks list'.")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UnreadableDeck(spot, f"I cannot open this ({error.strerror}). Check its name and permissions.") from error
    if len(data) > MAX_BYTES:
        raise UnreadableDeck(spot, TOO_BIG)
    if data.startswith(_OLD_OFFICE):
        raise UnreadableDeck(spot, "This is an old XLS file, or has a password. Save it as XLSX with no password.")
    if data.startswith(_ZIP):
        from voicehost.cards.workbook import read_workbook

        return read_workbook(spot, data, sample=sample)
    return [read_delimited(spot, data, sample=sample)]


def _tables(spot: Spot, sheets: Sequence[Sheet], formats: Formats) -> tuple[list[SheetTable], list[Problem]]:
    sheets = [sheet for sheet in sheets if sheet.lines]
    visible = [sheet for sheet in sheets if not sheet.hidden]
    chosen = [sheet for sheet in visible if holds_questions(sheet)]
    if not chosen:
        chosen = sorted(visible, key=lambda sheet: -len(sheet.lines))[:1]
    problems = [problem for sheet in sheets for problem in _sheet_problems(sheet, any(sheet is s for s in chosen))]
    tables = [find_table(sheet, formats) for sheet in chosen]
    problems += [problem for table in tables for problem in table.problems]
    tables = [table for table in tables if table.lines or any(problem.is_error for problem in table.problems)]
    if not tables:
        raise UnreadableDeck(spot, _EMPTY)
    if sum(len(table.lines) for table in tables) > MAX_QUESTIONS:
        raise UnreadableDeck(spot, TOO_LONG)
    if len({"answer" in table.columns for table in tables}) > 1:
        bare = next(table for table in tables if "answer" not in table.columns)
        raise UnreadableDeck(bare.spot, "This sheet has no answers, but another has. Give each game its own file.")
    return tables, problems


def _sheet_problems(sheet: Sheet, chosen: bool) -> list[Problem]:
    title = sheet.lines[0].cell(0)
    if title.startswith(FORMAT_TITLE) and title != f"{FORMAT_TITLE}{FORMAT_VERSION}":
        raise UnreadableDeck(sheet.spot, "A newer voicehost installed this deck. Upgrade, or add the deck again.")
    if not chosen:
        reason = "is hidden. Unhide it" if sheet.hidden else 'has no "question" column. Add one'
        message = f"I left out the sheet {quoted(sheet.spot.sheet)}, which {reason} if it holds questions."
        return [Problem(sheet.spot, message, Severity.LEFT_OUT)]
    if sheet.encoding_guess:
        message = f'I read this as {sheet.encoding_guess}. If accents come out wrong, save it as "CSV UTF-8".'
        return [Problem(sheet.spot, message, Severity.WARNING)]
    return []
