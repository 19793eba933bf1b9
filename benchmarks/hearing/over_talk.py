"""A yes-or-no prompt while other people talk on, and what ignoring them costs a soft-spoken player.

python -m benchmarks.hearing.over_talk SPEECH_FOLDER [--talk FOLDER]
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from benchmarks.hearing.hosts import MARKED, YES_OR_NO
from benchmarks.hearing.sounds import Studio, as_samples, joined, levelled, synthetic
from voicehost.audio.clip import Clip
from voicehost.audio.samples import RATE
from voicehost.core.readings import Request
from voicehost.understanding.speech.ears import open_ears

_TALK_BELOW, _SOFT_PLAYER_BELOW = 15, 12  # decibels
_SHORTEST, _LONGEST = 2, 6  # seconds of a sentence
_BLOCK = RATE // 50


def first_command(ears, sound, menu):
    ears.listen(menu)
    samples = as_samples(sound + np.random.default_rng(0).normal(0, 2e-4, len(sound)))
    readings = (each for at in range(0, len(sound), _BLOCK) for each in ears.feed(samples[at : at + _BLOCK], RATE))
    return next((reading.command.name for reading in readings if isinstance(reading, Request)), None)


def after_a_turn(ears, conferring, reply):
    """The command taken at the third prompt. The first has shown how loud the players are."""
    ears.change_room()
    first_command(ears, joined(0.5, synthetic("final answer, Lima", "rms"), 2.0), MARKED)
    first_command(ears, conferring, MARKED)
    return first_command(ears, reply, YES_OR_NO)


def outcome(command, said):
    return "nothing taken" if command is None else "heard" if command == said else "mistaken"


def sentences_in(folder):
    clips = (Clip.from_file(path.read_bytes()) for path in sorted(folder.glob("*.wav")))
    spoken = (clip.trimmed().at_rate(RATE) for clip in clips)
    return [levelled(clip.samples.astype(float)) for clip in spoken if _SHORTEST < clip.seconds < _LONGEST]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path)
    parser.add_argument("--talk", type=Path, help="a folder of WAV files, whose sentences are the other talk instead")
    args = parser.parse_args()
    studio, ears, chance = Studio(args.speech), open_ears("both"), np.random.default_rng(0)
    level = synthetic("final answer, Lima", "rms").std() * 10 ** (-_TALK_BELOW / 20)
    if args.talk:
        sentences, others = sentences_in(args.talk), {}
    else:
        sentences = [clip.sound for clip in studio.clips if clip.kind == "chatter"]
        others = {"a meeting": np.concatenate(studio.meetings)}
    talks = {"chatter": np.concatenate(sentences), **others}
    tallies = defaultdict(Counter)
    for clip in (clip for clip in studio.clips if clip.text in ("yes", "no")):
        reply = joined(1.0, clip.sound, 4.0)
        for name, talk in talks.items():
            talk = np.roll(talk, chance.integers(len(talk))) * level / talk.std()
            before, behind = talk[: 8 * RATE], talk[-len(reply) :]
            tallies[f"Yes or no, over {name}"][outcome(after_a_turn(ears, before, reply + behind), clip.text)] += 1
            tallies[f"Nothing but {name}"][outcome(after_a_turn(ears, before, behind), None)] += 1
        soft = 10 ** (-_SOFT_PLAYER_BELOW / 20)
        aside = joined(0.5, sentences[chance.integers(len(sentences))] * soft, 1.5)
        tallies["A soft yes or no, after a soft aside"][
            outcome(after_a_turn(ears, aside, reply * soft), clip.text)
        ] += 1
    for row, tally in tallies.items():
        print(f"{row:40}", *(f"{name}: {count:3}" for name, count in sorted(tally.items())), sep="   ")


if __name__ == "__main__":
    main()
