"""A deck's columns, and the names that people give them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from voicehost.cards.sheet import HEADER_SEARCH, Line

LIST_COLUMNS = frozenset({"also", "vague", "not", "sounds_like", "choices"})

# Each column's own name, then its synonyms from the surest to the least sure.
_NAMES = {
    "question": "question, question text, quiz question, trivia question, prompt, clue, ques, qn, q, front",
    "answer": "answer, correct answer, right answer, answer text, answer key, solution, ans, "
    "reply, response, correct, a, back",
    "also": "also, also accept, also accepted, accept, accepted, accepted answer, alternative, alternative answer, "
    "alternate, alternate answer, other answer, alias, aliases, synonym",
    "vague": "vague, too vague, vague answer",
    "not": "not, wrong, wrong answer, incorrect, incorrect answer, reject, do not accept",
    "sounds_like": "sounds like, pronunciation, pronounced",
    "deck": "deck, deck colour, deck color",
    "card": "card, card number, card no, card id, card name",
    "theme": "theme",
    "picture": "picture, picture file, image, image file, photo, pic",
    "description": "description, picture description, image description, alt text",
    "category": "category, categories",
    "choices": "choices, options",
    "say": "say, say as, read as, read aloud, spoken",
    "rating": "rating, age rating, adult, adults only",
    "level": "level, difficulty",
}


@dataclass(frozen=True)
class Header:
    line: Line
    columns: Mapping[str, tuple[int, ...]]  # several positions where a name is used more than once


def name_key(text: str) -> str:
    """What is left of a name without case, spaces, punctuation, "the", a remark in brackets or a plural s."""
    text = re.sub(r"\(.*\)|\[.*\]", "", text.casefold()).lstrip("# ").replace("#", "number").replace("&", "and")
    return re.sub(r"^(?:the|your|my|our) |[\W_]+", "", text).removesuffix("s")


_MEANINGS = {
    name_key(name): (column, rank) for column, names in _NAMES.items() for rank, name in enumerate(names.split(", "))
}


def find_header(lines: Sequence[Line]) -> Header | None:
    """The row near the top that names the most columns."""
    best = None
    questions_began = False
    for line in lines[:HEADER_SEARCH]:
        columns = _named_columns(line)
        questions_began = questions_began or any(map(looks_like_question, line.cells))
        # One name alone is no header among questions: "Q" can be an answer.
        alone = not questions_began and ("question" in columns or "answer" in columns)
        if len(columns) > 1 or alone:
            header = Header(line, columns)
            if best is None or _merit(header) > _merit(best):
                best = header
    return best


def looks_like_question(text: str) -> bool:
    return "?" in text and " " in text


def _merit(header: Header) -> tuple[bool, int, int]:
    return "question" in header.columns, len(header.columns), len(header.line.filled)


def _named_columns(line: Line) -> dict[str, tuple[int, ...]]:
    keys = [name_key(cell) if len(cell) < 80 else "" for cell in line.cells]
    found: dict[str, dict[int, list[int]]] = {}
    for index, key in enumerate(keys):
        unnumbered = _MEANINGS.get(key.rstrip("0123456789"))
        meaning = unnumbered if unnumbered and unnumbered[0] in LIST_COLUMNS else _MEANINGS.get(key)
        if meaning and not (key == "a" and "b" in keys):  # A beside B is a multiple-choice option
            column, rank = meaning
            found.setdefault(column, {}).setdefault(0 if column in LIST_COLUMNS else rank, []).append(index)
    return {column: tuple(ranks[min(ranks)]) for column, ranks in found.items()}
