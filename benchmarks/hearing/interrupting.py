""" "Host, stop" in simulated rooms, over the host's own voice.

    python -m benchmarks.hearing.interrupting SPEECH_FOLDER

The folder has rooms/ (impulse responses) and chatter/ (people reading other sentences), as 16 kHz FLAC files.
"""

import itertools
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.speed.table import VOICES, trivia
from benchmarks.tables import print_table
from tests.room.simulation import HELP, Simulation
from tests.voices import spoken
from voicehost.audio.clip import Clip
from voicehost.core.inputs import Interrupted
from voicehost.core.stage import Manner
from voicehost.understanding.speech.ears import open_ears
from voicehost.voice.voice import open_voice

DRIFT = 50e-6  # a USB microphone and a speaker each keep their own time


def stops(room, lines, clips):
    """How many of the clips, each played over a line, interrupt it."""
    count = 0
    for line, clip in zip(lines, clips, strict=False):
        room.posted.clear()
        if clip:
            room.player(clip, after=1, peak=0.3)
        room.say(line)
        room.listen()
        room.wait(0.7)
        count += bool(room.posts(Interrupted))
    return f"{count} of {len(clips)}"


def rows(folder):
    ears, questions = open_ears(), list(trivia())
    lines = [f"{one} {other}" for one, other in zip(questions[:12], questions[12:], strict=False)]
    phrases = ("host, stop", "host, wait", "host stop", "host wait")
    shouts = [spoken(words, voice) for words, voice in itertools.product(phrases, VOICES)]
    chatter = [Clip.from_file(file.read_bytes()) for file in sorted(folder.glob("chatter/*.flac"))[:12]]
    rooms = {"no ring": np.ones(1)} | {file.stem: soundfile.read(file)[0] for file in sorted(folder.glob("rooms/*"))}
    with closing(open_voice(lean=False, manner=Manner())) as voice:
        for name, response in rooms.items():
            room = Simulation(ears, voice, paths=[(0.1, 0.6)], response=response / np.linalg.norm(response), hiss=30)
            room.drift = DRIFT
            own = stops(room, [HELP, *lines], [None] * 6)
            yield name, stops(room, lines, shouts), stops(room, lines, chatter), own


if __name__ == "__main__":
    print_table(("Room", "Stopped", "By chatter", "By itself"), rows(Path(sys.argv[1])))
