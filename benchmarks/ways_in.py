"""How long each typed or tapped way in takes, on small and large inputs, beside the latest release.

python -m benchmarks.ways_in DATA_FOLDER
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.decks.writing import SUFFIXES, write_quiz
from benchmarks.release import LATEST, ROOT, released
from benchmarks.tables import print_table
from tests.program import VOICEHOST, Program
from tests.screen.visitors import TABLET, Visitor
from voicehost.english.names import first_names

REPLIES, TAPS, LAUNCHES = 60, 10, 3
_TAP = """async () => {
    const shown = () => document.querySelector(".latest").textContent, before = shown(), began = performance.now();
    [...document.querySelectorAll("button")].find((button) => button.textContent.trim() === "Pass").click();
    do await new Promise(requestAnimationFrame); while (shown() === before && performance.now() - began < 9000);
    if (shown() === before) throw new Error("the tap changed nothing");
    return (performance.now() - began) / 1000;
}"""


@dataclass(frozen=True)
class Size:
    questions: int
    team: int
    moves: int
    answers: int  # that a card for `judge` accepts


SMALL, LARGE = Size(40, 2, 4, 1), Size(16_000, 50, 400, 200)


def timed(job: Callable[[], object]) -> float:
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


class Trial:
    """One version of voicehost, at one size."""

    def __init__(self, source: Path, size: Size, decks: Path, talk: list[dict]) -> None:
        self._source, self._size, self._decks, self._talk = source, size, decks, talk
        names = [name.capitalize() for name in first_names()]
        teams = f"Guys:{','.join(names[: size.team])}", f"Girls:{','.join(names[-size.team :])}"
        self._game = ["play", "his-and-hers", "--team", teams[0], "--team", teams[1], "--seed", "1", "--text"]

    def figures(self) -> Iterator[tuple[str, float]]:
        yield "Launch with the built-in decks", self._launch(*self._game)
        self._game += ["--deck", self._deck(".csv")]
        yield "Launch with a deck", self._launch(*self._game)
        first, *rest = self._typed_replies()
        yield "The first typed reply", first
        yield "A typed reply", median(rest)
        yield "The slowest typed reply", max(rest)
        yield "A tap on the table's page", median(self._taps())
        yield "Resuming", self._resuming()
        first, *rest = self._judging()
        yield "`judge`, from launch to its first verdict", first
        yield "`judge`, each later verdict", median(rest)
        for suffix in SUFFIXES:
            yield f"`decks check`, {suffix}", self._check(self._deck(suffix))

    def _deck(self, suffix: str) -> Path:
        path = self._decks / f"{self._size.questions}{suffix}"
        return path if path.exists() else write_quiz(path, self._size.questions)

    @contextmanager
    def _new_home(self) -> Iterator[dict]:
        with tempfile.TemporaryDirectory() as home:
            yield {"cwd": self._source, "env": os.environ | {"VOICEHOST_HOME": home}}

    def _launch(self, *arguments: object) -> float:
        seconds = []
        for _ in range(LAUNCHES):
            with self._new_home() as place:
                seconds.append(_until_it_listens(arguments, place))
        return median(seconds)

    def _typed_replies(self) -> list[float]:
        with self._new_home() as place, Program(*self._game, **place) as game:
            game.next()
            time.sleep(1)  # reading the question
            return [timed(partial(game.reply, case["said"])) for case in self._talk]

    def _taps(self) -> Iterator[float]:
        with self._new_home() as place, Program(*self._game, "--screen", **place) as game, sync_playwright() as driver:
            browser = driver.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
            table = Visitor(browser, game.next("screen")["url"], TABLET)
            for _ in range(TAPS):
                table.wait_until_shown(game.next())
                table.page.wait_for_timeout(900)  # or the page takes it for a double tap
                yield table.page.evaluate(_TAP)

    def _resuming(self) -> float:
        with self._new_home() as place:
            moves = b"pass\n" * self._size.moves
            subprocess.run([*VOICEHOST, *self._game], input=moves, stdout=subprocess.DEVNULL, check=True, **place)
            return median(_until_it_listens(("play", "--resume", "--text"), place) for _ in range(LAUNCHES))

    def _judging(self) -> Iterator[float]:
        others = [case["answers"][0] for case in self._talk] * self._size.answers
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with self._new_home() as place, subprocess.Popen([*VOICEHOST, "judge"], **pipes, **place) as judge:
            for case in self._talk:
                answers = [case["answers"][0], *(f"{other} {n}" for n, other in enumerate(others))]
                began = time.perf_counter()
                print(json.dumps(case | {"answers": answers[: self._size.answers]}), file=judge.stdin, flush=True)
                assert "verdict" in json.loads(judge.stdout.readline())
                yield time.perf_counter() - began

    def _check(self, deck: Path) -> float:
        with self._new_home() as place:
            began = time.perf_counter()
            checked = subprocess.run([*VOICEHOST, "decks", "check", deck], capture_output=True, **place)
        return time.perf_counter() - began if checked.returncode == 0 else float("nan")


def _until_it_listens(arguments: tuple[object, ...], place: dict) -> float:
    began = time.perf_counter()
    with Program(*arguments, **place) as game:
        game.next()
        return time.perf_counter() - began


def _in_words(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms" if seconds < 0.2 else f"{seconds:.2f} s" if seconds > 0 else "refused"


def main(data: Path) -> None:
    talk = [json.loads(line) for line in (data / "talk/trivia.jsonl").read_text().splitlines()][1::5][:REPLIES]
    with released(LATEST) as release, tempfile.TemporaryDirectory() as decks:
        trials = [Trial(source, size, Path(decks), talk) for size in (SMALL, LARGE) for source in (ROOT, release)]
        print_table(
            ("Way in", "Small", "Release", "Large", "Release"),
            (
                [row[0][0], *(_in_words(seconds) for _, seconds in row)]
                for row in zip(*(trial.figures() for trial in trials), strict=True)
            ),
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
