"""Replies in a room, as cases for `voicehost judge`. The data's own scripts make them."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.hearing.sounds import Studio


def recordings(data: Path, folder: Path, voices: list[str]) -> dict[str, list[dict]]:
    """Without the recorded speakers that are in the fit. What `folder` already has is not made again."""
    speech = data / "speech"
    studio = Studio(speech)
    words = [clip for clip in studio.clips if clip.kind in ("number", "name", "word")]
    made = {}
    for kind, script, arguments, clips in (
        ("phrases", "phrase_cases.py", [speech, folder / "phrases"], studio.phrases),
        ("words", "speech_cases.py", [speech, folder / "words"], words),
        ("spoken", "spoken_cases.py", [data / "talk", speech, folder / "spoken", *voices], None),
    ):
        if not (listed := folder / kind / "cases.jsonl").exists():
            subprocess.run([sys.executable, data / "tools" / script, *arguments], check=True)
        cases = [json.loads(line) for line in listed.read_text().splitlines()]
        cases = [case for case in cases if not clips or clips[_number(case)].is_held_out]
        # Vosk is quicker on a sound that it has just read, which no player's reply is.
        made[kind] = sorted(cases, key=lambda case: case["group"][::-1])
    made["words"] = [case for case in made["words"] if case["group"] in ("room/right", "room/near")]
    return made


def judged(source: Path, cases: list[dict], ears: str) -> tuple[list[str], float]:
    """The verdicts, and the seconds of processor time."""
    lines = "".join(json.dumps(case) + "\n" for case in cases)
    command, before = [sys.executable, "-m", "voicehost", "judge", "--ears", ears], sum(os.times()[2:4])
    with tempfile.TemporaryDirectory() as elsewhere:
        place = {"cwd": elsewhere, "env": {**os.environ, "PYTHONPATH": str(source)}}
        replies = subprocess.run(command, input=lines, stdout=subprocess.PIPE, text=True, check=True, **place).stdout
    return [json.loads(reply)["verdict"] for reply in replies.splitlines()], sum(os.times()[2:4]) - before


def _number(case: dict) -> int:
    """Files are numbered as the speech folder lists their clips."""
    return int(Path(case["audio"]).stem.split("-")[0])
