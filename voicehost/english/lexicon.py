"""The word lists in `lists/`: entries between commas, related entries on one line, and # for comments."""

from functools import cache
from pathlib import Path

_LISTS = Path(__file__).with_name("lists")


def lines_of(name: str) -> list[str]:
    """An indented line continues the one before it."""
    text = (_LISTS / f"{name}.txt").read_text(encoding="utf-8").replace("\n  ", " ")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def entries_in(line: str) -> list[str]:
    return [entry.strip() for entry in line.split(",") if entry.strip()]


@cache
def first_of_its_line(name: str) -> dict[str, str]:
    """For a list of equivalents: each entry, with the one that stands for it."""
    return {entry: group[0] for group in map(entries_in, lines_of(name)) for entry in group}


@cache
def word_class(name: str) -> frozenset[str]:
    """One of the named classes in `classes.txt`."""
    line = next(line for line in lines_of("classes") if line.startswith(f"{name}:"))
    return frozenset(line.partition(":")[2].split())


@cache
def entries_under(name: str, heading: str) -> tuple[str, ...]:
    line = next(line for line in lines_of(name) if line.startswith(f"{heading}:"))
    return tuple(entries_in(line.partition(":")[2]))


@cache
def phrases_of(name: str, heading: str) -> frozenset[tuple[str, ...]]:
    """The words of each entry after "heading:" in a list, also as typed without their apostrophes."""
    phrases = list(entries_under(name, heading))
    careless = [phrase.replace("'", "") for phrase in phrases if " " in phrase or phrase.endswith("'s")]
    return frozenset(tuple(phrase.split()) for phrase in phrases + careless)
