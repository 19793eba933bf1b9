"""Telling from loudness alone when somebody starts and stops speaking."""

from collections import deque
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voicehost.audio.samples import RATE, Samples

FRAME = RATE // 50
FRAME_SECONDS = FRAME / RATE
LONGEST_BURST = 8.0  # seconds: so that noise cannot hold the microphone open

_VOICE_BAND, _HISS_BAND = slice(3, 60), slice(60, 152)  # 150 Hz to 3 kHz, and from there to 7.6 kHz
_TAPER = np.hanning(FRAME) / np.sqrt(FRAME * 60)
_STILLNESS = 1.0  # the power of the quietest room that 16 bits can tell from silence

# In frames.
_MEMORY, _LOOK_BACK, _SETTLING, _ONSET, _GAP, _ECHO, _FADE, _BREATH = 250, 125, 50, 4, 10, 25, 40, 3
# In decibels.
_ONSET_RISE, _QUIET_RISE, _LEAST_RISE, _HISS_RISE = 8.0, 5.0, 5.0, 14.0  # above the floor
_RANGE, _HISS_RANGE, _FOREGROUND = 25, 28, 12  # below the peak
_ROUGHEST = 3.5


def frame_levels(samples: Samples) -> NDArray[np.float64]:
    """The decibels of voice and of hiss in each whole frame."""
    frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
    power = np.abs(np.fft.rfft((frames - frames.mean(axis=1, keepdims=True)) * _TAPER)) ** 2
    bands = np.stack([power[:, _VOICE_BAND].sum(axis=1), power[:, _HISS_BAND].sum(axis=1)], axis=1)
    return np.asarray(10 * np.log10(bands + _STILLNESS))


def loudness(samples: Samples) -> float:
    """The highest level that the voice holds for a few frames, which a click does not reach."""
    levels = np.sort(frame_levels(samples)[:, 0])
    return float(levels[-min(_ONSET, len(levels))]) if len(levels) else 0.0


@dataclass
class Burst:
    """Sound with no gap of a fifth of a second. Times are in frames."""

    start: int
    end: int  # so far
    peak: float
    loud_until: int
    cut: bool = False  # it was still going on when its time ran out


class ActivityDetector:
    """Follows the room's noise floor, and finds the bursts that stand above it.

    It looks back as it learns the floor, so speech that starts at the very first sample is found too.
    """

    def __init__(self) -> None:
        self.now = 0
        self.burst: Burst | None = None
        self.floor = 0.0
        self._hiss_floor = 0.0
        self._roughness = _ROUGHEST
        self._rise = _ONSET_RISE
        self._levels: deque[tuple[float, float]] = deque(maxlen=_MEMORY)
        self._unclaimed: deque[float] = deque(maxlen=_LOOK_BACK)
        self._last: Burst | None = None

    def restart(self, *, quiet_speech: bool = False) -> None:
        """Forget any speech, but not the room."""
        self.burst = self._last = None
        self._unclaimed.clear()
        self._rise = _QUIET_RISE if quiet_speech else _ONSET_RISE

    def step(self, voice: float, hiss: float) -> Burst | None:
        """Take one frame, and return a burst if it has just ended."""
        self.now += 1
        self._levels.append((voice, hiss))
        relearn = self.now <= _SETTLING or self.now % 5 == 0
        if relearn:
            self._learn_floor()
        if self.burst is not None:
            return self._follow(self.burst, voice, hiss)
        last = self._last
        if last is not None and last.cut and self.now == last.end + 1:
            self.burst = Burst(last.end, self.now, last.peak - _FOREGROUND, self.now)
            return None
        ringing = last is not None and self.now - last.end < _ECHO and voice < self._threshold(last.peak)
        self._unclaimed.append(0.0 if ringing else voice)
        if relearn or voice > self.floor + self._rise:
            self.burst = self._find_onset()
        return None

    @property
    def stirring(self) -> float | None:
        """The level of a sound that has just begun, and is not yet long enough to be a burst."""
        level, hiss = (self._unclaimed[-1], self._levels[-1][1]) if self._unclaimed else (0.0, 0.0)
        return max(level, hiss) if level > self._onset_bar or hiss > self._hiss_floor + _HISS_RISE else None

    @property
    def _onset_bar(self) -> float:
        return self.floor + self._rise + 2 * self._roughness

    def close(self) -> Burst | None:
        """End any burst now."""
        ended, self.burst = self.burst, None
        self._last = ended or self._last
        self._unclaimed.clear()
        return ended

    def _learn_floor(self) -> None:
        ranked = np.sort(np.array(self._levels), axis=0)
        self.floor, self._hiss_floor = (float(level) for level in ranked[len(ranked) // 10])
        if len(ranked) >= _SETTLING:
            self._roughness = min(_ROUGHEST, float(ranked[len(ranked) * 3 // 10, 0]) - self.floor)

    def _find_onset(self) -> Burst | None:
        bar = self._onset_bar
        if max(self._unclaimed) <= bar or len(self._unclaimed) < _ONSET:
            return None
        levels = np.array(self._unclaimed)
        onsets = np.flatnonzero(np.convolve(levels > bar, np.ones(_ONSET), "valid") == _ONSET)
        if self.now > _LOOK_BACK:  # from then on, a falling floor only means that a noise has stopped
            onsets = onsets[onsets > len(levels) - 2 * _GAP]
        if not len(onsets):
            return None
        peak, first = float(levels[onsets[0] :].max()), self.now - len(levels)
        audible = np.flatnonzero(levels > min(bar, self._threshold(peak)))
        start = int(onsets[0])
        for earlier in audible[audible < start][::-1]:
            if start - earlier <= _GAP and onsets[0] - earlier <= _SETTLING:
                start = int(earlier)
        return Burst(first + start, first + int(audible[-1]) + 1, peak, self.now)

    def _threshold(self, peak: float) -> float:
        return max(peak - _RANGE, self.floor + max(_LEAST_RISE, 0.35 * (peak - self.floor)))

    def _follow(self, burst: Burst, voice: float, hiss: float) -> Burst | None:
        burst.peak = max(burst.peak, min(voice, self._levels[-2][0]))
        if voice > burst.peak - _FOREGROUND:
            burst.loud_until = self.now
        if voice > self._threshold(burst.peak) or hiss > max(self._hiss_floor + _HISS_RISE, burst.peak - _HISS_RANGE):
            burst.end = self.now
        if self.now - burst.loud_until >= _FADE and self.now - burst.end < _GAP:
            burst.end = self.now - _GAP  # what goes on is other people's talk
        seconds = (self.now - burst.start) * FRAME_SECONDS
        if self.now - burst.end >= _GAP:
            return self.close()
        if seconds >= LONGEST_BURST or (seconds >= LONGEST_BURST - 2 and self.now - burst.end >= _BREATH):
            burst.end, burst.cut = self.now, True
            return self.close()
        return None
