"""Turn a table's cells into questions."""

import glob
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from voicehost.cards.answers import restore_answer
from voicehost.cards.columns import NUMBERING, name_key
from voicehost.cards.formats import DeckFormat
from voicehost.cards.meant import as_true_or_false, keyed_to, with_answers_apart
from voicehost.cards.media import PICTURE, SOUND, Medium
from voicehost.cards.options import Keys, is_a_printed_list, items_in, options_in
from voicehost.cards.outline import topic_in
from voicehost.cards.problems import Problem, Severity, Spot, quoted
from voicehost.cards.ratings import is_raised, says_adult
from voicehost.cards.sheet import Line, tidy
from voicehost.cards.table import SheetTable
from voicehost.core.cards import Level, Question
from voicehost.core.errors import HostError
from voicehost.english.markup import paragraphs_of, without_markup
from voicehost.english.questions import put_to_you

MAX_CELL_LENGTH = 1_000
LOST = "?"  # in place of a sound that cannot be found

# Each value, and the other ways in which people write it.
_RATINGS = {"family": "all, everyone, clean, no, n, false", "adult": "18, r, yes, y, true, x"}
_LEVELS = {"child": "children, kid, junior", "easy": "simple", "hard": "difficult"}
_LABELS = ("level", "deck", "label")
_RATED_ADULT = (
    "Rows marked {} are rated adult, and dealt only with --adult. "
    'If you only mean that they are not for children, write "hard" or "easy" there, or nothing.'
)
_ATTACHED = re.compile(r"<img\b|\[sound:|https?://")
_FILE_NAME = re.compile(r".*(?:\.[A-Za-z]\w{1,3}|[/\\].*)")
_DIGIT = re.compile(r"\d")  # without one, no spreadsheet has made a number or a date of it
_FORMULA_ERROR = re.compile(r"#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|ERROR)!|####+)|Err:\d{3}")


@dataclass(frozen=True, slots=True)
class Row:
    spot: Spot
    question: Question
    pile: str = ""  # the deck or category, if the row names one
    card: str = ""


