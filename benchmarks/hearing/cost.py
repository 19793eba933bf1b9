"""Processor time for a spoken reply through `voicehost judge`, beside the latest release.

python -m benchmarks.hearing.cost DATA_FOLDER WORK_FOLDER VOICE.onnx...
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.hearing.recordings import judged, recordings
from benchmarks.release import LATEST, ROOT, released
from benchmarks.tables import print_table

SAMPLE = 80


def seconds_a_reply(source: Path, cases: list[dict], ears: str) -> float:
    start_up, in_all = (judged(source, some, ears)[1] for some in (cases[:1], cases))
    return (in_all - start_up) / sum(1 + ("secret_audio" in case) for case in cases[1:])


def rows(made: dict[str, list[dict]], release: Path) -> Iterator[list[object]]:
    for source in (ROOT, release):
        judged(source, made["words"][:1], "both")  # for its bytecode
    for kind, ears in (("phrases", "both"), ("phrases", "vosk"), ("words", "both"), ("spoken", "both")):
        cases = [made[kind][at * len(made[kind]) // SAMPLE] for at in range(SAMPLE)]
        now, then = (seconds_a_reply(source, cases, ears) for source in (ROOT, release))
        yield [kind, ears, f"{now:.2f} s", f"{then:.2f} s", f"{now / then:.2f}"]


if __name__ == "__main__":
    with released(LATEST) as folder:
        print_table(
            ("Replies", "Ears", "Processor time", "Release", "Ratio"),
            rows(recordings(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:]), folder),
        )
