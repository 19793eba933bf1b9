"""How many words the host says, and how often players must speak, for each question. About a minute.

    python -m benchmarks.wordiness [GAMES]

Whole games of normal length are typed into the real program, with the built-in cards, by a table that has never played.
Trivia is answered rightly 60% of the time, and couples match 55% of the time. Every word from the welcome to the result
counts, the questions' too.
"""

import json
import os
import subprocess
import sys
import tempfile
from random import Random

from benchmarks.tables import print_table

TEAMS = ["his-and-hers", "--team", "Guys:Al,Bo", "--team", "Girls:Cy,Di"]
COUPLES = ["he-and-she", "--couple", "Ann,Bob", "--couple", "Kim,Lee"]
ROWS = {
    "His and Hers": TEAMS,
    "He & She, two couples": COUPLES,
    "The same, brisk": [*COUPLES, "--pace", "brisk"],
    "The quiz, three players": ["quiz", "--player", "Ann", "--player", "Bob", "--player", "Kim"],
}
THINGS = ("the pub", "Paris", "chocolate", "a long bath", "football", "Christmas", "the kitchen", "a new car")


class Table:
    def __init__(self, seed: int, answers: dict[str, str]) -> None:
        self._chance, self._answers, self._first = Random(seed), answers, ""

    def reply(self, wait: dict, choices: list[str]) -> str:
        chance = self._chance
        if wait["for"] == "answer":
            return self._answers[wait["question"]] if chance.random() < 0.6 else "marzipan"
        if wait["for"] == "secret" and not wait["typing"]:
            return "ready"
        if wait["for"] not in ("secret", "guess", "reveal"):
            return chance.choice(wait["replies"])["text"] if wait["for"] != "confirm" else "yes"
        things, first = choices or THINGS, self._first
        said = first if first and chance.random() < 0.55 else chance.choice([each for each in things if each != first])
        self._first = "" if first else said
        return said


def measure(arguments: list[str], games: int) -> tuple[str, str]:
    command, words, utterances, questions = [sys.executable, "-m", "voicehost"], 0, 0, 0
    for seed in range(games):
        with tempfile.TemporaryDirectory() as home:
            options = {"env": {**os.environ, "VOICEHOST_HOME": home}, "text": True}
            rows = map(json.loads, subprocess.check_output([*command, "decks", "export"], **options).splitlines())
            table, choices = Table(seed, {row["question"]: row.get("answer") for row in rows}), []
            play = [*command, "play", *arguments, "--seed", str(seed), "--text", "--json"]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
            with subprocess.Popen(play, **pipes, **options) as host:
                for event in map(json.loads, host.stdout):
                    if event["event"] == "end":
                        break
                    if event["event"] == "say":
                        words += len(event["text"].split())
                    elif event["event"] == "question":
                        questions, choices = questions + 1, event.get("choices", [])
                    elif event["event"] == "wait":
                        utterances += 1
                        print(table.reply(event, choices), file=host.stdin, flush=True)
                host.communicate()
    return f"{words / questions:.1f}", f"{utterances / questions:.1f}"


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 4
    print_table(
        ("For each question", "The host's words", "Players' utterances"),
        ((name, *measure(arguments, count)) for name, arguments in ROWS.items()),
    )
