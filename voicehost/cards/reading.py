"""Read a deck's file into rows and problems."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from voicehost.cards.files.kinds import read_sheets
from voicehost.cards.formats import DeckFormat, Formats, format_of
from voicehost.cards.grouping import complete_cards, only
from voicehost.cards.options import keys_of
from voicehost.cards.problems import Problem, Severity, SpoiltRows, Spot, UnreadableDeck, quoted
from voicehost.cards.rows import LOST, Row, RowReader
from voicehost.cards.sheet import MAX_BYTES, MAX_QUESTIONS, TOO_BIG, TOO_LONG, Layout, Sheet
from voicehost.cards.table import SheetTable, find_tables, holds_questions
from voicehost.core.errors import HostError

FORMAT_TITLE = "voicehost deck format "
FORMAT_VERSION = 2
FEW_IN = 4  # rows, of which one may be spoilt

_ERRORS_SHOWN = 5
_NEVER = 1 << 30
_EMPTY = "There are no questions here. Write one to a row; 'voicehost decks new' makes a template."
_KEYED = "where each answer is the letter or number of an option"
_MARKS_LOST = (
    'This copy kept only the adult marks in "rating". If the original has others, as in "level" or "NSFW", '
    "add it again with --replace."
)
_NO_ANSWERS = (
    'This deck has no "answer" column, so it is for {own}. For {wanted}, put the answers in a column of that name.'
)


@dataclass(frozen=True)
class DeckFile:
    path: Path
    form: DeckFormat | None  # that the table was written for; None if it cannot be read
    rows: Sequence[Row]
    problems: Sequence[Problem]
    layout: str = ""  # what it was taken for
    title: str = ""
    silenced: int = 0  # questions left out, for want of their sounds

    @property
    def folder(self) -> Path:
        return self.path.parent.resolve()

    @property
    def spoilt(self) -> set[Spot]:
        """The rows with errors, if they are few enough to play on without, and nothing else is wrong."""
        spots = {problem.spot for problem in self.problems if problem.is_error}
        return spots if len(spots) * FEW_IN <= len(self.rows) and all(spot.row for spot in spots) else set()

    def without_spoilt_rows(self) -> "DeckFile":
        spoilt = self.spoilt
        problems = [replace(p, severity=Severity.LEFT_OUT) if p.is_error and spoilt else p for p in self.problems]
        return replace(self, rows=only(self.rows, lambda row: row.spot not in spoilt), problems=problems)

    def refuse_errors(self) -> None:
        errors = [f"{problem.spot}: {problem.message}" for problem in self.problems if problem.is_error]
        if len(errors) > _ERRORS_SHOWN:
            errors[_ERRORS_SHOWN:] = [f"There are {len(errors)} errors in all. 'voicehost decks check' lists them."]
        if errors:
            raise SpoiltRows("\n".join(errors), len(self.spoilt)) if self.spoilt else HostError("\n".join(errors))


@contextmanager
def without_full_collections() -> Iterator[None]:
    """Each would walk every row read so far, and make the time grow faster than the file."""
    young, older, oldest = gc.get_threshold()
    gc.set_threshold(young, older, _NEVER)
    try:
        yield
    finally:
        gc.set_threshold(young, older, oldest)


@without_full_collections()
def read_deck(path: Path, formats: Formats, wanted: DeckFormat | None = None, layout: Layout | None = None) -> DeckFile:
    """Read a deck for the game wanted, or else for its own. Bad files give problems, and never raise."""
    try:
        tables, problems = _tables(Spot(path), _read_sheets(path, layout, sample=False), formats)
        own = format_of(tables[0].columns, formats)
        if wanted and wanted.has_answers and not own.has_answers:
            raise UnreadableDeck(Spot(path), _NO_ANSWERS.format(own=own.title, wanted=wanted.title))
        keyed = [(table, keys_of(table)) for table in tables]
    except UnreadableDeck as error:
        return DeckFile(path, None, (), (error.problem,))
    reader = RowReader(wanted or own, path.parent.resolve())
    rows, card_problems = complete_cards([row for each in keyed for row in reader.read(*each)], wanted or own)
    problems += reader.problems + card_problems + [doubt for _, keys in keyed for doubt in keys.doubts]
    problems.sort(key=lambda each: (each.spot.sheet, each.spot.row))
    first = tables[0].sheet
    kind = first.kind if keyed[0][1].first is None else f"{first.kind}, {_KEYED}"
    heard = only(rows, lambda row: row.question.sound != LOST)
    return DeckFile(path, own, heard, problems, kind, first.title, len(rows) - len(heard))


def peek_format(path: Path, formats: Formats) -> DeckFormat | None:
    """What a file is plainly a deck for, judged by its first rows alone."""
    try:
        sheets = filter(holds_questions, _read_sheets(path, None, sample=True))
        tables = (table for sheet in sheets for table in find_tables(sheet, formats))
        return next((format_of(table.columns, formats) for table in tables if table.lines), None)
    except UnreadableDeck:
        return None


def _read_sheets(path: Path, layout: Layout | None, *, sample: bool) -> list[Sheet]:
    spot = Spot(path)
    try:
        if not path.is_file():
            cause = "This is not a file." if path.exists() else "There is no such file."
            raise UnreadableDeck(spot, f"{cause} Name a quiz's file, or a deck from 'voicehost decks list'.")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UnreadableDeck(spot, f"I cannot open this ({error.strerror}). Check its name and permissions.") from error
    if len(data) > MAX_BYTES:
        raise UnreadableDeck(spot, TOO_BIG)
    sheets = read_sheets(spot, data, layout, sample=sample)
    return [_with_layout(sheet, layout) for sheet in sheets if sheet.lines]


def _with_layout(sheet: Sheet, given: Layout | None) -> Sheet:
    """An installed deck has been worked out already, and its first row gives its format and title."""
    top = sheet.lines[0]
    if not top.cell(0).startswith(FORMAT_TITLE):
        return replace(sheet, layout=given)
    version = top.cell(0).removeprefix(FORMAT_TITLE)
    if version not in ("1", str(FORMAT_VERSION)):
        raise UnreadableDeck(sheet.spot, "A newer voicehost installed this deck. Upgrade, or add the deck again.")
    remarks = [Problem(sheet.spot, _MARKS_LOST, Severity.WARNING)] if version == "1" else []
    return replace(sheet, lines=sheet.lines[1:] or [top], layout=Layout.TABLE, title=top.cell(1), remarks=remarks)


def _tables(spot: Spot, sheets: Sequence[Sheet], formats: Formats) -> tuple[list[SheetTable], list[Problem]]:
    longest = sorted((sheet for sheet in sheets if not sheet.hidden), key=lambda sheet: -len(sheet.lines))[:1]
    chosen = list(filter(holds_questions, sheets)) or longest
    problems = [_left_out(sheet) for sheet in sheets if sheet not in chosen]
    tables = [table for sheet in chosen for table in find_tables(sheet, formats)]
    problems += [problem for table in tables for problem in table.problems]
    tables = [table for table in tables if table.lines or any(problem.is_error for problem in table.problems)]
    if not tables:
        raise UnreadableDeck(spot, _EMPTY)
    if sum(len(table.lines) for table in tables) > MAX_QUESTIONS:
        raise UnreadableDeck(spot, TOO_LONG)
    if len({"answer" in table.columns for table in tables}) > 1:
        bare = next(table for table in tables if "answer" not in table.columns)
        raise UnreadableDeck(
            bare.sheet.spot, "This sheet has no answers, but another has. Give each game its own file."
        )
    return tables, problems


def _left_out(sheet: Sheet) -> Problem:
    reason = "is hidden. Unhide it" if sheet.hidden else 'has no "question" column. Add one'
    message = f"I left out the sheet {quoted(sheet.spot.sheet)}, which {reason} if it holds questions."
    return Problem(sheet.spot, message, Severity.LEFT_OUT)
