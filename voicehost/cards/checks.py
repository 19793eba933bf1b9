"""Warnings about decks that can be played, but would play badly."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path

from voicehost.cards.media import Medium
from voicehost.cards.problems import Problem, Severity, Spot, quoted
from voicehost.cards.rows import Row
from voicehost.core.cards import Question
from voicehost.english.cells.answer import read_answer
from voicehost.english.plain import plain_words

_ARTICLES = ("the", "a", "an")


def duplicates(rows: Sequence[Row]) -> Iterator[Problem]:
    """Questions about different pictures, sounds, themes or choices may share their words."""
    first: dict[tuple[object, ...], Spot] = {}
    for row in rows:
        question = row.question
        words = " ".join(plain_words(question.text))
        spot = first.setdefault(
            (words, question.description, question.sound, question.theme, question.choices), row.spot
        )
        if words and spot != row.spot:
            same_sheet = (spot.path, spot.sheet) == (row.spot.path, row.spot.sheet)
            where = f"row {spot.row}" if same_sheet else spot
            yield _warning(row, f"{quoted(question.text)} is a duplicate of {where}. Delete or change one.")


def giveaways(rows: Sequence[Row]) -> Iterator[Problem]:
    """Answers that the host would read out before they are due. The rows are one file's, in order."""
    earlier: dict[tuple[str, str, str], list[Row]] = {}
    for row in rows:
        question = row.question
        read_out = {"its own question": question.text, "the theme": question.theme}
        read_out["the picture's description"] = question.description
        if "or" in plain_words(question.text):  # "Which is heavier, gold or lead?"
            read_out["its own question"] = _without_options(question)
        if row.card:
            card = earlier.setdefault((row.spot.sheet, row.pile, row.card), [])
            read_out |= {f"the question in row {other.spot.row}": other.question.text for other in card}
            card.append(row)
        if len(answer := _phrase(question.answer)) > len(" a "):  # a lone letter or digit turns up anywhere
            for place, text in read_out.items():
                if text and answer in _phrase(text):
                    yield _warning(row, f"The answer {quoted(question.answer)} is inside {place}. Reword it.")


def contradictions(rows: Sequence[Row]) -> Iterator[Problem]:
    for row in rows:
        question = row.question
        if len(question.choices) == 1 and not question.answer:
            yield _warning(row, 'There is only one choice. Put "|" between the choices.')
        if refused := (*question.wrong, *question.vague):
            accepted = {" ".join(plain_words(answer)) for answer in (question.answer, *question.also)} - {""}
            for text in refused:
                if " ".join(plain_words(text)) in accepted:
                    yield _warning(row, f'{quoted(text)} is accepted, yet also under "not" or "vague". Keep one.')


def unclear_answers(rows: Sequence[Row]) -> Iterator[Problem]:
    cure = 'Leave only the answer in its cell, and list others under "also", "vague" and "not".'
    for row in rows:
        for cell in () if row.question.own_answer_of else (row.question.answer, *row.question.also):
            if unread := read_answer(cell, row.question.text).unread:
                yield _warning(row, f"I cannot tell what {quoted(unread)} allows, so the table will rule. {cure}")


def unhearable(rows: Sequence[Row], can_hear: Callable[[str], bool]) -> Iterator[Problem]:
    can_hear = cache(can_hear)
    for row in rows:
        question = row.question
        if question.answer and not any(map(can_hear, (question.answer, *question.sounds_like))):
            cure = 'Write how it sounds, in common English words, under "sounds_like".'
            yield _warning(row, f"The recogniser cannot hear the answer {quoted(question.answer)}. {cure}")
        for choice in question.choices:
            if not can_hear(choice):
                yield _warning(row, f"The recogniser cannot hear the choice {quoted(choice)}. Use commoner words.")


def mistakable(rows: Sequence[Row], is_a_command: Callable[[str], bool]) -> Iterator[Problem]:
    for row in rows:
        if is_a_command(answer := row.question.answer):
            yield _warning(row, f'{quoted(answer)} is also a command, so players must say "final answer" before it.')


def unusable(rows: Sequence[Row], medium: Medium, fault_of: Callable[[Path], str]) -> Iterator[Problem]:
    for file, row in {medium.file_of(row.question): row for row in reversed(rows)}.items():
        if file and (fault := fault_of(Path(file))):
            yield _warning(row, f"The {medium.name} {quoted(Path(file).name)} {medium.unusable} {fault}")


def _without_options(question: Question) -> str:
    text, answer = _phrase(question.text), _phrase(question.answer)
    is_option = f"{answer}or " in text or any(f" or{article}{answer}" in text for article in ("", " the", " a", " an"))
    return "" if is_option else question.text


def _phrase(text: str) -> str:
    """Words with a space on each side, so that only whole ones are found."""
    words = [word.removesuffix("'s") for word in plain_words(text)]
    if len(words) > 1 and words[0] in _ARTICLES:
        del words[0]
    return f" {' '.join(words)} " if words else ""


def _warning(row: Row, message: str) -> Problem:
    return Problem(row.spot, message, Severity.WARNING)
