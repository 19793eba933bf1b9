"""A microphone and a speaker keep their own time, so the echo slides by a sample every second or so."""

import numpy as np

from voicehost.audio.samples import RATE, Wave
from voicehost.audio.tape import Tape

_MOST_DRIFT = 2e-4
_MEMORY = 0.99  # for each measurement
_CAUTION = 0.3  # as much evidence for no drift as about two seconds of measurements would give
_TAPS = np.arange(-8, 9)
_TAPER = np.hanning(len(_TAPS) + 2)[1:-1]


class Drift:
    """Fits a line to the measured lags. When frames are dropped the line moves, but keeps its slope."""

    def __init__(self) -> None:
        self._count = self._seconds = self._lag = self._latest = 0.0  # the means are of the present stretch
        self._spread, self._rise = _CAUTION, 0.0

    def lag_at(self, heard: int) -> float:
        return self._lag + self._rise / self._spread * (heard / RATE - self._seconds)

    def leeway(self, heard: int) -> int:
        """How many frames from the line a lag may be, without any having been dropped."""
        unmeasured = heard / RATE - self._latest
        return 2 + round(unmeasured * RATE * _MOST_DRIFT / max(1.0, self._spread**0.5))

    def measured(self, heard: int, lag: float) -> None:
        if abs(lag - self.lag_at(heard)) > self.leeway(heard):
            self._count = 0.0
        self._latest = heard / RATE
        self._count = self._count * _MEMORY + 1
        later, higher = self._latest - self._seconds, lag - self._lag
        self._seconds += later / self._count
        self._lag += higher / self._count
        self._spread = max(_CAUTION, self._spread * _MEMORY + later * (self._latest - self._seconds))
        self._rise = self._rise * _MEMORY + later * (lag - self._lag)


def read_between_frames(tape: Tape, start: float, length: int) -> Wave:
    whole = round(start)
    weights = (np.sinc(_TAPS - (start - whole)) * _TAPER).astype(np.float32)
    sound: Wave = np.correlate(tape.read(whole + _TAPS[0], whole + length + _TAPS[-1]), weights)
    return sound
