"""Each input past its limit, and each way of losing the output, with memory and processor time capped."""

import json
import os
import re
import resource
import subprocess
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tests.program import TEAMS, VOICEHOST, events_of, run
from tests.table import trivia
from voicehost.core.inputs import Typed
from voicehost.core.setup import Side
from voicehost.running.inbox import MOST_WAITING

CASE = {"question": "Which city?", "answers": ["Paris"], "said": "Paris"}
TYPED = [*TEAMS, "--text", "--lean", "--json"]


def capped(megabytes=150):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

    return {"preexec_fn": cap, "env": {**os.environ, "OPENBLAS_NUM_THREADS": "1"}}


def test_the_judge_refuses_what_is_too_big_and_goes_on(tmp_path):
    soundfile.write(tmp_path / "long.flac", np.zeros(601 * 8000, np.int16), 8000)
    soundfile.write(tmp_path / "fast.wav", np.zeros(100, np.int16), 2_000_000)
    os.mkfifo(tmp_path / "pipe.wav")
    refused = {
        "100,000 bytes": {"said": "la " * 30_000_000},
        "2,000 characters": {"said": "la " * 1000},
        "200 entries": {"not": ["Lyon"] * 201},
        "10 minutes": {"said": None, "audio": str(tmp_path / "long.flac")},
        "192 kHz": {"said": None, "audio": str(tmp_path / "fast.wav")},
        "not a file": {"said": None, "audio": str(tmp_path / "pipe.wav")},
    }
    largest = {"said": "la " * 660, "answers": [f"word {n}" for n in range(200)]}
    lines = "".join(json.dumps(CASE | case) + "\n" for case in (*refused.values(), largest, {}))
    *errors, large, last = events_of(run("judge", "--lean", typed=lines, **capped()))
    assert [limit in reply["error"] for limit, reply in zip(refused, errors, strict=True)] == [True] * len(refused)
    assert ("verdict" in large, last["verdict"]) == (True, "right")


def test_a_typed_line_that_is_too_long_is_refused_aloud_and_costs_nothing():
    events = events_of(run(*TYPED, typed="x" * 200_000_000 + "\n", **capped()))
    assert sum("too long" in event.get("text", "") for event in events) == 1
    assert [event["event"] for event in events if event["event"] in ("wait", "verdict")] == ["wait", "wait"]


def test_an_endless_pipe_is_made_to_wait():
    with (
        subprocess.Popen(["yes", "score"], stdout=subprocess.PIPE) as endless,
        subprocess.Popen([*VOICEHOST, *TYPED], stdin=endless.stdout, stdout=subprocess.PIPE, **capped()) as game,
    ):
        waits = (line for line in game.stdout if b'"wait"' in line)
        assert all(next(waits) for _ in range(3 * MOST_WAITING))
        written = int(re.search(r"wchar: (\d+)", Path(f"/proc/{endless.pid}/io").read_text())[1])
        game.kill()
        endless.kill()
    assert written < 200_000  # a full pipe, and what the host has got through


def test_a_team_has_a_limit():
    names = [f"Player {number}" for number in range(1000)]
    result = run("play", "his-and-hers", "--team", ",".join(names), "--team", "Cy,Di", "--text", **capped())
    assert (result.returncode, "at most 50 players" in result.stderr) == (1, True)
    game = trivia(sides=(Side("Guys", tuple(names[:50])), Side("Girls", ("Cy", "Di"))))
    assert "room for 50" in game.take(Typed("Zoe joins Guys"))


@pytest.mark.parametrize(("redirection", "cause"), [(">&-", "output is closed"), (">/dev/full", "no room")])
@pytest.mark.parametrize("command", [["decks", "list"], TYPED])
def test_output_that_cannot_be_written_is_named_and_no_game_is_claimed(command, redirection, cause):
    line = ["sh", "-c", f'"$@" {redirection} </dev/null', "sh", *VOICEHOST, *command]
    result = subprocess.run(line, capture_output=True, text=True, check=False)
    assert (result.returncode, cause in result.stderr, len(result.stderr.splitlines())) == (1, True, 1)


def test_why_a_game_could_not_start_is_kept(home):
    assert run(*TYPED, "--deck", "absent.csv").returncode == 1
    assert "absent.csv" in (home / "errors.log").read_text()
