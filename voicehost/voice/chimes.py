"""The host's sounds. Each has its own tune, rhythm and timbre, so that none is told by pitch alone."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from voicehost.audio.clip import FULL_SCALE, Clip
from voicehost.core.stage import Chime

_RATE = 22050
_ATTACK = 0.004  # seconds: short enough to be heard at once, and long enough not to click
_RELEASE = 0.025
_LAST_NOTE_ALONE = 0.06  # before words begin over it
_UNDER_WORDS = 0.25  # of its strength

# The strengths of a note's harmonics.
_PURE = (1.0, 0.1)
_BELL = (1.0, 0.35, 0.12, 0.05)
_REED = (1.0, 0.5, 0.4, 0.15, 0.1)


@dataclass(frozen=True)
class _Tune:
    notes: tuple[int, ...]  # MIDI numbers
    step: float  # seconds between the starts of notes
    ring: float  # how long the last note lasts
    timbre: tuple[float, ...]
    peak: float = 0.6


_TUNES = {
    Chime.LISTENING: _Tune((81,), 0, 0.12, _PURE, peak=0.45),
    Chime.RIGHT: _Tune((79, 84), 0.09, 0.24, _BELL),
    Chime.WRONG: _Tune((62, 57), 0.13, 0.22, _REED, peak=0.5),
    Chime.STEAL: _Tune((69, 72, 69, 76), 0.07, 0.18, _REED, peak=0.5),
    Chime.ROSE: _Tune((84, 88, 91, 95, 96), 0.055, 0.35, _PURE, peak=0.5),
    Chime.WIN: _Tune((67, 72, 76, 79, 76, 79, 84), 0.12, 0.7, _BELL),
    Chime.NOTED: _Tune((74, 74), 0.1, 0.07, _PURE, peak=0.4),
    Chime.THINKING: _Tune((72, 67, 72, 67, 72, 67), 0.55, 0.1, _PURE, peak=0.25),
    Chime.AT_WORK: _Tune((55, 55, 55), 0.11, 0.06, _BELL, peak=0.25),
}


@cache
def chime_clip(chime: Chime) -> Clip:
    tune = _TUNES[chime]
    step = round(tune.step * _RATE)
    last = len(tune.notes) - 1
    samples = np.zeros(last * step + round(tune.ring * _RATE))
    for index, pitch in enumerate(tune.notes):
        note = _note(pitch, tune.ring if index == last else min(tune.ring, 1.6 * tune.step), tune.timbre)
        samples[index * step : index * step + len(note)] += note
    return Clip.from_floats(samples * (tune.peak / np.abs(samples).max()), _RATE)


def giving_way(chime: Chime) -> tuple[Clip, float]:
    """The chime with its last note dropping to let words be heard, and the second at which they may begin."""
    tune, clip = _TUNES[chime], chime_clip(chime)
    cue = (len(tune.notes) - 1) * tune.step + _LAST_NOTE_ALONE
    strength = np.interp(np.arange(len(clip.samples)) / _RATE, (cue - _RELEASE, cue), (1, _UNDER_WORDS))
    return Clip.from_floats(clip.samples * strength / FULL_SCALE, _RATE), cue


def spoken_over(chime: Chime, words: Clip) -> Clip:
    under, cue = giving_way(chime)
    return under.at_rate(words.rate).mixed_with(words, cue)


def _note(pitch: int, seconds: float, timbre: tuple[float, ...]) -> NDArray[np.float64]:
    time = np.arange(round(seconds * _RATE)) / _RATE
    hertz = 440 * 2 ** ((pitch - 69) / 12)
    wave = np.zeros(len(time))
    for harmonic, strength in enumerate(timbre, 1):
        wave += strength * np.sin(2 * np.pi * hertz * harmonic * time) * np.exp(-(1 + harmonic) * time / seconds)
    edges: NDArray[np.float64] = np.minimum(1, np.minimum(time / _ATTACK, (seconds - time) / _RELEASE))
    return wave * edges
