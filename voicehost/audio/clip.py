"""A piece of sound."""

import io
import wave
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voicehost.core.errors import HostError

FULL_SCALE = 32767
_AUDIBLE = 0.015  # of a clip's peak
_SOFT_ONSET = 0.02  # seconds kept before the first audible sample, for sounds such as "f" and "h"


@dataclass(frozen=True, eq=False)
class Clip:
    samples: NDArray[np.int16]  # mono
    rate: int

    @classmethod
    def from_floats(cls, samples: NDArray[np.floating], rate: int) -> "Clip":
        """From samples between -1 and 1."""
        return cls(np.rint(np.clip(samples, -1, 1) * FULL_SCALE).astype(np.int16), rate)

    @classmethod
    def from_file(cls, content: bytes) -> "Clip":
        """From the bytes of a WAV or AIFF file."""
        import soundfile

        samples, rate = soundfile.read(io.BytesIO(content), dtype="int16", always_2d=True)
        return cls(np.ascontiguousarray(samples[:, 0]), rate)

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def at_rate(self, rate: int) -> "Clip":
        if rate == self.rate or not len(self.samples):
            return Clip(self.samples, rate)
        import soxr

        return Clip.from_floats(soxr.resample(self.floats(), self.rate, rate), rate)

    def trimmed(self) -> "Clip":
        """Without the silence at either end. Empty if it is all silence."""
        level = np.abs(self.floats())
        audible = np.flatnonzero(level > max(_AUDIBLE * level.max(initial=0), 0.002))
        if not len(audible):
            return Clip(self.samples[:0], self.rate)
        margin = round(_SOFT_ONSET * self.rate)
        return Clip(self.samples[max(0, audible[0] - margin) : audible[-1] + margin], self.rate)

    def peaking_at(self, peak: float) -> "Clip":
        samples = self.floats()
        return Clip.from_floats(samples * (peak / np.abs(samples).max(initial=1e-6)), self.rate)

    def then_silence(self, seconds: float) -> "Clip":
        return Clip(np.pad(self.samples, (0, round(seconds * self.rate))), self.rate)

    def mixed_with(self, other: "Clip", after: float) -> "Clip":
        """The other begins so many seconds in, and has the same rate."""
        later = np.pad(other.floats(), (round(after * self.rate), 0))
        mix = np.pad(self.floats(), (0, max(0, len(later) - len(self.samples))))
        mix[: len(later)] += later
        return Clip.from_floats(mix, self.rate)

    def floats(self) -> NDArray[np.float32]:
        return self.samples.astype(np.float32) / np.float32(FULL_SCALE)


def write_wav(path: Path, clips: Sequence[Clip]) -> None:
    """One after another, at the rate of the first."""
    try:
        with path.open("wb") as file, wave.open(file, "wb") as sound:
            sound.setparams((1, 2, clips[0].rate, 0, "NONE", ""))
            sound.writeframes(b"".join(clip.at_rate(clips[0].rate).samples.tobytes() for clip in clips))
    except OSError as error:
        raise HostError(f"I cannot write {path}: {error.strerror}. Give --out another place.") from error
