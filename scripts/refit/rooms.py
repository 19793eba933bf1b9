"""Putting speech in many rooms, with many kinds and levels of noise."""

from functools import cache
from pathlib import Path

import numpy as np
import pyroomacoustics
import soundfile
from scipy.signal import fftconvolve

from benchmarks.hearing.sounds import as_samples, joined
from voicehost.audio.samples import RATE

_SIMULATED = 40
_CLOSE, _MEASURED = 0.15, 0.35  # shares of the recordings
_NOISE_BELOW = (9, 26)  # decibels


@cache
def _simulated(number: int) -> np.ndarray:
    chance = np.random.default_rng(number)
    size = chance.uniform((3, 3, 2.3), (7, 6, 3))
    absorption, order = pyroomacoustics.inverse_sabine(chance.uniform(0.2, 0.7), size)
    room = pyroomacoustics.ShoeBox(size, RATE, materials=pyroomacoustics.Material(absorption), max_order=min(order, 40))
    middle = np.array([size[0] / 2, size[1] / 2, 0.5])
    room.add_microphone(middle + chance.uniform(-0.3, 0.3, 3))
    room.add_source(middle + np.append(chance.uniform(-1.1, 1.1, 2), 0.6))
    room.compute_rir()
    return room.rir[0][0]


@cache
def _recorded(pattern: Path) -> list[np.ndarray]:
    return [soundfile.read(path)[0] for path in sorted(pattern.parent.glob(pattern.name))]


def placed(speech: np.ndarray, folder: Path, chance: np.random.Generator) -> np.ndarray:
    padded, draw = joined(0.7, speech / np.abs(speech).max() * chance.uniform(0.05, 0.5), 1.2), chance.random()
    if draw < _CLOSE:
        return as_samples(padded + chance.normal(0, 2e-4, len(padded)))
    rooms, noises = _recorded(folder / "rooms/*.flac"), _recorded(folder / "noise/*.flac")
    is_measured = draw < _CLOSE + _MEASURED
    room = (
        rooms[int(chance.random() ** 3 * len(rooms))] if is_measured else _simulated(int(chance.integers(_SIMULATED)))
    )
    wet = fftconvolve(padded, room)[: len(padded)]
    wet *= np.linalg.norm(padded) / np.linalg.norm(wet)
    noise = noises[int(chance.random() ** 2 * len(noises))]  # those with words in them come last, and least often
    noise = np.resize(np.roll(noise, chance.integers(len(noise))), len(padded))
    level = np.linalg.norm(padded) / len(speech) ** 0.5 * 10 ** (-chance.uniform(*_NOISE_BELOW) / 20)
    return as_samples(wet + noise / noise.std() * level)
