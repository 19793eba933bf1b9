"""Decks for tests, written as people save them."""

import openpyxl

from voicehost.cards import library, reading
from voicehost.games.registry import DECK_FORMATS, GAMES

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><circle r="1"/></svg>'


def read_deck(path, game=None):
    return reading.read_deck(path, DECK_FORMATS, game and GAMES[game].deck)


def load_cards(game, sources, *, adult, **options):
    return library.load_cards(GAMES[game].deck, DECK_FORMATS, sources, adult=adult, **options)


def save(folder, content, name="quiz.csv"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def save_workbook(folder, name="quiz.xlsx", **sheets):
    """A cell is a value, or a value and its number format."""
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        sheet.sheet_state = "hidden" if title.startswith("Hidden") else "visible"
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row, 1):
                value, style = cell if isinstance(cell, tuple) else (cell, None)
                written = sheet.cell(number, column, value)
                if style:
                    written.number_format = style
    workbook.save(folder / name)
    return folder / name


def quiz(count, start=1):
    return "question,answer\n" + "".join(f"What is item {n}?,thing {n}\n" for n in range(start, start + count))


def pairs(path):
    """The questions and answers of a deck that has no errors."""
    deck = read_deck(path)
    assert [str(problem) for problem in deck.problems if problem.is_error] == []
    return [(row.question.text, row.question.answer) for row in deck.rows]


def errors(path):
    return "\n".join(str(problem) for problem in read_deck(path).problems if problem.is_error)


def warnings(path):
    return "\n".join(str(problem) for problem in read_deck(path).problems if not problem.is_error)
