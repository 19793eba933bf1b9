"""One quiz, of any length, in each format that a deck may have."""

import csv
import json
from pathlib import Path

import docx
import odfdo
import openpyxl
import xlwt
import yaml

SUFFIXES = (".csv", ".xlsx", ".xls", ".ods", ".docx", ".txt", ".md", ".json", ".yaml")


def write_quiz(path: Path, questions: int) -> Path:
    rows = [["question", "answer", "also"]]
    rows += [[f"In round {n}, which café was first?", f"Answer {n}", f"Other {n}|Another"] for n in range(questions)]
    records = [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
    texts = {
        ".txt": lambda: "".join(f"{n}. {question} {answer}\n" for n, (question, answer, _) in enumerate(rows[1:], 1)),
        ".md": lambda: "".join(f"| {row[0]} | {row[1]} |\n" for row in (rows[0], ["---"] * 2, *rows[1:])),
        ".json": lambda: json.dumps(records, indent=1),
        ".yaml": lambda: yaml.safe_dump(records),
    }
    if path.suffix in texts:
        path.write_text(texts[path.suffix](), encoding="utf-8")
        return path
    if path.suffix in (".xls", ".ods", ".docx"):
        return {".xls": write_xls, ".ods": write_ods, ".docx": write_docx}[path.suffix](path, rows)
    if path.suffix == ".csv":
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        return path
    workbook = openpyxl.Workbook(write_only=True)
    sheet = workbook.create_sheet()
    for row in rows:
        sheet.append(row)
    workbook.save(path)
    return path


def write_xls(path: Path, rows: list[list[str]]) -> Path:
    book = xlwt.Workbook()
    sheet = book.add_sheet("Quiz")
    for number, row in enumerate(rows):
        for column, text in enumerate(row):
            sheet.write(number, column, text)
    book.save(str(path))
    return path


def write_ods(path: Path, rows: list[list[str]]) -> Path:
    document, table = odfdo.Document("spreadsheet"), odfdo.Table("Quiz")
    table.set_values(rows)
    document.body.clear()
    document.body.append(table)
    document.save(path)
    return path


def write_docx(path: Path, rows: list[list[str]]) -> Path:
    """Numbered questions, and then their key."""
    document = docx.Document()
    end = document.add_paragraph()  # adding at the end takes longer with each paragraph
    for column, heading in enumerate(("Questions", "Answers")):
        end.insert_paragraph_before(heading)
        for number, row in enumerate(rows[1:], 1):
            end.insert_paragraph_before(f"{number}. {row[column]}")
    document.save(str(path))
    return path
