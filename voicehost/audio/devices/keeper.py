"""Keeps a device open in a child process, and replaces that when the device fails."""

import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from voicehost.audio.child import Child
from voicehost.audio.devices.choosing import Device, Direction
from voicehost.audio.devices.messages import Unopened
from voicehost.audio.devices.portaudio import StreamFormat
from voicehost.audio.devices.preference import Preference
from voicehost.core.errors import HostError

_WORKER = "voicehost.audio.devices.worker"
# Seconds.
_TO_OPEN = 12.0
_TO_START = 5.0  # PulseAudio can take two to start a stream
_TO_STALL = 2.0
_RETRY = 1.0
_ANY_DEVICE_AFTER = 10.0  # of waiting for the same one, unless it was asked for by name
_LOOKS = (3.0, 60.0)  # between looks for a better device, at first and at most
_CARDS = Path("/proc/asound/cards")

_probing = threading.Lock()  # PortAudio opens each card to list it, which hides that card from another worker


def find_devices() -> dict[Direction, list[Device]]:
    with _probing, closing(Child(_WORKER, "list")) as worker:
        reply = worker.receive(_TO_OPEN)
    if not isinstance(reply, dict):
        raise _refusal(reply, "sound system")
    return reply


def _refusal(reply: object, what: str) -> HostError:
    return HostError(reply.reason if isinstance(reply, Unopened) else f"The {what} does not answer. Plug it in again.")


class DeviceKeeper:
    """Keeps a device open. Each new worker has a fresh list of devices, so a replugged one is found again.

    While it makes do with another than the one that it would prefer, it keeps looking for that.

    `on_message` and `on_change` run on its own thread, and must not block. `on_change` is told whether it works.
    """

    def __init__(
        self,
        direction: Direction,
        preference: Preference,
        on_message: Callable[[object], None],
        on_change: Callable[[bool], None],
    ) -> None:
        self._direction = direction
        self.preference = preference
        self._next = ""  # that it is changing to on purpose
        self._on_message = on_message
        self._on_change = on_change
        self._closed = threading.Event()
        self._starting = threading.Lock()
        self.opened = self._open_the_best()
        self.working = True
        jobs = (self._keep_open, self._look_for_better)
        self._threads = [threading.Thread(target=job, name=direction, daemon=True) for job in jobs]

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def change_to(self, name: str) -> bool:
        """Returns once a device is working again, with whether it is that one."""
        self._next = name
        self._worker.kill()
        give_up = time.monotonic() + _TO_OPEN + _TO_START
        while (self._next or not self.working) and time.monotonic() < give_up and not self._closed.wait(0.05):
            pass
        return self.working and self.opened.name == name

    def send(self, message: object) -> None:
        self._worker.send(message)

    def close(self) -> None:
        with self._starting:
            self._closed.set()
            self._worker.kill()
        for thread in self._threads:
            if thread.is_alive():
                thread.join(3)
        self.working = False
        self._worker.close()

    def _open_the_best(self) -> StreamFormat:
        preference = self.preference
        if preference.name and (preference.or_any or not preference.wanted):
            with suppress(HostError):
                return self._open(preference.name)
            return self._open("")
        return self._open(preference.wanted)

    def _look_for_better(self) -> None:
        """Listing the devices is slow, so it is done less and less often, until the kernel's own list changes."""
        wait, waited, cards = _LOOKS[0], 0.0, _cards()
        while not self._closed.wait(_RETRY):
            waited += _RETRY
            if not self.working or self.preference.is_met_by(self.opened) or cards != (cards := _cards()):
                wait, waited = _LOOKS[0], 0.0
            elif waited >= wait:
                wait, waited = min(1.3 * wait, _LOOKS[1]), 0.0
                with suppress(HostError, OSError):
                    name = self.preference.better_than(self.opened, find_devices()[self._direction], self._direction)
                    if name and not self._next and not self.change_to(name):
                        self.preference.refused(name)

    def _open(self, name: str) -> StreamFormat:
        with _probing:
            with self._starting:
                if self._closed.is_set():
                    raise HostError(f"The {self._direction} has been closed.")
                self._worker = Child(_WORKER, self._direction, name, self.preference.beside)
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
        if self._next:
            try:
                with suppress(HostError, OSError):
                    self.opened = self._open(self._next)
                    return
            finally:
                self._next = ""
        while not self._closed.wait(_RETRY):
            hoping = time.monotonic() < lost_at + _ANY_DEVICE_AFTER
            with suppress(HostError, OSError):
                self.opened = self._open(self.opened.name) if hoping else self._open_the_best()
                return

    def _change(self, *, working: bool) -> None:
        self.working = working
        self._on_change(working)


def _cards() -> bytes:
    try:
        return _CARDS.read_bytes()
    except OSError:
        return b""
