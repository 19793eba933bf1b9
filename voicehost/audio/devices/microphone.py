"""The microphone: blocks of mono sound at one rate, from a device of any rate and width, with a bounded backlog."""

import threading
from collections import deque
from collections.abc import Callable

import numpy as np

from voicehost.audio.devices.choosing import Direction
from voicehost.audio.devices.keeper import DeviceKeeper
from voicehost.audio.devices.messages import Captured, Timing
from voicehost.audio.devices.portaudio import StreamFormat
from voicehost.audio.devices.preference import Preference
from voicehost.audio.ports import Block
from voicehost.audio.samples import Resampler

MOST_BACKLOG = 10.0  # seconds
_MOST_AT_ONCE = 0.1
_LEISURELY = Timing(8)
_FULL_SCALE = 32000


class Microphone:
    """A `Source`."""

    def __init__(self, wanted: str, on_change: Callable[[bool], None], *, or_any: bool = False) -> None:
        self._waiting: deque[tuple[Captured, StreamFormat, bool]] = deque()
        self._arrived = threading.Condition()
        self._replugged = self._closed = False
        self._hurrying = True
        self.backlog = 0.0  # seconds
        self._on_change = on_change
        self._keeper = DeviceKeeper(Direction.MICROPHONE, Preference(wanted, or_any), self._enqueue, self._changed)
        self._resampler = Resampler()
        self._keeper.start()

    @property
    def opened(self) -> StreamFormat:
        return self._keeper.opened

    @property
    def working(self) -> bool:
        return self._keeper.working

    def hurry(self, hurrying: bool) -> None:
        """Waking for each block is most of the cost of a quiet room, so they come in batches unless it matters."""
        if hurrying != self._hurrying:
            self._hurrying = hurrying
            self._keeper.send(Timing(1) if hurrying else _LEISURELY)

    def read(self, timeout: float | None = None) -> Block | None:
        with self._arrived:
            if not self._arrived.wait_for(lambda: self._waiting or self._closed, timeout) or self._closed:
                return None
            first, opened, replugged = self._waiting.popleft()
            taken, seconds = [first], opened.seconds(first.sound)
            while self._waiting and seconds < _MOST_AT_ONCE and not self._waiting[0][0].after_gap:
                taken.append(self._waiting.popleft()[0])
                seconds += opened.seconds(taken[-1].sound)
            self.backlog = self.backlog - seconds if self._waiting else 0.0
        samples = np.frombuffer(b"".join(captured.sound for captured in taken), np.int16)
        low, high = int(samples.min()), int(samples.max())
        sound = samples.astype(np.float32)
        clipped = float((np.abs(sound) >= _FULL_SCALE).mean()) if max(high, -low) >= _FULL_SCALE else 0.0
        if opened.channels > 1:
            sound = sound.reshape(-1, opened.channels).mean(axis=1)
        sound = self._resampler.convert(sound, opened.rate)
        return Block(sound, taken[-1].at, high - low, clipped, first.after_gap, replugged)

    def close(self) -> None:
        self._keeper.close()
        self._resampler.restart()  # soxr prints a page of warnings about any stream that is alive at exit
        with self._arrived:
            self._closed = True
            self._arrived.notify_all()

    def _enqueue(self, message: object) -> None:
        if not isinstance(message, Captured):
            return
        with self._arrived:
            if self._replugged or self.backlog >= MOST_BACKLOG:
                self._waiting.clear()
                self.backlog = 0.0
                message = Captured(message.sound, message.at, after_gap=True)
            self._waiting.append((message, self._keeper.opened, self._replugged))
            self.backlog += self._keeper.opened.seconds(message.sound)
            self._replugged = False
            self._arrived.notify()

    def _changed(self, working: bool) -> None:
        self._replugged = self._hurrying = True
        self._on_change(working)
