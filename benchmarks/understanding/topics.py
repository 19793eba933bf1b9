"""How often a request for a topic is followed, and how often other words are taken for one. About a minute.

    python -m benchmarks.understanding.topics [--show]

`--show` prints the failures among the lines that may be tuned on.
"""

import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from benchmarks.release import ROOT
from tests.table import Evening, quiz_setup
from voicehost.core.readings import Menu, Request
from voicehost.core.setup import Side
from voicehost.core.wishes import Wish
from voicehost.english.plain import plain_words
from voicehost.english.topics import topics_named, usual_topics
from voicehost.judge.judge import Judge
from voicehost.understanding.understand import understand

EXAMPLES = ROOT / "models/replies/examples"
PLAYERS = ("Ann", "Bob", "Ollie")
QUESTION = "Which river runs through Rome?"


def menus() -> dict[str, Menu]:
    with tempfile.TemporaryDirectory() as home:
        lobby = Evening.greeted(Path(home), judge=Judge())
        lobby.say("quiz", ", ".join(PLAYERS), "done")
        setup = quiz_setup(sides=tuple(Side.of([name]) for name in PLAYERS))
        game = Evening.opened(Path(home), setup, judge=Judge())
    playing = replace(game.menu, question=QUESTION, likely=(), choices=())
    return {
        "set-up, aloud": lobby.menu,
        "at a question, aloud": playing,
        "at a question, typed": replace(playing, typed=True),
        "at a question, lean": replace(playing, lean=True),
    }


def fate(line: str, menu: Menu, expected: str) -> str:
    reading = understand(line, menu).reading
    if not isinstance(reading, Request):
        return "missed"
    command = reading.command
    wishes = reading.wishes or [Wish(command.value, command.name == "topic")]
    found = " ".join(f"{'-+'[each.wanted]}{each.topic}{f'@{reading.old}' * bool(reading.old)}" for each in wishes)
    if found != (expected.removesuffix("@Ann") if "me" in line.split() else expected):
        return "asked amiss" if reading.doubtful else "mistaken"
    return "asked" if reading.doubtful else "followed"


def other_words() -> Iterator[tuple[str, str]]:
    """The answers and talk among the reply model's examples that name a topic, each with its question."""
    for path in sorted((*EXAMPLES.glob("trivia-*.txt"), *EXAMPLES.glob("partners-*.txt"))):
        question = QUESTION
        for line in path.read_text(encoding="utf-8").splitlines():
            mark, _, text = line.replace("[", "").replace("]", "").partition(" ")
            if mark == "Q:":
                question = text.partition("|")[0].strip()
            elif mark in ("+", "-", "t:", "s:", "g:") and topics_named(plain_words(text), tuple(usual_topics())):
                yield question, text


def taken_for_a_topic(question: str, line: str, menu: Menu) -> str:
    reading = understand(line, replace(menu, question=question)).reading
    if not (isinstance(reading, Request) and reading.command.name in ("topic", "no topic")):
        return "left alone"
    return "asked" if reading.doubtful else "taken"


def cases_in(name: str) -> list[list[str]]:
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [line.split(" = ") for line in lines if not line.startswith("#")]


def main() -> None:
    cases, fresh, places = cases_in("topics.txt"), cases_in("topics-fresh.txt"), menus()
    for name, menu in places.items():
        for part, some in (("tuned on", cases[::2]), ("held out", cases[1::2]), ("fresh", fresh)):
            fates = {line: fate(line, menu, expected) for line, expected in some}
            print(f"{name}, {part}: {dict(Counter(fates.values()).most_common())}")
            if "--show" in sys.argv and part == "tuned on":
                print(*(f"    {end}: {line}" for line, end in fates.items() if end != "followed"), sep="\n")
        if menu.question == QUESTION:
            tally = Counter(taken_for_a_topic(*each, menu) for each in other_words())
            print(f"{name}, answers and talk: {dict(tally.most_common())}")


if __name__ == "__main__":
    main()
