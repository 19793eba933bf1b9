"""How well a command is followed that has a few examples and no training."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from benchmarks.release import ROOT
from tests.table import trivia
from voicehost.core.commands import Command, Heeded
from voicehost.core.readings import Given, Request
from voicehost.understanding.understand import understand

_EXAMPLES_IN_FIVE = 2  # of each new command's lines. The rest are then said.


def new_commands() -> Counter[str]:
    """The fate of each line at a trivia question. "Mistaken" is judged, or obeyed, with no such command on offer."""
    kinds = dict(_unseen())
    added = {
        name: Command(name, (name,), heeded=Heeded.EVERYWHERE, meanings=(tuple(_part(lines, as_examples=True)),))
        for name, lines in kinds.items()
    }
    plain = replace(trivia(lean=False, quick_answers=True).menu, typed=True, question="Which river runs through Rome?")
    offering, tally = replace(plain, commands=(*plain.commands, *added.values())), Counter()
    for name, lines in kinds.items():
        for line in _part(lines, as_examples=False):
            reading, without = (understand(line, menu).reading for menu in (offering, plain))
            tally["all"] += 1
            if isinstance(reading, Request) and reading.command == added[name]:
                tally["asked" if reading.doubtful else "followed"] += 1
            is_taken = isinstance(without, Given) or (
                isinstance(without, Request) and without.command in plain.commands
            )
            tally["mistaken"] += is_taken and not without.doubtful
    return tally


def _part(lines: list[str], *, as_examples: bool) -> list[str]:
    return [line for at, line in enumerate(lines) if (at % 5 < _EXAMPLES_IN_FIVE) == as_examples]


def _unseen() -> Iterator[tuple[str, list[str]]]:
    for block in (ROOT / "benchmarks/understanding/unseen.txt").read_text(encoding="utf-8").split("\n== ")[1:]:
        name, *lines = block.splitlines()
        yield name, [line for line in lines if line]
