"""Hearing over other talk, and rare names: python -m benchmarks.hearing.hard_cases SPEECH_FOLDER"""

import csv
import itertools
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.hearing.sounds import VOICES, Studio, as_samples, joined, levelled, synthetic
from benchmarks.tables import print_table
from voicehost.audio.samples import RATE
from voicehost.core.readings import Answers, Given, Menu, Remark, Request
from voicehost.dialogue.commands import EVERYWHERE, NO, PASS, WAKE, YES
from voicehost.judge.evidence import CardKey
from voicehost.judge.judge import Judge
from voicehost.understanding.speech.ears import Ears, open_ears

MARKED = Menu((*EVERYWHERE, PASS), Answers.MARKED, question="What is the name?")
YES_OR_NO = Menu((*EVERYWHERE, YES, NO), question="Shall we start?")
IDLE = Menu((WAKE,), idle=True, question="When you want a game, say: let's play.")
_TALK_BELOW = 15  # decibels
_BLOCK = RATE // 50


def taken(ears: Ears, samples: np.ndarray, menu: Menu) -> Given | Request | None:
    """The first answer or command, in blocks the size of a microphone's."""
    ears.listen(menu)
    for at in range(0, len(samples) + _BLOCK, _BLOCK):
        for reading in ears.feed(samples[at : at + _BLOCK], RATE) if at < len(samples) else ears.finish():
            if not isinstance(reading, Remark):
                return reading
    return None


def verdict(ears: Ears, samples: np.ndarray, answer: str, way: Answers) -> str:
    ears.change_room()
    given = taken(ears, samples, replace(MARKED, answers=way, likely=(answer,)))
    return Judge().card(CardKey(MARKED.question, (answer,)), given).call.value if isinstance(given, Given) else "none"


def answers_over_talk(ears: Ears, studio: Studio) -> Iterator[str]:
    clips = [clip for clip in studio.clips if clip.kind in ("number", "name", "word") and clip.is_held_out]
    for clip, voice in zip(clips[::3], itertools.cycle(VOICES)):
        speech = joined(synthetic("final answer", voice), 0.15, clip.sound)
        yield verdict(ears, studio.place(speech, "talk"), clip.text, Answers.MARKED)


def rare_names(ears: Ears, studio: Studio, column: int) -> Iterator[str]:
    """The first column is the card's answer, and the second sounds like it."""
    with Path(__file__).with_name("names.csv").open(encoding="utf-8") as file:
        _, *names = csv.reader(file)
    for pair, voice in zip(names, itertools.cycle(VOICES)):
        yield verdict(ears, studio.place(synthetic(pair[column], voice), "room"), pair[0], Answers.QUICK)


def yes_or_no_over_talk(ears: Ears, studio: Studio, talk: np.ndarray) -> Iterator[str]:
    """At a third prompt. The first has shown how loud the players are, and the second the others."""
    chance, first = np.random.default_rng(0), synthetic("final answer, Lima", "rms")
    talk = talk * first.std() * 10 ** (-_TALK_BELOW / 20) / talk.std()
    for clip in (clip for clip in studio.clips if clip.text in ("yes", "no")):
        talk, reply = np.roll(talk, chance.integers(len(talk))), joined(1.0, clip.sound, 4.0)
        turns = (joined(0.5, first, 2.0), MARKED), (talk[: 8 * RATE], MARKED), (reply + talk[-len(reply) :], YES_OR_NO)
        ears.change_room()
        *_, last = [taken(ears, as_samples(each + chance.normal(0, 2e-4, len(each))), menu) for each, menu in turns]
        yield "missed" if not isinstance(last, Request) else "heard" if last.command.name == clip.text else "mistaken"


def talk_alone(ears: Ears, talk: list[np.ndarray], menu: Menu) -> Iterator[str]:
    for samples in talk:
        ears.change_room()
        yield "taken" if taken(ears, samples, menu) else "left alone"


def rows(studio: Studio) -> Iterator[tuple[str, Iterable[str]]]:
    ears, chatter = open_ears("both"), [clip for clip in studio.clips if clip.kind == "chatter"]
    yield "A marker and a person's right answer, over a meeting", answers_over_talk(ears, studio)
    yield "Rare names in the room", rare_names(ears, studio, 0)
    yield "Their sound-alikes", rare_names(ears, studio, 1)
    sentences = np.concatenate([clip.sound for clip in chatter])
    yield "Yes or no, over people reading", yes_or_no_over_talk(ears, studio, sentences)
    talk = [studio.place(clip.sound, "close") for clip in chatter if clip.is_held_out]
    talk += [as_samples(levelled(meeting)) for meeting in studio.meetings]
    for name, menu in (("while a team confers", MARKED), ("at an idle host", IDLE)):
        yield f"{sum(map(len, talk)) / RATE:.0f} s of talk, {name}", talk_alone(ears, talk, menu)


if __name__ == "__main__":
    tallies = ((name, Counter(outcomes)) for name, outcomes in rows(Studio(Path(sys.argv[1]))))
    print_table(
        ("Cases", "Clips", "Outcomes"),
        ((name, tally.total(), ", ".join(f"{n} {fate}" for fate, n in tally.most_common())) for name, tally in tallies),
    )
