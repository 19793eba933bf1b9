"""Refit a recogniser's thresholds from recordings.

    python -m scripts.refit SPEECH_FOLDER [--ears vosk|whisper|both] [--every N] [--only NAME...] [--write]

It plays the tuning half of the hearing benchmark to the real ears and judge, with each threshold a step higher and a
step lower, and prints the change that would cost least. --write makes that change: run it until none is left.
"""

import argparse
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from benchmarks.hearing.cases import Case, hard_names, recorded_answers
from benchmarks.hearing.hosts import Host
from benchmarks.hearing.sounds import VOICES, Clip, Studio, synthetic
from voicehost.core.readings import Answers, Menu, Request
from voicehost.dialogue.commands import EVERYWHERE, NO, PASS, YES

Trial = Callable[[Host], float]  # plays one sound, and gives the cost of what came of it

# By what the card was, and the verdict.
COSTS = {
    "right": {"right": 0, "unsure": 1, "none": 2, "wrong": 4},
    "near": {"right": 6, "unsure": 0.5, "none": 1, "wrong": 0},
    "wrong": {"right": 10, "unsure": 1, "none": 1, "wrong": 0},
}
MISSED_COMMAND, FALSE_COMMAND = 2, 6
LEAST_GAIN = 4  # less is as likely to be chance
STEP, LEAST_STEP = 0.15, 0.1
ASKED, MARKED, QUICK = (
    Menu((*EVERYWHERE, YES, NO)),
    Menu((*EVERYWHERE, PASS), Answers.MARKED),
    Menu((*EVERYWHERE, PASS), Answers.QUICK),
)


def trials(studio: Studio, every: int) -> Iterator[Trial]:
    for case in (*recorded_answers(studio, every), *hard_names(studio, every)):
        if not case.is_held_out:
            yield partial(cost_of_answer, case)
    spoken = [clip for clip in studio.clips if not clip.is_held_out and clip.kind in ("command", "chatter")]
    for clip in spoken[::every]:
        yield partial(cost_of_clip, studio, clip)
    for number, command in list(enumerate(QUICK.commands))[::every]:
        sound = studio.place(synthetic(command.wordings[0], VOICES[number % len(VOICES)]), "room")
        yield lambda host, sound=sound, name=command.name: cost_of_command(host.hear(sound, QUICK), name)


def cost_of_answer(case: Case, host: Host) -> float:
    return sum(COSTS[label][verdict] for label, verdict in host.verdicts(case).items())


def cost_of_clip(studio: Studio, clip: Clip, host: Host) -> float:
    menu = MARKED if clip.kind == "chatter" else ASKED
    wanted = next((command.name for command in menu.commands if clip.text in command.wordings), None)
    return cost_of_command(host.hear(studio.place(clip.sound, "room"), menu), wanted)


def cost_of_command(reading: object, wanted: str | None) -> float:
    heard = reading.command.name if isinstance(reading, Request) else reading and "an answer"
    return 0 if heard == wanted else MISSED_COMMAND if heard is None else FALSE_COMMAND


class Watched:
    """Thresholds that note which of them are read, since a trial need not be played again for the others."""

    def __init__(self, thresholds: object) -> None:
        self._thresholds, self.read = thresholds, set[str]()

    def __getattr__(self, name: str) -> object:
        self.read.add(name)
        method = vars(type(self._thresholds)).get(name)
        return partial(method, self) if callable(method) else getattr(self._thresholds, name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("speech", type=Path)
    parser.add_argument("--ears", choices=("vosk", "whisper", "both"), default="vosk")
    parser.add_argument("--every", type=int, default=1, help="use one sound in this many")
    parser.add_argument("--only", nargs="+", metavar="NAME", help="the thresholds to try")
    parser.add_argument("--write", action="store_true")
    args = parser.parse_args()
    host = Host(args.ears)
    present = host.tuned.thresholds
    values = {name: value for name, value in asdict(present).items() if not args.only or name in args.only}
    if unknown := set(args.only or ()) - set(values):
        sys.exit(f"There is no threshold called {unknown.pop()}. Choose from: {', '.join(asdict(present))}")
    steps = {name: max(STEP * abs(value), LEAST_STEP) for name, value in values.items()}
    gains = {(name, round(value + way * steps[name], 2)): 0.0 for name, value in values.items() for way in (-1, 1)}
    total = 0.0
    for trial in trials(Studio(args.speech), args.every):
        host.tuned.thresholds = watched = Watched(present)
        cost = trial(host)
        total += cost
        for name, value in gains:
            if name in watched.read:
                host.tuned.thresholds = replace(present, **{name: value})
                gains[name, value] += cost - trial(host)
    ranked = sorted(gains.items(), key=lambda each: -each[1])
    print(f"The present thresholds cost {total:g}.")
    for (name, value), gain in ranked:
        print(f"{name:34}{values[name]:8g} ->{value:8g}  saves {gain:g}")
    (name, value), gain = ranked[0]
    if args.write and gain >= LEAST_GAIN:
        recogniser = "vosk" if args.ears == "vosk" else "whisper"
        path = Path(__file__).parents[1] / "voicehost" / "hearing" / recogniser / "thresholds.py"
        path.write_text(re.sub(rf"\b{name}=[-\d.]+", f"{name}={value}", path.read_text()))
        print(f"Wrote {name}={value} to {path}.")


if __name__ == "__main__":
    main()
