"""How well people's own words are understood and judged.

    python -m benchmarks.understanding DATA_FOLDER [--half odd|even] [--lean] [--only PART] [--failures]

The folder holds talk/, judge/, people/, prompts/ and tools/. Remarks and requests are typed into real games, and
answers go through `voicehost judge`.
"""

import argparse
import json
import runpy
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from benchmarks.tables import print_table
from benchmarks.understanding import games, topics

PARTS = ("prompts", "people", "talk", "topics")
Figure = tuple[str, int, str]  # a measure, its number of cases, and its value


def share(measure: str, part: int, whole: int) -> Figure:
    return measure, whole, f"{part / max(whole, 1):.1%}"


class Scorer:
    def __init__(self, args: argparse.Namespace) -> None:
        self._args = args
        self._lean = ["--lean"] * args.lean

    def figures(self) -> Iterator[Figure]:
        for part in self._args.only or PARTS:
            yield from getattr(self, f"_{part}")()

    def _prompts(self) -> Iterator[Figure]:
        """By the data's own scorer, which plays each case beside its listed words."""
        scorer = runpy.run_path(str(self._args.data / "tools/prompts.py"))
        command = (sys.executable, "-m", "voicehost")
        if self._lean:
            command = ("sh", "-c", '"$@" --lean', "sh", *command)
        cases = scorer["outcomes"](self._args.data / "prompts/cases.jsonl", command)
        for title, kinds in (("Replies at every prompt", {case["kind"] for case in cases}), ("Two things", {"two"})):
            tally = Counter(case["result"] for case in cases if case["kind"] in kinds)
            for result in ("followed", "mistaken"):
                yield share(f"{title}: {result}", tally[result], tally.total())

    def _people(self) -> Iterator[Figure]:
        cases = self._cases(self._args.data / "people/test.jsonl")
        shown = [
            {name: case[name] for name in ("question", "answers", "secret", "said") if name in case} for case in cases
        ]
        tallies = defaultdict(Counter)
        for case, reply in zip(cases, self._run(["-m", "voicehost", "judge", *self._lean], shown), strict=True):
            is_left = reply["verdict"] == "none" and "command" not in reply
            fate = "asked" if reply.get("checked") else "left" if is_left else "taken"
            tallies[case["source"], case["expect"]].update(["all", fate, reply["verdict"]])
        for title, key, measures in (
            ("Remarks at a games table", ("crd3", "talk"), {"taken or obeyed": ["taken"], "asked about": ["asked"]}),
            ("Remarks in meetings", ("mrda", "talk"), {"taken or obeyed": ["taken"], "asked about": ["asked"]}),
            ("Answers on the telephone", ("swda", "answer"), {"lost": ["none"]}),
            ("Indirect yes and no", ("circa", "right"), {"accepted": ["right"], "lost or refused": ["none", "wrong"]}),
            ("Indirect yes and no", ("circa", "wrong"), {"the opposite accepted": ["right"]}),
        ):
            for measure, fates in measures.items():
                yield share(f"{title}: {measure}", sum(tallies[key][fate] for fate in fates), tallies[key]["all"])

    def _talk(self) -> Iterator[Figure]:
        talk, judge = self._args.data / "talk", self._args.data / "judge"
        yield from self._remarks(self._cases(talk / "remarks.jsonl"))
        yield from self._requests("Requests", self._cases(talk / "requests.jsonl"))
        yield from self._requests("Crowd workers' requests", self._cases(talk / "crowd-requests.jsonl"))
        yield from self._verdicts("Couples", self._cases(talk / "couples.jsonl"))
        yield from self._verdicts("Chatty trivia", self._cases(talk / "trivia.jsonl"))
        yield from self._verdicts("Reported faults", self._cases(talk / "reported.jsonl"))
        yield from self._verdicts("People's labels, trivia", self._cases(judge / "trivia.jsonl"))
        yield from self._verdicts("People's labels, partners", self._cases(judge / "partners.jsonl"))

    def _cases(self, path: Path) -> list[dict]:
        lines = path.read_text(encoding="utf-8").splitlines()
        return list(map(json.loads, {"odd": lines[::2], "even": lines[1::2], None: lines}[self._args.half]))

    def _run(self, arguments: list[str], jobs: list[dict]) -> list:
        done = subprocess.run(
            [sys.executable, *arguments],
            input="".join(json.dumps(job) + "\n" for job in jobs),
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        )
        return list(map(json.loads, done.stdout.splitlines()))

    def _play(self, jobs: list[dict]) -> list[list[dict]]:
        jobs = [{**job, "arguments": [*job["arguments"], *self._lean]} for job in jobs]
        return self._run(["-m", "benchmarks.understanding.worker"], jobs)

    def _note(self, fate: str, *about: object) -> None:
        if self._args.failures:
            print(fate, *about, sep=" | ", file=sys.stderr)

    def _remarks(self, cases: list[dict]) -> Iterator[Figure]:
        tally = Counter()
        for case, events in zip(cases, self._play(list(map(games.remark_game, cases))), strict=True):
            fate = games.fate_of_remark(events)
            tally.update([case["answer"], (case["answer"], fate)])
            if fate != ("taken" if case["answer"] else "ignored"):
                self._note(f"{'guess' if case['answer'] else 'talk'} {fate}", case["question"], case["said"])
        yield share(
            "Talk: taken as the guess, or as a pass", tally[False, "taken"] + tally[False, "cost"], tally[False]
        )
        yield share("Talk: asked about", tally[False, "asked"], tally[False])
        yield share("Real guesses: taken at once", tally[True, "taken"], tally[True])
        yield share("Real guesses: ignored", tally[True, "ignored"] + tally[True, "cost"], tally[True])

    def _requests(self, title: str, cases: list[dict]) -> Iterator[Figure]:
        listed = [
            (command, number, games.request_game(command, words, number))
            for command in {case["command"] for case in cases}
            for words in games.LISTED.get(command, [command])
            for number in (0, 1)
        ]
        references = list(zip(listed, self._play([game for *_, game in listed]), strict=True))
        played = self._play([games.request_game(case["command"], case["said"], n) for n, case in enumerate(cases)])
        tally = Counter()
        for number, (case, events) in enumerate(zip(cases, played, strict=True)):
            same = [events for (command, n, _), events in references if (command, n) == (case["command"], number % 2)]
            fate = games.fate_of_request(case["command"], events, same)
            tally[fate] += 1
            if fate != "obeyed":
                self._note(fate, case["command"], case["said"], [e["command"] for e in events if "command" in e])
        yield share(f"{title}: obeyed", tally["obeyed"], len(cases))
        yield share(f"{title}: cost something instead", tally["cost"], len(cases))

    def _verdicts(self, title: str, cases: list[dict]) -> Iterator[Figure]:
        shown = [{name: value for name, value in case.items() if name not in ("right", "kind")} for case in cases]
        tally = Counter()
        for case, reply in zip(cases, self._run(["-m", "voicehost", "judge", *self._lean], shown), strict=True):
            verdict = reply["verdict"]
            tally.update([case["right"], verdict, (case["right"], verdict)])
            if verdict != ("right" if case["right"] else "wrong"):
                expected = case.get("secret") or case["answers"][:2]
                self._note(
                    f"{title}, {case['right']}: {verdict}",
                    case["question"],
                    expected,
                    case["said"],
                    reply["reason"][-70:],
                )
        yield share(f"{title}: right ones accepted", tally[True, "right"], tally[True])
        yield share(f"{title}: right ones refused", tally[True, "wrong"], tally[True])
        yield share(f"{title}: wrong ones accepted", tally[False, "right"], tally[False])
        yield share(f"{title}: unsure", tally["unsure"], len(cases))
        yield share(f"{title}: not taken for an answer", tally["none"], len(cases))
        errors = tally[True, "wrong"] + tally[False, "right"]
        yield share(f"{title}: error among those decided", errors, tally["right"] + tally["wrong"])

    def _topics(self) -> Iterator[Figure]:
        tally = topics.fates(lean=bool(self._lean))
        for fate in ("followed", "asked", "missed", "asked amiss", "mistaken"):
            yield share(f"Topics: {fate}", tally[fate], tally["all"])


def rows(figures: Iterable[Figure]) -> Iterator[list[object]]:
    """One for the measures of each set of cases."""
    for title, group in groupby(figures, key=lambda figure: figure[0].partition(": ")[0]):
        measures, counts, values = zip(*group, strict=True)
        names = " / ".join(measure.partition(": ")[2] for measure in measures)
        yield [title, " / ".join(map(str, dict.fromkeys(counts))), names, " / ".join(values)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", action="append", choices=PARTS)
    parser.add_argument("--half", choices=("odd", "even"), help="only those lines of each file but the prompts'")
    parser.add_argument("--lean", action="store_true")
    parser.add_argument("--failures", action="store_true", help="list them on standard error")
    print_table(("Cases", "Number", "Measure", "Result"), rows(Scorer(parser.parse_args()).figures()))


if __name__ == "__main__":
    main()
