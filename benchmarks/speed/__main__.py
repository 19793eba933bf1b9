"""Speed and size of a real game on the virtual sound card, beside a baseline. Linux only; about 12 s a verdict.

python -m benchmarks.speed [--lean] [--quarter-core] [--verdicts N] [--chatter SPEECH_FOLDER]
"""

import argparse
import itertools
import os
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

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
from tests.soundcard import RATE, virtual_sound_card
from tests.voices import spoken
from voicehost.audio.clip import Clip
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
CHATTER_BELOW = 15  # decibels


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
    talking: float = 0.0
    gaps: int = 0
    answers: list = field(default_factory=list)
    mistakes: list[str] = field(default_factory=list)


class Evening:
    def __init__(self, card, recorder, command, share):
        self.card, self.recorder, self.figures = card, recorder, Figures()
        self.is_noisy = False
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
            if "verdict" in verdict and not self.is_noisy:
                self.figures.first_words.append(time_to_first_word(recording, clip, chime))
        return verdict

    def finish(self):
        seconds = time.monotonic() - self.began
        self.figures.game_cpu = (self.host.cpu() - self._cpu_before) / seconds
        self.figures.talking, self.figures.memory = self.talked / seconds, self.host.peak_memory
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


def chatter(folder, minutes=20):
    """Recorded people reading sentences, with no gap between them."""
    level = spoken("final answer, a wheelbarrow", VOICES[0]).trimmed().samples.std() * 10 ** (-CHATTER_BELOW / 20)
    clips = [
        Clip.from_file(file.read_bytes()).trimmed().at_rate(RATE) for file in sorted(folder.glob("chatter/*.flac"))
    ]
    talk = np.concatenate([clip.samples * (level / clip.samples.std()) for clip in clips])
    return Clip(np.resize(talk, minutes * 60 * RATE).astype(np.int16), RATE)


def play_the_game(evening, verdicts):
    """Two answers in three are right. Unless others chatter, the players confer for a third of the time."""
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
        if not evening.is_noisy and evening.talked < (time.monotonic() - evening.began) / 3:
            evening.talk(spoken(next(remarks), voice).then_silence(0.4))
        figures.answers.append(clip)
        since = len(evening.host.events)
        verdict = evening.answer(clip)
        if verdict is None or (verdict["verdict"] == "right") != right:
            outcome = verdict["verdict"] if verdict else "no verdict"
            figures.mistakes.append(f"{words} ({voice}): {outcome}. {evening.host.said(since)}")
    figures.mistakes += [event["text"] for event in evening.host.events if "microphone" in event.get("text", "")]
    return evening.finish()


def report(ours, baseline):
    print(f"{'':44}{'voicehost':>10}{'baseline':>10}{'ratio':>7}")
    for name, measure in {
        "Answer to verdict, median (s)": lambda figures: np.median(figures.replies),
        "Answer to verdict, 95th percentile (s)": lambda figures: np.percentile(figures.replies, 95),
        "Launch to first sound (s)": lambda figures: figures.launch,
        "Longest silence in a turn of the host's (s)": lambda figures: max(figures.silences),
        "CPU over the game (cores)": lambda figures: figures.game_cpu,
        "CPU in a quiet room (cores)": lambda figures: figures.quiet_cpu,
        "Peak memory of all processes, PSS (MB)": lambda figures: figures.memory[0],
        "The same as a sum of RSS (MB)": lambda figures: figures.memory[1],
        "Share of the time that players talked": lambda figures: figures.talking,
        "Verdicts timed": lambda figures: len(figures.replies),
    }.items():
        print(f"{name:44}{measure(ours):10.3g}{measure(baseline):10.3g}{measure(ours) / measure(baseline):7.2f}")
    for (name, is_right), (until, times) in itertools.product(
        {"A right answer": True, "Any other": False}.items(), {"chime": ours.replies, "word": ours.first_words}.items()
    ):
        if chosen := [seconds for seconds, right in zip(times, ours.right, strict=False) if right == is_right]:
            title, median = f"{name}, to the first {until}, median (s)", np.median(chosen)
            print(f"{title:44}{median:10.3g}{'':10}{median / np.median(baseline.replies):7.2f}")
    print("Each wait for a line not rendered ahead (s):", *(f"{seconds:.2f}" for seconds in sorted(ours.renderings)))
    print("Each answer to verdict (s):", *(f"{seconds:.2f}" for seconds in ours.replies))
    print(f"Misjudged, queried or lost: {len(ours.mistakes)} of {len(ours.answers)}", *ours.mistakes, sep="\n  ")
    print(f"Times that the microphone's sound was lost: {ours.gaps}")
    print(f"Load average: {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lean", action="store_true")
    parser.add_argument(
        "--quarter-core", action="store_true", help="stand in for a Pi: stop both hosts 3/4 of the time"
    )
    parser.add_argument("--verdicts", type=int, default=60, help="how many to time")
    parser.add_argument("--chatter", type=Path, metavar="SPEECH_FOLDER", help="play its chatter/ behind the game")
    args = parser.parse_args()
    share = 0.25 if args.quarter_core else None
    with tempfile.TemporaryDirectory() as home, virtual_sound_card(plain=True) as card:
        os.environ["VOICEHOST_HOME"] = home
        recorder = card.record()
        started = time_a_pi_starting(recorder, share)
        print("As a service: first sound {:.2f} s, first word {:.2f} s, longest silence {:.2f} s".format(*started))
        with closing(Evening(card, recorder, [*GAME, *["--lean"] * args.lean], share)) as evening:
            others = card.play(chatter(args.chatter), wait=False) if args.chatter else None
            evening.is_noisy = bool(others)
            ours = play_the_game(evening, args.verdicts)
            if others:
                others.kill()
        time.sleep(1)
        with closing(Evening(card, recorder, [sys.executable, "-m", "benchmarks.speed.baseline"], share)) as evening:
            for clip in ours.answers[:BASELINE_ANSWERS]:
                evening.answer(clip)
            report(ours, evening.finish())


if __name__ == "__main__":
    main()
