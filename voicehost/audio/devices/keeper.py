"""Keeps a device open in a child process, and replaces that when the device fails."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress

from voicehost.audio.child import Child
from voicehost.audio.devices.choosing import Device, Direction
from voicehost.audio.devices.messages import Unopened
from voicehost.audio.devices.portaudio import StreamFormat
from voicehost.core.errors import HostError

_WORKER = "voicehost.audio.devices.worker"
# Seconds.
_TO_OPEN = 12.0
_TO_START = 5.0  # PulseAudio can take two to start a stream
_TO_STALL = 2.0
_RETRY = 1.0
_ANY_DEVICE_AFTER = 10.0  # of waiting for the same one, unless it was asked for by name

_probing = threading.Lock()  # PortAudio opens each card to list it, which hides that card from another worker


def find_devices() -> dict[Direction, list[Device]]:
    worker = Child(_WORKER, "list")
    try:
        reply = worker.receive(_TO_OPEN)
    finally:
        worker.close()
    if not isinstance(reply, dict):
        raise _refusal(reply, "sound system")
    return reply


def _refusal(reply: object, what: str) -> HostError:
    return HostError(reply.reason if isinstance(reply, Unopened) else f"The {what} does not answer. Plug it in again.")


class DeviceKeeper:
    """Keeps a device open. Each new worker has a fresh list of devices, so a replugged one is found again.

    `on_message` and `on_change` run on its own thread, and must not block. `on_change` is told whether it works.
    """

    def __init__(
        self, direction: Direction, wanted: str, on_message: Callable[[object], None], on_change: Callable[[bool], None]
    ) -> None:
        self._direction = direction
        self._wanted = wanted
        self._on_message = on_message
        self._on_change = on_change
        self._closed = threading.Event()
        self._starting = threading.Lock()
        self.opened = self._open(wanted)
        self.working = True
        self._thread = threading.Thread(target=self._keep_open, name=direction, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def send(self, message: object) -> None:
        self._worker.send(message)

    def close(self) -> None:
        with self._starting:
            self._closed.set()
            self._worker.kill()
        if self._thread.is_alive():
            self._thread.join(3)
        self.working = False
        self._worker.close()

    def _open(self, name: str) -> StreamFormat:
        with _probing:
            with self._starting:
                if self._closed.is_set():
                    raise HostError(f"The {self._direction} has been closed.")
                self._worker = Child(_WORKER, self._direction, name)
            reply = None
            try:
                reply = self._worker.receive(_TO_OPEN)
            finally:
                if not isinstance(reply, StreamFormat):
                    self._worker.close()
        if not isinstance(reply, StreamFormat):
            raise _refusal(reply, self._direction)
        return reply

    def _keep_open(self) -> None:
        lost_at = 0.0
        while not self._closed.is_set():
            self._relay()
            if self.working and not self._closed.is_set():
                lost_at = time.monotonic()
                self._change(working=False)
            self._reopen(lost_at)

    def _relay(self) -> None:
        """Pass messages on until they stop. A device that opens but delivers nothing has not come back."""
        count = 0
        while message := self._worker.receive(_TO_STALL if count > 10 else _TO_START):
            count += 1
            if not self.working and count > 2:
                self._change(working=True)
            if self.working:
                self._on_message(message)
        self._worker.close()

    def _reopen(self, lost_at: float) -> None:
        while not self._closed.wait(_RETRY):
            hoping = time.monotonic() < lost_at + _ANY_DEVICE_AFTER
            with suppress(HostError, OSError):
                self.opened = self._open(self.opened.name if hoping else self._wanted)
                return

    def _change(self, *, working: bool) -> None:
        self.working = working
        self._on_change(working)
