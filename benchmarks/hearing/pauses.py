"""Answers with a pause in them, in a simulated room: python -m benchmarks.hearing.pauses

The baseline is Vosk's own end-of-speech rule. An answer is cut short if a reading is given before it has ended.
"""

import itertools
import json
from contextlib import closing
from dataclasses import replace

import numpy as np
import vosk

from benchmarks.speed.table import VOICES, trivia
from benchmarks.tables import print_table
from tests.room.simulation import MENU, Simulation
from tests.soundcard import RATE
from tests.voices import spoken
from voicehost.audio.clip import Clip
from voicehost.core.readings import Answers
from voicehost.core.stage import Manner
from voicehost.store.models.finding import require_model
from voicehost.store.models.needed import chosen_ears
from voicehost.understanding.speech.ears import open_ears
from voicehost.voice.reading import readable
from voicehost.voice.voice import open_voice

PAUSE, EACH = 0.6, 30
ENDINGS = ("sixty six", "eighty four", "forty five", "twelve", "ninety nine")


def paused_answers():
    """Each is its kind, the words before and after the pause, the card's answer and the way of answering."""
    answers = [readable(row["answer"]) for row in trivia().values()]
    for answer in answers[:EACH]:
        yield "after the marker", "final answer", answer, answer, Answers.MARKED
    for answer in [answer for answer in answers if " " in answer][:EACH]:
        first, rest = answer.split(" ", 1)
        yield "inside the right answer", f"final answer {first}", rest, answer, Answers.MARKED
    for answer in [answer for answer in answers if " " in answer][EACH : 2 * EACH]:
        first, rest = answer.rsplit(" ", 1)
        yield "inside a wrong answer", f"final answer {first}", rest, "a wheelbarrow", Answers.MARKED
        yield "inside a guess", first, rest, "", Answers.QUICK
    for number, ending in zip(range(EACH), itertools.cycle(ENDINGS)):
        marked = number % 2
        first = "final answer " * marked + ("nineteen", "eighteen")[number // 15]
        yield "inside a wrong year", first, ending, "ten sixty six", Answers.MARKED if marked else Answers.QUICK


def is_cut_short(ears, voice, menu, clip):
    room = Simulation(ears, voice, hiss=10)
    room.say("Which one?")
    room.player(clip, after=0.6)
    room.wait(0.48 + clip.seconds - room.listen(menu))
    return bool(room.heard)


def main():
    ears, cuts = open_ears(chosen_ears("")), {}
    baseline = vosk.KaldiRecognizer(vosk.Model(str(require_model("vosk"))), RATE)
    with closing(open_voice(lean=True, manner=Manner())) as voice:
        for (kind, first, rest, card, way), player in zip(paused_answers(), itertools.cycle(VOICES)):
            parts = [spoken(first, player).trimmed().then_silence(PAUSE - 0.04), spoken(rest, player).trimmed()]
            clip = Clip(np.concatenate([part.samples for part in parts]), RATE)
            ours = is_cut_short(ears, voice, replace(MENU, answers=way, likely=(card,) * bool(card)), clip)
            blocks = np.array_split(clip.samples, len(clip.samples) // 800)
            ended = any(baseline.AcceptWaveform(b.tobytes()) and json.loads(baseline.Result())["text"] for b in blocks)
            baseline.FinalResult()
            cuts.setdefault(kind, []).append((ours, ended))
    print_table(
        (f"A pause of {PAUSE} s", "Answers", "Cut short", "Baseline"),
        ((kind, len(each), *np.sum(each, axis=0)) for kind, each in cuts.items()),
    )


if __name__ == "__main__":
    vosk.SetLogLevel(-2)
    main()
