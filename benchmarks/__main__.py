"""Run the benchmarks, and print the tables of docs/figures.md. Linux only, after scripts/test has set it up.

    python -m benchmarks DATA_FOLDER VOICE.onnx... [--only PART]...

The folder holds judge/, people/, prompts/, speech/, talk/ and tools/. The voices are Piper's.
Those that count run side by side. Those that time then run alone, so keep the machine quiet.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.release import ROOT
from tests import models
from voicehost.core.cores import usable_cores


def parts(data: Path, voices: list[Path], cases: Path) -> tuple[dict[str, list[object]], dict[str, list[object]]]:
    """Those that count, longest first, and those that time."""
    speech = data / "speech"
    counting = {
        "replies": ["hearing.replies", data, cases, *voices],
        "understanding": ["understanding", data],
        "hard-cases": ["hearing.hard_cases", speech],
        "pauses": ["hearing.pauses"],
        "interrupting": ["hearing.interrupting", speech],
        "wordiness": ["wordiness"],
        "power-cuts": ["power_cuts"],
        "soak": ["soak"],
    }
    timing = {"cost": ["hearing.cost", data, cases, *voices], "ways-in": ["ways_in", data], "speed": ["speed"]}
    return counting, timing


def run(name: str, words: list[object]) -> bool:
    module, *arguments = map(str, words)
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as home:
        own = {"VOICEHOST_HOME": home, "VOICEHOST_MODELS": str(models.FOLDER), "VOICEHOST_STICKS": ""}
        own["PYTHONDONTWRITEBYTECODE"] = ""  # an installed copy has its bytecode
        command = [sys.executable, "-m", f"benchmarks.{module}", *arguments]
        done = subprocess.run(command, cwd=ROOT, env=os.environ | own, stdout=subprocess.PIPE, text=True)
    minutes = (time.monotonic() - began) / 60
    print(f"## {name} ({minutes:.1f} minutes{', FAILED' * bool(done.returncode)})\n\n{done.stdout}", flush=True)
    return done.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("voices", type=Path, nargs="+")
    parser.add_argument("--only", action="append", choices=[name for kind in parts(ROOT, [], ROOT) for name in kind])
    args = parser.parse_args()
    models.fetch_all()
    passed = []
    with tempfile.TemporaryDirectory() as cases:
        kinds = parts(args.data.resolve(), [voice.resolve() for voice in args.voices], Path(cases))
        for kind, at_once in zip(kinds, (usable_cores(), 1), strict=True):
            chosen = {name: words for name, words in kind.items() if name in (args.only or kind)}
            with ThreadPoolExecutor(at_once) as pool:
                passed += pool.map(run, chosen, chosen.values())
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
