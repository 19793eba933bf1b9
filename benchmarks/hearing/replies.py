"""The verdicts on replies in a room: python -m benchmarks.hearing.replies DATA_FOLDER WORK_FOLDER VOICE.onnx..."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks.hearing.recordings import judged, recordings
from benchmarks.release import ROOT
from benchmarks.tables import print_table, shares


def rows(made: dict[str, list[dict]]) -> Iterator[list[object]]:
    for kind, ears in (
        ("phrases", "both"),
        ("phrases", "vosk"),
        ("words", "both"),
        ("words", "vosk"),
        ("spoken", "both"),
    ):
        tallies: dict[str, Counter[object]] = defaultdict(Counter)
        for case, verdict in zip(made[kind], judged(ROOT, made[kind], ears)[0], strict=True):
            row = case["group"].split("/")[0] if kind == "spoken" else kind
            tallies[row].update([case["right"], verdict, (case["right"], verdict)])
        for row, tally in tallies.items():
            right, wrong, lost = tally[True], tally[False], tally[True, "wrong"] + tally[True, "none"]
            verdicts = shares((tally[True, "right"], right), (lost, right), (tally[False, "right"], wrong))
            yield [row, ears, f"{right} / {wrong}", verdicts, shares((tally["unsure"], right + wrong))]


if __name__ == "__main__":
    print_table(
        ("Replies", "Ears", "Right / wrong", "Right accepted / lost / wrong accepted", "Undecided"),
        rows(recordings(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])),
    )
