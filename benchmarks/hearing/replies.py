"""Recorded replies through `voicehost judge`, beside the latest release: the verdicts, and what they cost.

    python -m benchmarks.hearing.replies CASES.jsonl... [--ears KIND] [--every N] [--held-out SPEECH_FOLDER]

Each case has `group` and `right` besides the judge's own fields, as made by the scripts that come with the data.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.hearing.sounds import Studio
from benchmarks.release import LATEST, ROOT, released

VERDICTS = ("right", "unsure", "wrong", "none")


def judged(root: Path, cases: list[dict], options: list[str]) -> tuple[list[str], float]:
    """The verdicts, and the seconds of processor time."""
    lines = "".join(json.dumps(case) + "\n" for case in cases)
    command, before = [sys.executable, "-m", "voicehost", "judge", *options], sum(os.times()[2:4])
    with tempfile.TemporaryDirectory() as elsewhere:
        place = {"cwd": elsewhere, "env": {**os.environ, "PYTHONPATH": str(root)}}
        replies = subprocess.run(command, input=lines, stdout=subprocess.PIPE, text=True, check=True, **place).stdout
    return [json.loads(reply)["verdict"] for reply in replies.splitlines()], sum(os.times()[2:4]) - before


def report(name: str, root: Path, cases: list[dict], options: list[str]) -> float:
    start_up, (verdicts, seconds) = judged(root, cases[:1], options)[1], judged(root, cases, options)
    groups: dict[str, Counter[str]] = defaultdict(Counter)
    for case, verdict in zip(cases, verdicts, strict=True):
        groups[case["group"]][verdict] += 1
    for group, tally in sorted(groups.items()):
        shares = (f"{verdict} {tally[verdict] / tally.total():6.1%}" for verdict in VERDICTS)
        print(f"  {name:8}{group:16}{tally.total():4}", *shares, sep="   ", flush=True)
    return (seconds - start_up) / sum(1 + ("secret_audio" in case) for case in cases[1:])


def held_out(cases: list[dict], studio: Studio) -> list[dict]:
    """Recorded people's files are numbered as the speech folder lists them. Synthetic voices are all kept."""
    words = [clip for clip in studio.clips if clip.kind in ("number", "name", "word")]
    lists = {"child": studio.phrases, "adult": studio.phrases, "close": words, "room": words}
    numbered = ((lists.get(case["group"].split("/")[0]), Path(case["audio"]).stem.split("-")[0]) for case in cases)
    return [case for case, (clips, at) in zip(cases, numbered, strict=True) if not clips or clips[int(at)].is_held_out]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", type=Path, nargs="+")
    parser.add_argument("--ears", default="both")
    parser.add_argument("--every", type=int, default=1, help="use one recording in this many")
    parser.add_argument("--held-out", type=Path, metavar="SPEECH_FOLDER", help="leave out the speakers in the fit")
    args = parser.parse_args()
    with released(LATEST) as release:
        for path in args.cases:
            cases = [json.loads(line) for line in path.read_text().splitlines()]
            cases = held_out(cases, Studio(args.held_out)) if args.held_out else cases
            kept = set(list(dict.fromkeys(case["audio"] for case in cases))[:: args.every])
            # Vosk is quicker on a sound that it has just read, which no player's reply is.
            cases = sorted((case for case in cases if case["audio"] in kept), key=lambda case: case["group"][::-1])
            print(path)
            roots = {"now": ROOT, "release": release}
            now, then = (report(name, root, cases, ["--ears", args.ears]) for name, root in roots.items())
            print(f"  processor time for a reply: {now:.2f} s, or {now / then:.2f} of the release's {then:.2f} s")


if __name__ == "__main__":
    main()
