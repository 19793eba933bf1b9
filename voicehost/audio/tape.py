"""The last few seconds of what was played or heard, in memory only."""

import threading

import numpy as np

from voicehost.audio.samples import RATE, Samples, Wave, as_int16, frames


class Tape:
    """Positions count frames from the very start. Whatever it does not hold reads as silence."""

    def __init__(self, seconds: float = 12) -> None:
        self._ring: Wave = np.zeros(frames(seconds), np.float32)
        self._lock = threading.Lock()
        self._first = self.end = 0

    @property
    def now(self) -> float:
        return self.end / RATE

    def erase(self) -> None:
        self._first = self.end

    def between(self, start: float, end: float) -> Samples:
        """By seconds, and as a recogniser takes it."""
        return as_int16(self.read(frames(start), frames(end)))

    def write(self, sound: Wave, at: int | None = None) -> None:
        with self._lock:
            if at is not None and at > self.end:
                silence = min(at - self.end, len(self._ring))
                self.end = at - silence
                self._append(np.zeros(silence, np.float32))
            self._append(sound)

    def read(self, start: int, end: int) -> Wave:
        sound = np.zeros(max(0, end - start), np.float32)
        with self._lock:
            first, last = max(start, self.end - len(self._ring), self._first), min(end, self.end)
            if first < last:
                offset = first % len(self._ring)
                head = self._ring[offset : offset + last - first]
                sound[first - start : first - start + len(head)] = head
                sound[first - start + len(head) : last - start] = self._ring[: last - first - len(head)]
        return sound

    def _append(self, sound: Wave) -> None:
        while len(sound):
            offset = self.end % len(self._ring)
            size = min(len(sound), len(self._ring) - offset)
            self._ring[offset : offset + size] = sound[:size]
            self.end += size
            sound = sound[size:]
