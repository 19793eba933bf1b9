"""Speed and size of a real game on the virtual sound card, beside a baseline. Linux only; about 12 s a verdict.

python -m benchmarks.speed [--only default|lean|quarter-core]... [--verdicts N]
"""

import argparse
import itertools
import os
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass, field

import numpy as np

from benchmarks.speed.table import (
    GAME,
    VOICES,
    WATCHED,
    Host,
    first_sound,
    longest_silence,
    reply_time,
    time_to_first_word,
    trivia,
)
from benchmarks.tables import print_table
from tests.soundcard import virtual_sound_card
from tests.voices import spoken
from voicehost.core.stage import Chime
from voicehost.voice.reading import readable

CONFERRING = (
    "I think we had something like this one at the pub last week, but I can never remember",
    "My sister would know this, she was telling me all about it on the way here",
    "It is on the tip of my tongue, give me a moment and it will come back to me",
)
UNFORESEEN = ("what are the rules", "help", "what is the score")
BASELINE_ANSWERS = 10
QUIET_SECONDS = 10
LONGEST_WAIT = 15  # seconds, after which an answer is lost
# Options, and the share of one core. A quarter stands in for a Pi.
WAYS = {"default": ([], None), "lean": (["--lean"], None), "quarter-core": ([], 0.25)}


@dataclass
class Figures:
    launch: float = 0.0
    silences: list[float] = field(default_factory=list)  # the longest in each of the host's turns
    renderings: list[float] = field(default_factory=list)  # waits for a line that was not rendered ahead
    replies: list[float] = field(default_factory=list)
    right: list[bool] = field(default_factory=list)  # for each of those
    first_words: list[float] = field(default_factory=list)
    game_cpu: float = 0.0
    quiet_cpu: float = 0.0
    memory: tuple[float, float] = (0.0, 0.0)
    gaps: int = 0
    answers: list = field(default_factory=list)
    mistakes: list[str] = field(default_factory=list)


class Evening:
    def __init__(self, card, recorder, command, share):
        self.card, self.recorder, self.figures = card, recorder, Figures()
        launched = recorder.seconds
        self.host = Host(command, share)
        self.wait = self.host.next("wait")
        if self.wait is None:
            self.close()
            sys.exit(f"{' '.join(command)} never listened.")
        self.figures.launch = first_sound(recorder.samples(launched))
        self.figures.silences.append(longest_silence(recorder.samples(launched)))
        time.sleep(3)  # for the rendering ahead to finish
        cpu = self.host.cpu()
        time.sleep(QUIET_SECONDS)
        self.figures.quiet_cpu = (self.host.cpu() - cpu) / QUIET_SECONDS
        self.began, self._cpu_before, self.talked = time.monotonic(), self.host.cpu(), 0.0

    def talk(self, clip):
        self.card.play(clip)
        self.talked += clip.seconds

    def answer(self, clip):
        """Returns the verdict, or None if the host made none."""
        since, is_a_steal = self.recorder.seconds, self.wait.get("who") != self.wait.get("side")
        self.talk(clip)
        event = self.host.next("verdict", "wait", "end", seconds=LONGEST_WAIT)
        if event is None:
            return None
        verdict = event if event["event"] == "verdict" else None
        self.wait = self.host.next("wait", "end") if verdict else event
        self.figures.silences.append(longest_silence(self.recorder.samples(since)))
        if verdict:
            recording, right = self.recorder.samples(since), verdict.get("verdict") == "right"
            chime = Chime.STEAL if right and is_a_steal else Chime.RIGHT if right else Chime.WRONG
            self.figures.replies.append(reply_time(recording, clip, chime if "verdict" in verdict else None))
            self.figures.right.append(right)
            if "verdict" in verdict:
                self.figures.first_words.append(time_to_first_word(recording, clip, chime))
        return verdict

    def finish(self):
        seconds = time.monotonic() - self.began
        self.figures.game_cpu = (self.host.cpu() - self._cpu_before) / seconds
        self.figures.memory = self.host.peak_memory
        self.figures.gaps = sum(event["event"] == "gap" for event in self.host.events)
        lines = [event for event in self.host.events if event["event"] == "rendered"]
        self.figures.renderings = [line["ready"] - line["asked"] for line in lines[1:]]
        return self.figures

    def close(self):
        self.host.close()


def time_a_pi_starting(recorder, share):
    """Seconds from the service's command to its first sound, to its first word, and of its longest silence."""
    since, launched = recorder.seconds, time.monotonic()
    with closing(Host([*WATCHED, "--appliance", "--json"], share)) as host:
        first_word = host.next("rendered")["ready"] - launched
        host.next("wait")
        return first_sound(recorder.samples(since)), first_word, longest_silence(recorder.samples(since))


