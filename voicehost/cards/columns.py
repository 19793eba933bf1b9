"""A deck's columns, and the names that people give them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from voicehost.cards.ratings import is_a_flag
from voicehost.cards.sheet import HEADER_SEARCH, Line
from voicehost.english.questions import asks

LIST_COLUMNS = frozenset({"also", "vague", "not", "sounds_like", "choices", "topic", "label", "flag"})
NUMBERING = re.compile(r"[Qq#]?\d+[.)]?")

# Each column's names, from the surest to the least sure.
_NAMES = {
    "question": "question, question text, quiz question, trivia question, prompt, clue, ques, qn, q, front, term",
    "answer": "correct answer, right answer, answer, answer text, answer key, solution, ans, reply, response, "
    "correct, correct option, correct ans, correct choice, correct index, answer index, a, back, definition",
    "also": "also, also accept, also accepted, accept, accepted, accepted answer, alternative, alternative answer, "
    "alternate, alternate answer, other answer, alias, aliases, synonym",
    "vague": "vague, too vague, vague answer",
    "not": "not, wrong, wrong answer, incorrect, incorrect answer, distractor, reject, do not accept",
    "sounds_like": "sounds like, pronunciation, pronounced",
    "deck": "deck, deck colour, deck color",
    "card": "card, card number, card no, card id, card name",
    "theme": "theme",
    "picture": "picture, picture file, image, image file, photo, pic",
    "sound": "sound, sound file, sound clip, audio, audio file, audio clip, clip",
    "own_answer_of": "own answer of",
    "description": "description, picture description, image description, alt text",
    "category": "category, categories",
    "topic": "topic, subject, round, round name, round title, section",
    "choices": "choices, options, possible answers",
    "note": "note, explanation, answer explanation, fun fact",
    "say": "say, say as, read as, read aloud, spoken",
    "rating": "rating, age rating, content rating",
    "level": "level, difficulty",
    "label": "tag, label, audience, age, age group, content, content warning, maturity",  # which may say "adult"
}


@dataclass(frozen=True)
class Header:
    line: Line
    columns: Mapping[str, tuple[int, ...]]  # several positions where a name is used more than once


@lru_cache(maxsize=1024)  # the top rows are searched once for each way to split them
def name_key(text: str) -> str:
    """What is left of a name without case, spaces, punctuation, "the", a remark or a plural s."""
    text = (
        re.sub(r"(?!^)\(.*\)|\[.*\]| [-\u2013\u2014] .*", "", text.casefold())
        .lstrip("# ")
        .replace("#", "number")
        .replace("&", "and")
    )
    return re.sub(r"^(?:the|your|my|our) |[\W_]+", "", text).removesuffix("s")


_MEANINGS = {
    name_key(name): (column, rank) for column, names in _NAMES.items() for rank, name in enumerate(names.split(", "))
}


def column_named(name: str) -> str:
    return _MEANINGS.get(name_key(name), ("", 0))[0]


def find_header(lines: Sequence[Line]) -> Header | None:
    """The row near the top that names the most columns."""
    headers, questions_began = [], False
    for at, line in enumerate(lines[:HEADER_SEARCH]):
        header = names_in(lines[at : at + HEADER_SEARCH])
        questions_began = questions_began or any(map(asks, line.cells))
        # One name alone is no header among questions: "Q" can be an answer.
        if len(header.columns) > 1 or (not questions_began and header.columns.keys() & {"question", "answer"}):
            headers.append(header)
    return max(headers, key=lambda h: ("question" in h.columns, len(h.columns), len(h.line.filled)), default=None)


def names_in(lines: Sequence[Line]) -> Header:
    """The first of these rows, taken as a header."""
    line, *below = lines
    keys = [name_key(cell) if len(cell) < 120 and not ("?" in cell and " " in cell) else "" for cell in line.cells]
    has_a_key = any(_MEANINGS.get(key, ("",))[0] == "answer" and key != "a" for key in keys)
    found: dict[str, dict[int, list[int]]] = {}
    for index, key in enumerate(keys):
        if key and (meaning := _meaning(key, is_beside_b="b" in keys, has_a_key=has_a_key)):
            column, rank = meaning
            if column == "question" and below and all(NUMBERING.fullmatch(row.cell(index) or "0") for row in below):
                rank += len(_MEANINGS)  # it only numbers them
            found.setdefault(column, {}).setdefault(0 if column in LIST_COLUMNS else rank, []).append(index)
    columns = {column: tuple(ranks[min(ranks)]) for column, ranks in found.items()}
    if columns and (flags := [index for index, cell in enumerate(line.cells) if len(cell) < 30 and is_a_flag(cell)]):
        columns["flag"] = tuple(flags)
    if "choices" in columns:  # the answer "A" means the column of that name, wherever it stands
        columns["choices"] = tuple(sorted(columns["choices"], key=lambda index: (len(keys[index]), keys[index])))
    return Header(line, columns)


def _meaning(key: str, *, is_beside_b: bool, has_a_key: bool) -> tuple[str, int] | None:
    if is_beside_b and re.fullmatch("[a-h]", key):
        return ("choices", 0) if has_a_key else None
    if re.fullmatch(r"(?:option|choice)[a-h]", key) or (has_a_key and re.fullmatch(r"answer(?:\d|[a-h])", key)):
        return "choices", 0
    unnumbered = _MEANINGS.get(key.rstrip("0123456789"))
    is_numbered = unnumbered and (unnumbered[0] in LIST_COLUMNS or re.fullmatch(r"(?:question|answer)\d+", key))
    return unnumbered if is_numbered else _MEANINGS.get(key)
