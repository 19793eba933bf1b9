"""How fairly spoken answers are judged, beside plain Vosk with WRatio.

    python -m benchmarks.hearing SPEECH_FOLDER [--every N] [--part held-out|tuning|all] [--ears KIND...] [--row NAME]

The folder holds clips.jsonl, the clips that it lists, noise/ and rooms/. flite speaks the markers and hard names.
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.hearing.cases import Case, hard_names, recorded_answers
from benchmarks.hearing.hosts import IDLE, MARKED, YES_OR_NO, Baseline, Host
from benchmarks.hearing.sounds import VOICES, Studio, as_samples, joined, levelled, synthetic
from voicehost.audio.samples import RATE
from voicehost.core.readings import Answers, Given, Menu, Request

COLUMNS = (
    ("right: accepted", "right", ("right",)),
    ("lost", "right", ("wrong", "none")),
    ("wrong: accepted", "wrong", ("right",)),
    ("unsure", "wrong", ("unsure",)),
    ("near: accepted", "near", ("right",)),
)
BROKEN_OFF = (
    ("final answer", "Paris"),
    ("our answer is", "a giraffe"),
    ("final answer, nineteen", "sixty six"),
    ("final answer, the", "Beatles"),
    ("final answer, two hundred", "and six"),
    ("final answer, I think it's", "Lisbon"),
    ("final answer, salt and", "vinegar"),
    ("final answer, Bosnia", "and Herzegovina"),
)
WORST, FEWEST_CLIPS = 3, 10


def print_verdicts(cases: list[Case], judges: dict[str, Baseline | Host]) -> None:
    tallies: dict[tuple[str, str], Counter[tuple[str, str]]] = defaultdict(Counter)
    speakers: dict[str, dict[str, Counter[tuple[str, str]]]] = defaultdict(lambda: defaultdict(Counter))
    for case in cases:
        for name, judge in judges.items():
            verdicts = judge.verdicts(case).items()
            tallies[case.row, name].update(verdicts)
            if case.row in ("people, close", "people, room"):
                speakers[name][case.speaker].update(verdicts)
    for name, each in speakers.items():
        regulars = [tally for tally in each.values() if _count(tally, "right") >= FEWEST_CLIPS]
        worst = sorted(regulars, key=lambda tally: tally["right", "right"] / _count(tally, "right"))[:WORST]
        tallies[f"worst {WORST} speakers", name] = sum(worst, Counter())
    print(f"{'':22}{'':10}{'sounds':>7}" + "".join(f"{title:>17}" for title, _, _ in COLUMNS))
    for (row, name), tally in sorted(tallies.items()):
        shares = [_share(tally, label, verdicts) for _, label, verdicts in COLUMNS]
        print(f"{row:22}{name:10}{_count(tally, 'right'):7}" + "".join(f"{share:>17}" for share in shares), flush=True)


def _count(tally: Counter[tuple[str, str]], label: str) -> int:
    return sum(count for (counted, _), count in tally.items() if counted == label)


def _share(tally: Counter[tuple[str, str]], label: str, verdicts: tuple[str, ...]) -> str:
    total = _count(tally, label)
    return f"{sum(tally[label, verdict] for verdict in verdicts) / total:.1%}" if total else "-"


def commands_and_talk(studio: Studio, host: Host, wanted: set[bool], every: int) -> Iterator[str]:
    clips = [clip for clip in studio.clips if clip.is_held_out in wanted]
    for where in ("close", "room"):
        for words, menu in ((("yes", "no"), YES_OR_NO), (("help", "repeat"), MARKED)):
            said = [clip for clip in clips if clip.text in words][::every]
            readings = [host.hear(studio.place(clip.sound, where), menu) for clip in said]
            heard = [reading.command.name if isinstance(reading, Request) else None for reading in readings]
            right, missed = sum(name == clip.text for name, clip in zip(heard, said, strict=True)), heard.count(None)
            mistaken = len(said) - right - missed
            yield f"{' and '.join(words)}, {where}: {right} heard, {missed} missed, {mistaken} mistaken"
    talk = [studio.place(clip.sound, "close") for clip in clips if clip.kind == "chatter"][::every]
    talk += [as_samples(levelled(meeting)) for meeting in studio.meetings[::every]]
    seconds = sum(map(len, talk)) / RATE
    for name, menu in (("marked", MARKED), ("idle", IDLE)):
        began = time.process_time()
        taken = sum(host.hear(sound, menu) is not None for sound in talk)
        cost = (time.process_time() - began) / seconds
        yield f"{seconds:.0f} s of chatter and meetings, {name}: {taken} answers or commands, {cost:.2f} of a core"


def pauses(studio: Studio, host: Host) -> str:
    whole = []
    for first, rest in BROKEN_OFF:
        answer = f"{first} {rest}".replace("final answer", "").replace("our answer is", "").strip(", ")
        menu = Menu(MARKED.commands, Answers.MARKED, likely=(answer,) if "Bosnia" in answer else ("zebra",))
        for voice in VOICES:
            speech = joined(synthetic(first, voice), 0.5, synthetic(rest, voice))
            reading = host.hear(studio.place(speech, "close"), menu)
            whole.append(isinstance(reading, Given) and host.heard_at > 0.5 + len(speech) / RATE)
    return f"a pause of 0.5 s in an unfinished phrase: {whole.count(False)} of {len(whole)} cut short"


def quiet_room(host: Host) -> str:
    hush = as_samples(np.random.default_rng(0).normal(0, 1e-3, 60 * RATE))
    began = time.process_time()
    host.hear(hush, MARKED)
    return f"a quiet room: {(time.process_time() - began) / 60:.3f} of a core"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("speech", type=Path)
    parser.add_argument("--every", type=int, default=1, help="use one clip in this many")
    parser.add_argument("--part", choices=("held-out", "tuning", "all"), default="held-out")
    parser.add_argument("--ears", nargs="+", choices=("vosk", "whisper", "both"), default=["both"])
    parser.add_argument("--row", default="", help="only the verdicts in rows whose names hold this")
    args = parser.parse_args()
    studio = Studio(args.speech)
    wanted = {"held-out": {True}, "tuning": {False}, "all": {True, False}}[args.part]
    cases = [*recorded_answers(studio, args.every), *hard_names(studio, args.every)]
    hosts = {kind: Host(kind) for kind in args.ears}
    held = Counter(case.speaker for case in cases if case.is_held_out in wanted and case.row == "people, room")
    print(f"{held.total()} clips by {len(held)} people, of whom one gives {max(held.values())}")
    cases = [case for case in cases if case.is_held_out in wanted and args.row in case.row]
    print_verdicts(cases, {"baseline": Baseline(), **hosts})
    if args.row:
        return
    for kind, host in hosts.items():
        print(f'\n{kind}\n  "Is that your answer?" would follow {host.checks} of {host.answers} unmarked answers')
        for line in commands_and_talk(studio, host, wanted, args.every):
            print(f"  {line}", flush=True)
        print(f"  {pauses(studio, host)}\n  {quiet_room(host)}")


if __name__ == "__main__":
    main()
