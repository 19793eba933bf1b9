"""The hearing benchmark's cases: what is played, what the card says, and what should happen."""

import csv
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from zlib import crc32

import numpy as np
from rapidfuzz import fuzz

from benchmarks.hearing.sounds import VOICES, Clip, Studio, joined, synthetic

QUESTIONS = {"number": "What is the number?", "name": "What is the name?", "word": "What is the word?"}
MARKERS = (("final answer", 0.15), ("our answer is", 0.05), ("final answer", 0.5), ("final answer", -0.2))


@dataclass(frozen=True)
class Case:
    """One piece of sound, judged against each of several cards."""

    row: str
    speaker: str
    is_held_out: bool
    sound: Callable[[], np.ndarray]
    cards: dict[str, str]  # "right", "wrong" or "near", and the card's answer
    question: str = QUESTIONS["name"]
    is_marked: bool = False
    secrets: dict[str, Callable[[], np.ndarray]] | None = None  # a partner says the card's answer


def recorded_answers(studio: Studio, every: int) -> Iterator[Case]:
    clips = [clip for clip in studio.clips if clip.kind in QUESTIONS]
    for number, clip in list(enumerate(clips))[::every]:
        others = sorted(
            {c.text for c in clips if c.kind == clip.kind and set(c.text.split()).isdisjoint(clip.text.split())}
        )
        near = max(others, key=partial(fuzz.ratio, clip.text))
        cards = {"right": clip.text, "wrong": others[crc32(clip.path.name.encode()) % len(others)], "near": near}
        case = partial(
            Case, speaker=clip.speaker, is_held_out=clip.is_held_out, cards=cards, question=QUESTIONS[clip.kind]
        )
        for where in ("close", "room"):
            yield case(f"people, {where}", sound=partial(_placed, studio, clip, where))
        # The remaining rows share the clips out between them.
        turn = number // every
        where = ("close", "room", "talk")[turn % 3]
        yield case(f"marked, {where}", sound=partial(_marked, studio, clip, where, turn // 3), is_marked=True)
        if turn % 4 == 0:
            yield case("people, quiet", sound=partial(_placed, studio, clip, "quiet"))
        partners = {label: _said_by_another(clips, text, clip) for label, text in cards.items()}
        if turn % 2 and partners["right"]:
            secrets = {label: partial(_placed, studio, other, "quiet") for label, other in partners.items() if other}
            yield case("two spoken partners", sound=partial(_placed, studio, clip, "close"), secrets=secrets)


def hard_names(studio: Studio, every: int) -> Iterator[Case]:
    """Two voices say each name, and the third its sound-alike."""
    with Path(__file__).with_name("names.csv").open(encoding="utf-8") as file:
        _, *names = csv.reader(file)
    for number, (name, alike) in list(enumerate(names))[::every]:
        is_held_out = crc32(name.encode()) % 2 == 1
        for where in ("close", "room"):
            for turn, voice in enumerate(VOICES, number):
                other = names[(number + 7) % len(names)][0]
                said, cards = (name, {"right": name, "wrong": other}) if turn % 3 else (alike, {"near": name})
                yield Case(
                    f"hard names, {where}", voice, is_held_out, partial(_spoken, studio, said, voice, where), cards
                )


def _placed(studio: Studio, clip: Clip, where: str) -> np.ndarray:
    return studio.place(clip.sound, where)


def _spoken(studio: Studio, text: str, voice: str, where: str) -> np.ndarray:
    return studio.place(synthetic(text, voice), where)


def _marked(studio: Studio, clip: Clip, where: str, turn: int) -> np.ndarray:
    """A synthetic marker spliced on. One with a negative pause comes after the answer."""
    words, pause = MARKERS[turn % len(MARKERS)]
    marker = synthetic(words, VOICES[turn % len(VOICES)])
    return studio.place(joined(marker, pause, clip.sound) if pause > 0 else joined(clip.sound, -pause, marker), where)


def _said_by_another(clips: list[Clip], text: str, clip: Clip) -> Clip | None:
    return next((other for other in clips if other.text == text and other.speaker != clip.speaker), None)
