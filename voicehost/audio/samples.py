"""Mono sound at the one rate that the host works in."""

import numpy as np
import soxr
from numpy.typing import NDArray

from voicehost.core.errors import HostError

RATE = 16000
Samples = NDArray[np.int16]  # mono, and at RATE wherever no rate goes with them
Wave = NDArray[np.float32]  # the same, on the same scale, for arithmetic
_RATES = range(4000, 384001)
_QUIET_PEAK, _COMFORTABLE_PEAK, _MOST_GAIN = 1000, 4000, 100.0


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def rms_levels(sound: Wave, step: int) -> Wave:
    """The root mean square of each whole `step` frames."""
    steps = sound[: len(sound) // step * step].reshape(-1, step)
    levels: Wave = np.sqrt((steps * steps).mean(axis=1))
    return levels


def as_int16(sound: Wave) -> NDArray[np.int16]:
    return np.rint(sound).clip(-32768, 32767).astype(np.int16)


class Resampler:
    """Takes blocks of any size, at a rate that may change when a microphone does."""

    def __init__(self) -> None:
        self._rate = RATE
        self._stream: soxr.ResampleStream | None = None

    def convert(self, samples: Samples | Wave, rate: int) -> Wave:
        wave = samples.astype(np.float32)
        if rate == RATE:
            return wave
        if rate not in _RATES:
            raise HostError(f"I cannot listen to sound at {rate} samples a second. Use 8000 to 192000.")
        if self._stream is None or rate != self._rate:
            # The low-quality filter is ample for speech, and holds back far less sound than the others.
            self._rate, self._stream = rate, soxr.ResampleStream(rate, RATE, 1, "float32", "LQ")
        return np.asarray(self._stream.resample_chunk(wave))

    def restart(self) -> None:
        self._stream = None


def gain_for(samples: Samples) -> float:
    """What would bring very quiet speech up to the level that recognisers know."""
    peak = peak_of(samples)
    return min(_MOST_GAIN, _COMFORTABLE_PEAK / peak) if peak < _QUIET_PEAK else 1.0


def peak_of(samples: Samples) -> int:
    return int(np.abs(samples.astype(np.int32)).max(initial=1))


def amplified(samples: Samples, gain: float) -> Samples:
    return as_int16(samples * np.float32(gain))