def play_the_game(evening, verdicts):
    """Two answers in three are right. The players confer for a third of the time."""
    cards, figures, remarks = trivia(), evening.figures, itertools.cycle(CONFERRING)
    for request in UNFORESEEN:
        evening.answer(spoken(request, VOICES[0]).trimmed())
    for turn, voice in enumerate(itertools.cycle(VOICES)):
        if len(figures.replies) >= verdicts or turn > 2 * verdicts or evening.wait["event"] == "end":
            break
        if evening.wait["for"] != "answer":
            evening.talk(spoken("yes", voice))
            # What the host says after a ruling can outlast the wait.
            if event := evening.host.next("verdict", "wait", "end", seconds=LONGEST_WAIT):
                evening.wait = evening.host.next("wait", "end") if event["event"] == "verdict" else event
            else:
                figures.mistakes.append(f"yes ({voice}): not heard")
            continue
        right = turn % 3 != 2
        words = readable(cards[evening.wait["question"]]["answer"]) if right else "a wheelbarrow"
        clip = spoken(f"final answer, {words}", voice).trimmed()
        if evening.talked < (time.monotonic() - evening.began) / 3:
            evening.talk(spoken(next(remarks), voice).then_silence(0.4))
        figures.answers.append(clip)
        since = len(evening.host.events)
        verdict = evening.answer(clip)
        if verdict is None or (verdict["verdict"] == "right") != right:
            outcome = verdict["verdict"] if verdict else "no verdict"
            figures.mistakes.append(f"{words} ({voice}): {outcome}. {evening.host.said(since)}")
    figures.mistakes += [event["text"] for event in evening.host.events if "microphone" in event.get("text", "")]
    return evening.finish()


def _median(figures, times, is_right):
    return np.median(
        [seconds for seconds, right in zip(times, figures.right, strict=True) if right == is_right] or np.nan
    )


MEASURES = {
    "From a right answer's last sound to the verdict's chime, median (s)": lambda it: _median(it, it.replies, True),
    "The same for any other answer (s)": lambda it: _median(it, it.replies, False),
    "Any answer, 95th percentile (s)": lambda it: np.percentile(it.replies, 95),
    "To the verdict's first word, median (s)": lambda it: np.median(it.first_words or np.nan),
    "Launch to first sound (s)": lambda it: it.launch,
    "Longest wait for a line not rendered ahead (s)": lambda it: max(it.renderings, default=np.nan),
    "Longest silence in a turn of the host's (s)": lambda it: max(it.silences),
    "Processor over the game (cores)": lambda it: it.game_cpu,
    "Processor in a quiet room (cores)": lambda it: it.quiet_cpu,
    "Peak memory of all processes, PSS (MB)": lambda it: it.memory[0],
    "The same as a sum of RSS (MB)": lambda it: it.memory[1],
    "Verdicts timed": lambda it: len(it.replies),
    "Answers misjudged, queried or lost": lambda it: len(it.mistakes),
    "Times that sound was lost": lambda it: it.gaps,
}


def time_ours(card, recorder, options, share, verdicts):
    with tempfile.TemporaryDirectory() as home:
        os.environ["VOICEHOST_HOME"] = home
        with closing(Evening(card, recorder, [*GAME, *options], share)) as evening:
            figures = play_the_game(evening, verdicts)
    print(*figures.mistakes, sep="\n", file=sys.stderr)
    time.sleep(1)
    return figures


def time_the_baseline(card, recorder, answers, share):
    with closing(Evening(card, recorder, [sys.executable, "-m", "benchmarks.speed.baseline"], share)) as evening:
        for clip in answers[:BASELINE_ANSWERS]:
            evening.answer(clip)
        return evening.finish()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--verdicts", type=int, default=15, help="how many to time in each")
    parser.add_argument("--only", action="append", choices=WAYS)
    args, columns, starts = parser.parse_args(), {}, {}
    with tempfile.TemporaryDirectory() as home, virtual_sound_card(plain=True) as card:
        recorder = card.record()
        for name in args.only or WAYS:
            options, share = WAYS[name]
            columns[name] = time_ours(card, recorder, options, share, args.verdicts)
            if not options:
                columns[f"{name}: stock Vosk"] = time_the_baseline(card, recorder, columns[name].answers, share)
                os.environ["VOICEHOST_HOME"] = home
                starts[name] = time_a_pi_starting(recorder, share)
    print_table(
        ("Measure", *columns),
        ([name, *(f"{measure(each):.3g}" for each in columns.values())] for name, measure in MEASURES.items()),
    )
    print_table(
        ("Starting as a service", "First sound (s)", "First word (s)", "Longest silence (s)"),
        ([name, *(f"{seconds:.2f}" for seconds in times)] for name, times in starts.items()),
    )


if __name__ == "__main__":
    main()
