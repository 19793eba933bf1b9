"""Plays typed games through the command line, many to a process.

Each line in is a game, and each line out the events that followed its last typed line.
"""

import contextlib
import csv
import io
import json
import os
import sys
import tempfile
from pathlib import Path

from voicehost.cli.main import main


def play(game: dict, folder: Path) -> list[dict]:
    os.environ["VOICEHOST_HOME"] = str(folder)
    with (folder / "deck.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(game["deck"])
    (folder / "typed").write_text("".join(f"{line}\n" for line in game["lines"]), encoding="utf-8")
    with (folder / "typed").open() as sys.stdin, contextlib.redirect_stdout(io.StringIO()) as printed:
        main(["play", *game["arguments"], "--deck", str(folder / "deck.csv"), "--seed", "1", "--text", "--json"])
    events = [json.loads(line) for line in printed.getvalue().splitlines()]
    waits = [at for at, event in enumerate(events) if event["event"] in ("wait", "end")]
    return events[waits[len(game["lines"]) - 1] : waits[-1] + 1]


if __name__ == "__main__":
    for line in sys.stdin.readlines():
        with tempfile.TemporaryDirectory() as home:
            print(json.dumps(play(json.loads(line), Path(home))), flush=True)