class RowReader:
    """Reads one file's rows for one game, and collects their problems."""

    def __init__(self, form: DeckFormat, folder: Path) -> None:
        self.problems: list[Problem] = []
        self._form = form
        self._values = {form.pile_column: form.piles, "rating": _RATINGS, "level": _LEVELS}
        self._spellings = {
            column: {
                name_key(name): str(value) for value, others in values.items() for name in (value, *others.split(", "))
            }
            for column, values in self._values.items()
        }
        self._folder = folder
        self._files: dict[tuple[Medium, str], str] = {}
        self._warnings: set[str] = set()

    def read(self, table: SheetTable, keys: Keys) -> list[Row]:
        wanted = set(self._form.columns)
        pile = self._form.pile_column
        is_foreign = ("answer" in table.columns) != self._form.has_answers
        if is_foreign and any(name and name_key(name) not in self._spellings[pile] for name in table.cells(pile)):
            wanted.discard(pile)  # a quiz's own rounds, such as Geography
        columns = {column: positions for column, positions in table.columns.items() if column in wanted}
        if "answer" in table.columns and not self._form.has_answers:
            columns.pop("choices", None)  # they lack the answer, which is ignored
        return [self._row(table, line, columns, keys) for line in table.lines]

    def _warn_once(self, spot: Spot, message: str) -> None:
        if message not in self._warnings:
            self._warnings.add(message)
            self.problems.append(Problem(spot, message, Severity.WARNING))

    def _row(self, table: SheetTable, line: Line, columns: Mapping[str, tuple[int, ...]], keys: Keys) -> Row:
        spot = table.sheet.spot.at(line.number)
        cells = {
            column: line.cell(places[0]) if len(places) == 1 else "|".join(filter(None, map(line.cell, places)))
            for column, places in columns.items()
        }
        # Somebody's own words are no spreadsheet's, and hold no instructions.
        verbatim = cells.pop("answer", "") if cells.get("own_answer_of") else ""
        self._check_cells(spot, cells)
        self._mend_cells(spot, cells)
        if is_a_printed_list(cells.get("not", "")) and "choices" not in cells:  # Open Trivia DB's other options
            cells["choices"] = cells.pop("not")
        options = options_in(table, line) if "choices" in columns else items_in(cells.get("choices", ""))
        right = keys.picked(cells.get("answer", ""), options)
        if not cells.get("answer", "x") and "fillintheblank" in map(name_key, line.cells):
            right, options = list(filter(None, options)), []
        if right == []:
            message = f"The answer {quoted(cells['answer'])} is not one of this row's options. Correct it."
            self.problems.append(Problem(spot, message))
        topics = _topics(table, line)
        if self._is_adult(spot, table, line, topics):
            cells["rating"] = "adult"
        question = self._question(spot, cells, options, topics if self._form.has_answers else ())
        if right:
            question = keyed_to(question, list(map(_plain, right)))
        if verbatim:
            question = replace(question, answer=verbatim[:MAX_CELL_LENGTH])
        self._check_question(spot, question, needs_an_answer="answer" in columns)
        pile = self._value(spot, self._form.pile_column, cells)
        question = as_true_or_false(with_answers_apart(question)) if question.answer and not verbatim else question
        return Row(spot, question, pile, re.sub(r"^(\d+)\.0$", r"\1", cells.get("card", "")))

    def _question(
        self, spot: Spot, cells: Mapping[str, str], options: Sequence[str], topics: tuple[str, ...]
    ) -> Question:
        answers = self._answers(spot, "answer", cells)
        return Question(
            text=_plain(cells["question"]),
            answer=answers[0] if answers else "",
            also=answers[1:] + self._answers(spot, "also", cells),
            vague=self._answers(spot, "vague", cells),
            wrong=self._answers(spot, "not", cells),
            sounds_like=_items(cells.get("sounds_like")),
            choices=tuple(_plain(option) for option in options if option),
            say=cells.get("say", ""),
            theme=_plain(cells.get("theme", "")),
            picture=self._file(spot, PICTURE, cells),
            description=_plain(cells.get("description", "")),
            adult=self._value(spot, "rating", cells) == "adult",
            level=Level(self._value(spot, "level", cells)),
            note=_plain(cells.get("note", "")),
            topics=topics,
            own_answer_of=cells.get("own_answer_of", ""),
            sound=self._file(spot, SOUND, cells),
        )

    def _is_adult(self, spot: Spot, table: SheetTable, line: Line, topics: Sequence[str]) -> bool:
        """By a mark outside "rating". A word may only mean "not for children", so the author is told."""
        labels = [line.cell(index) for column in _LABELS for index in table.columns.get(column, ())]
        if label := next(filter(says_adult, (*labels, *topics, table.topics.get(line.number, ""))), ""):
            self._warn_once(spot, _RATED_ADULT.format(quoted(label)))
        flags = (is_raised(table.header.line.cell(index), line.cell(index)) for index in table.columns.get("flag", ()))
        return bool(label) or any(flags)

    def _check_question(self, spot: Spot, question: Question, *, needs_an_answer: bool) -> None:
        if not question.text:
            self.problems.append(Problem(spot, "This row has no question. Write one, or delete the row."))
        elif needs_an_answer and not question.answer:
            message = f"{quoted(question.text)} has no answer. Write one (as text, not a formula), or delete the row."
            self.problems.append(Problem(spot, message))

    def _check_cells(self, spot: Spot, cells: Mapping[str, str]) -> None:
        for column, text in cells.items():
            if len(text) > MAX_CELL_LENGTH:
                message = f'The "{column}" cell has more than {MAX_CELL_LENGTH:,} characters. Shorten it.'
            elif text.startswith(("#", "E")) and _FORMULA_ERROR.fullmatch(text):
                message = f'The "{column}" cell holds the spreadsheet error {text}. Type its text in again.'
            elif "\ufffd" in text:
                message = f'A letter of {quoted(text)} was lost in saving. Retype it, and save as XLSX or "CSV UTF-8".'
            else:
                continue
            self.problems.append(Problem(spot, message))

    def _mend_cells(self, spot: Spot, cells: dict[str, str]) -> None:
        """Flashcards and party apps hold things that cannot be read aloud."""
        if _ATTACHED.search(question := cells["question"]) and not cells.get(SOUND.name):
            self._warn_once(spot, f"{quoted(_plain(question))} may need a picture or a sound that I do not have.")
        if not {"answer", "own_answer_of"} & cells.keys() and (filled := put_to_you(question)) != question:
            cells["question"] = filled
            self._warn_once(spot, f"I filled in a placeholder, to ask {quoted(filled)}. Reword it if that is wrong.")
        if "<" in cells.get("answer", "") and len(parts := paragraphs_of(cells["answer"])) > 1:
            cells["answer"], cells["note"] = parts[0], cells.get("note") or " ".join(parts[1:])

    def _answers(self, spot: Spot, column: str, cells: Mapping[str, str]) -> tuple[str, ...]:
        if not cells.get(column):
            return ()
        texts = _items(cells[column])
        if not _DIGIT.search(cells[column]):
            return texts
        restored = [restore_answer(text, cells["question"]) for text in texts]
        self.problems += [Problem(spot, answer.doubt, answer.severity) for answer in restored if answer.doubt]
        return tuple(answer.text for answer in restored)

    def _value(self, spot: Spot, column: str, cells: Mapping[str, str]) -> str:
        text = cells.get(column, "")
        value = text and self._spellings[column].get(name_key(text), "")
        if value or not text or says_adult(text):
            return value or ("adult" if text and column == "rating" else "")
        *others, last = self._values[column]
        message = f"{quoted(text)} is not a {column}. Write {', '.join(others)} or {last}, or leave it empty."
        if column != "level":
            self.problems.append(Problem(spot, message))
        elif text.lower() != "medium":  # sheets have levels of their own, and play well enough without them
            self._warn_once(spot, f"{message} I ignore it.")
        return ""

    def _file(self, spot: Spot, medium: Medium, cells: Mapping[str, str]) -> str:
        if not (name := cells.get(medium.name)):
            return ""
        if (medium, name) not in self._files:
            try:
                self._files[medium, name] = str(medium.find(self._folder, name))
            except HostError as error:
                self._files[medium, name] = self._without_file(spot, medium, name, str(error))
        return self._files[medium, name]

    def _without_file(self, spot: Spot, medium: Medium, name: str, fault: str) -> str:
        """A sound never stops a game. Its column may only say what noise an animal makes."""
        if medium is PICTURE:
            self.problems.append(Problem(spot, fault))
            return ""
        if _FILE_NAME.fullmatch(name) or any(self._folder.glob(f"{glob.escape(name[:200])}.*")):
            self._warn_once(spot, f"{fault} Until then, its question is left out.")
            return LOST
        self._warn_once(spot, 'I ignore words under "sound" that are no file\'s name, such as "bells.mp3".')
        return ""


def _topics(table: SheetTable, line: Line) -> tuple[str, ...]:
    """From its cells, or else its round's heading, or else the name of its sheet."""
    cells = [line.cell(index) for column in ("topic", "category") for index in table.columns.get(column, ())]
    return _topics_in("|".join(cells), table.topics.get(line.number, ""), table.sheet.spot.sheet)


@lru_cache(maxsize=1024)
def _topics_in(cells: str, heading: str, sheet: str) -> tuple[str, ...]:
    names = [name for name in _items(cells) if not NUMBERING.fullmatch(name)]
    names = names or [heading or re.sub(r"(?i)^(?:sheet|table|questions|quiz) ?\d*(?= #|$)| ?#\d+$", "", sheet)]
    return tuple(dict.fromkeys(filter(None, map(topic_in, names))))


def _items(cell: str | None) -> tuple[str, ...]:
    return tuple(map(_plain, items_in(cell))) if cell else ()


def _plain(text: str) -> str:
    plain = without_markup(text)
    return text if plain == text else tidy(plain)
