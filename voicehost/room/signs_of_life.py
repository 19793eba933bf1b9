"""A soft sound whenever a slow machine keeps the table waiting in silence."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from voicehost.audio.ports import Sink
from voicehost.audio.samples import RATE
from voicehost.core.stage import Chime
from voicehost.voice.chimes import chime_clip

# Seconds.
_LONGEST_SILENCE = 2.0
_SLOW = 0.4  # quicker work needs no sign, however long the room has been quiet
_LOOK_EVERY = 0.1


class SignsOfLife:
    def __init__(self, speaker: Sink, volume: Callable[[], float]) -> None:
        self._speaker, self._volume = speaker, volume
        self._sounded_at = -math.inf

    def note_a_sound(self, *, ago: float = 0.0) -> None:
        """The host's or a player's."""
        self._sounded_at = max(self._sounded_at, time.monotonic() - ago)

    def give_one(self, unless: Callable[[], bool] = lambda: False) -> None:
        self._speaker.play(chime_clip(Chime.AT_WORK), self._volume(), unless)
        self.note_a_sound()

    @contextmanager
    def while_at_work(self) -> Iterator[None]:
        done = threading.Event()
        threading.Thread(target=self._watch, args=[done], name="signs of life", daemon=True).start()
        try:
            yield
        finally:
            done.set()

    def _watch(self, done: threading.Event) -> None:
        done.wait(_SLOW)
        while not done.is_set():
            self.note_a_sound(ago=(self._speaker.position_at(time.monotonic()) - self._speaker.tape.end) / RATE)
            if time.monotonic() > self._sounded_at + _LONGEST_SILENCE:
                self.give_one(unless=done.is_set)
            done.wait(_LOOK_EVERY)
