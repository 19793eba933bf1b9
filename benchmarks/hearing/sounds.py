"""The sound that the hearing benchmark plays to the host: people, synthetic voices, rooms and noise."""

import json
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import soundfile

from voicehost.audio.samples import RATE
from voicehost.voice.players import flite_speech

VOICES = ("rms", "slt", "awb")
_PEAK, _NOISE_BELOW = 0.3, 15


@dataclass(frozen=True)
class Clip:
    path: Path
    text: str
    kind: str
    speaker: str
    is_held_out: bool  # its speaker played no part in the fit
    near: str = ""  # the text with one word changed

    @property
    def sound(self) -> np.ndarray:
        return levelled(soundfile.read(self.path)[0])


def levelled(sound: np.ndarray) -> np.ndarray:
    return sound * _PEAK / np.abs(sound).max()


@cache
def synthetic(text: str, voice: str) -> np.ndarray:
    return levelled(flite_speech(voice, text).trimmed().at_rate(RATE).samples.astype(float))


def joined(*parts: np.ndarray | float) -> np.ndarray:
    """Sounds, with pauses given in seconds."""
    return np.concatenate([np.zeros(round(part * RATE)) if isinstance(part, float) else part for part in parts])


def as_samples(sound: np.ndarray) -> np.ndarray:
    return np.rint(np.clip(sound, -1, 1) * 32767).astype(np.int16)


class Studio:
    """Puts speech in a place. The same speech always gets the same noise."""

    def __init__(self, folder: Path) -> None:
        listed = [json.loads(line) for line in (folder / "clips.jsonl").read_text().splitlines()]
        busiest_first = [speaker for speaker, _ in Counter(clip["speaker"] for clip in listed).most_common()]
        held_out = set(busiest_first[1::2])
        self.clips = [
            Clip(folder / clip["audio"], clip["text"], clip["kind"], clip["speaker"], clip["speaker"] in held_out)
            for clip in listed
        ]
        listed = [json.loads(line) for path in folder.glob("phrases.jsonl") for line in path.read_text().splitlines()]
        held_out = set(sorted({clip["speaker"] for clip in listed})[1::3])
        self.phrases = [
            Clip(
                folder / clip["audio"],
                clip["text"],
                "phrase",
                clip["speaker"],
                clip["speaker"] in held_out,
                clip["near"],
            )
            for clip in listed
        ]
        self.meetings = [soundfile.read(path)[0] for path in sorted(folder.glob("noise/meeting*.flac"))]
        self._noises = [soundfile.read(folder / f"noise/{name}.flac")[0] for name in ("babble", "kitchen")]
        self._room = soundfile.read(folder / "rooms/living-room.flac")[0]

    def place(self, speech: np.ndarray, where: str) -> np.ndarray:
        """`where` is close, room (echo and noise), or talk (a meeting goes on behind)."""
        chance = np.random.default_rng(len(speech))
        padded = joined(0.5, speech, 1.0) if where != "talk" else joined(1.5, speech, 3.0)
        if where == "close":
            return as_samples(padded + chance.normal(0, 2e-4, len(padded)))
        noises = self._noises if where == "room" else self.meetings
        noise = noises[chance.integers(len(noises))]
        noise = np.resize(np.roll(noise, chance.integers(len(noise))), len(padded))
        size = len(padded) + len(self._room)
        wet = np.fft.irfft(np.fft.rfft(padded, size) * np.fft.rfft(self._room, size), size)[: len(padded)]
        wet *= np.linalg.norm(padded) / np.linalg.norm(wet)
        return as_samples(wet + noise / noise.std() * speech.std() * 10 ** (-_NOISE_BELOW / 20))
