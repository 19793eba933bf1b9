"""Reads models/replies/examples, whose README gives the format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from zlib import crc32

FOLDER = Path(__file__).parents[2] / "models" / "replies"
EXAMPLES = FOLDER / "examples"
MISHEARD = EXAMPLES / "misheard.tsv"
_ONE_HELD_OUT_IN = 10


@dataclass(frozen=True)
class Line:
    words: tuple[str, ...]  # a name in {braces} counts as one
    span: range  # empty where no answer is given

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def answer(self) -> str:
        return " ".join(self.words[self.span.start : self.span.stop])


@dataclass
class Block:
    """A question and what was said to it."""

    question: str
    extras: list[str]  # a partner's choices, or a card's answer and a likely wrong one
    is_trivia: bool
    replies: list[tuple[str, str, Line]] = field(default_factory=list)  # the group, the line's mark, and the line
    talk: list[Line] = field(default_factory=list)

    @property
    def choices(self) -> list[str]:
        return [] if self.is_trivia else self.extras


def is_held_out(text: str) -> bool:
    return crc32(text.encode()) % _ONE_HELD_OUT_IN == 0


def read_line(text: str) -> Line:
    before, _, rest = text.partition("[")
    answer, _, after = rest.partition("]")
    head, middle, tail = (re.findall(r"\{.*?\}[\w']*|[\w']+", part) for part in (before, answer, after))
    return Line((*head, *middle, *tail), range(len(head), len(head) + len(middle)))


def blocks() -> list[Block]:
    found: list[Block] = []
    for path in sorted([*EXAMPLES.glob("partners-*.txt"), *EXAMPLES.glob("trivia-*.txt")]):
        group = ""
        for mark, text in _marked_lines(path):
            if mark == "Q:":
                question, *extras = (part.strip() for part in text.split("|"))
                found.append(Block(question, extras, path.name.startswith("trivia")))
            elif mark == "=":
                group = text
            elif mark == "t:":
                found[-1].talk.append(read_line(text))
            else:
                found[-1].replies.append((group, mark[0], read_line(text)))
    return found


def requests() -> list[tuple[str, Line]]:
    """Each line, after the intent that it stands under."""
    found, intent = [], ""
    for path in sorted(EXAMPLES.glob("requests-*.txt")):
        for mark, text in _marked_lines(path):
            if mark == "==":
                intent = text
            else:
                found.append((intent, read_line(f"{mark} {text}")))
    return found


def _marked_lines(path: Path) -> Iterator[tuple[str, str]]:
    for line in path.read_text(encoding="utf-8").splitlines():
        mark, _, text = line.strip().partition(" ")
        if mark and not mark.startswith("#"):
            yield mark, text.strip()
