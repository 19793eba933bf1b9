"""Write rows out again: as records for other programs, and as tables for people."""

import csv
import io
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from voicehost.cards.formats import DeckFormat, Record
from voicehost.cards.media import MEDIA
from voicehost.cards.rows import Row
from voicehost.cards.sheet import guarded
from voicehost.core.errors import HostError

_FIELDS = {"question": "text", "not": "wrong", "topic": "topics"}  # the others are named as their columns


def row_record(form: DeckFormat, row: Row, folder: Path) -> Record:
    """A row under its game's column names. `folder` is the deck's own, which files are named from."""
    question = row.question
    values = {
        form.pile_column: row.pile,
        "card": row.card,
        "rating": "adult" if question.adult else "family",
        **{m.name: Path(file).relative_to(folder).as_posix() for m in MEDIA if (file := m.file_of(question))},
    }
    return {
        name: values[name] if name in values else getattr(question, _FIELDS.get(name, name)) for name in form.columns
    }


def table_cells(columns: Sequence[str], records: Iterable[Record]) -> list[Sequence[str]]:
    values = ([record.get(column, "") for column in columns] for record in records)
    return [columns, *([cell if isinstance(cell, str) else "|".join(cell) for cell in row] for row in values)]


def delimited_bytes(rows: Iterable[Sequence[str]], separator: str = ",") -> bytes:
    """UTF-8 with the mark that Excel needs, and no cell that it would run."""
    text = io.StringIO()
    # Quoting every cell keeps "a;=1" whole where a spreadsheet splits at semicolons.
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL).writerows(map(guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def write_template(path: Path, form: DeckFormat) -> None:
    columns = sorted(form.columns, key=lambda column: column not in ("question", "answer"))
    rows = table_cells(columns, form.template)
    match path.suffix.lower():
        case ".xlsx":
            data = _workbook_bytes(rows)
        case ".csv" | ".tsv" as suffix:
            data = delimited_bytes(rows, "," if suffix == ".csv" else "\t")
        case _:
            raise HostError(f"I cannot tell what kind of file {path} should be. End its name with .csv, .tsv or .xlsx.")
    try:
        with path.open("xb") as file:
            file.write(data)
    except FileExistsError:
        raise HostError(f"{path} is there already, and I have left it alone. Choose another name.") from None
    except OSError as error:
        with suppress(OSError):
            path.unlink()  # a full disk leaves it empty
        raise HostError(f"I cannot write {path} ({error.strerror}). Choose another folder.") from error


def _workbook_bytes(rows: Sequence[Sequence[str]]) -> bytes:
    import openpyxl
    from openpyxl.utils import get_column_letter

    workbook = openpyxl.Workbook()
    sheet = workbook.worksheets[0]
    # Columns formatted as text keep "3-1" from becoming a date.
    for index, name in enumerate(rows[0], 1):
        column = sheet.column_dimensions[get_column_letter(index)]
        column.number_format = "@"
        column.width = 60 if name == "question" else 18
        for number, row in enumerate(rows, 1):
            sheet.cell(number, index, row[index - 1] or None).number_format = "@"
    sheet.freeze_panes = "A2"
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()
