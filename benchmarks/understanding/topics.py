"""How often a request for a topic, said at a question, is followed."""

import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

from tests.table import Evening, quiz_setup
from voicehost.core.readings import Menu, Request
from voicehost.core.setup import Side
from voicehost.core.wishes import Wish
from voicehost.judge.judge import Judge
from voicehost.understanding.understand import understand

PLAYERS = ("Ann", "Bob", "Ollie")
QUESTION = "Which river runs through Rome?"


def fates(*, lean: bool) -> Counter[str]:
    with tempfile.TemporaryDirectory() as home:
        setup = quiz_setup(sides=tuple(Side.of([name]) for name in PLAYERS))
        game = Evening.opened(Path(home), setup, judge=Judge())
    menu = replace(game.menu, question=QUESTION, likely=(), choices=(), lean=lean)
    lines = Path(__file__).with_name("topics.txt").read_text(encoding="utf-8").splitlines()
    cases = [line.split(" = ") for line in lines if not line.startswith("#")]
    return Counter([_fate(line, menu, expected) for line, expected in cases] + ["all"] * len(cases))


def _fate(line: str, menu: Menu, expected: str) -> str:
    reading = understand(line, menu).reading
    if not isinstance(reading, Request):
        return "missed"
    command = reading.command
    wishes = reading.wishes or [Wish(command.value, command.name == "topic")]
    found = " ".join(f"{'-+'[each.wanted]}{each.topic}{f'@{reading.old}' * bool(reading.old)}" for each in wishes)
    if found != (expected.removesuffix("@Ann") if "me" in line.split() else expected):
        return "asked amiss" if reading.doubtful else "mistaken"
    return "asked" if reading.doubtful else "followed"
