"""The one queue that the microphone, the keyboard, phones and buttons all feed."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue

from voicehost.core.inputs import Input, Leave, Letter, Typed

MOST_WAITING = 200


class Inbox:
    def __init__(self) -> None:
        self._queue: SimpleQueue[Input] = SimpleQueue()
        self._withdrawals: dict[str, Letter] = {}
        self.hush: Callable[[], None] = lambda: None
        self.stopping = False

    def post(self, arrived: Input) -> None:
        if isinstance(arrived, Letter) and arrived.content is None:
            self._withdrawals[arrived.receipt] = arrived
        elif isinstance(arrived, Typed) or (isinstance(arrived, Letter) and arrived.interrupts):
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

    def get(self, timeout: float) -> Input | None:
        with suppress(Empty):
            arrived = self._queue.get(timeout=timeout)
            if isinstance(arrived, Letter):  # it may have been withdrawn while the host was speaking
                arrived = self._withdrawals.pop(arrived.receipt, arrived)
            return Leave() if self.stopping else arrived
        return None

    @property
    def is_empty(self) -> bool:
        return self._queue.empty()
