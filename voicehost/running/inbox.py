"""The one queue that the microphone, the keyboard, phones and buttons all feed."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from queue import Empty, SimpleQueue

from voicehost.core.commands import Heeded
from voicehost.core.events import Event, GameEnded, Waiting
from voicehost.core.inputs import Input, Leave, Tapped, Typed
from voicehost.dialogue import commands

MOST_WAITING = 200

# What the table may do while the host is still replying to something else.
_PROTESTS = frozenset(each.id for each in commands.EVERYWHERE if each.heeded is Heeded.OVER_THE_HOST)


class Inbox:
    def __init__(self) -> None:
        self._queue: SimpleQueue[Input] = SimpleQueue()
        self._lock = threading.Lock()
        self._shown: object = None
        self._taps: set[Typed | Tapped] = set()
        self.hush: Callable[[], None] = lambda: None
        self.stopping = False

    def post(self, arrived: Input) -> None:
        if isinstance(arrived, Typed | Tapped):
            with self._lock:
                if arrived.prompt is not None:
                    is_protest = isinstance(arrived, Tapped) and arrived.command in _PROTESTS
                    tap = replace(arrived, player=None) if is_protest else arrived  # two phones make a protest once
                    if arrived.prompt != self._shown or tap in self._taps:
                        return
                    self._taps.add(tap)
                    if is_protest:
                        arrived = replace(arrived, prompt=None)
            if arrived.prompt is None:
                self.hush()
        self._queue.put(arrived)

    def wait_for_room(self) -> None:
        """For a source that could outrun the host for ever, and can be made to wait."""
        while self._queue.qsize() >= MOST_WAITING and not self.stopping:
            time.sleep(0.01)

    def stop(self) -> None:
        """Leave ahead of anything that is queued. Safe in a signal handler."""
        self.stopping = True
        self._queue.put(Leave())
        threading.Thread(target=self.hush, daemon=True).start()

    def show(self, event: Event) -> None:
        if isinstance(event, Waiting | GameEnded):
            with self._lock:
                self._shown, self._taps = event.prompt, set()

    def get(self, timeout: float) -> Input | None:
        with suppress(Empty):
            arrived = self._queue.get(timeout=timeout)
            return Leave() if self.stopping else arrived
        return None

    @property
    def is_empty(self) -> bool:
        return self._queue.empty()
