"""The time left to answer in. It runs only while the host listens, and only a new asking or a new timer restarts it."""

import time


class Countdown:
    def __init__(self) -> None:
        self._timed: tuple[str, float] = ("", 0)
        self._spent = 0.0
        self._running_since: float | None = None

    @property
    def left(self) -> float:
        """Below zero once it has run out."""
        running = 0 if self._running_since is None else time.monotonic() - self._running_since
        return self._timed[1] - self._spent - running

    def run(self, asking: str, seconds: float) -> None:
        self.stop()
        if (asking, seconds) != self._timed:
            self._timed, self._spent = (asking, seconds), 0
        self._running_since = time.monotonic()

    def stop(self) -> None:
        self._spent, self._running_since = self._timed[1] - self.left, None
