"""A process that holds one device open. It has no numpy, to stay small, and ends when its parent does."""

import os
import queue
import random
import sys
import time
from array import array
from collections import deque
from itertools import cycle
from typing import Any

from voicehost.audio.child import Send, join_parent
from voicehost.audio.devices.choosing import Direction
from voicehost.audio.devices.messages import Captured, Hush, Play, Played, Timing, Unopened
from voicehost.audio.devices.portaudio import BLOCKS_A_SECOND, StreamFormat, list_devices, open_stream
from voicehost.core.errors import HostError

Orders = deque[object]

_CAPTURE_BUFFER = 0.48
_MOST_UNSENT = 5 * BLOCKS_A_SECOND
_PLAYBACK_BUFFERS = (0.08, 0.16, 0.32)  # each is given up for the next if speech keeps breaking up
_UNDERFLOWS_BORNE = 4  # in one stretch of sound
_IDLE_REPORT_BLOCKS = BLOCKS_A_SECOND // 2


def capture(wanted: str, orders: Orders, send: Send) -> None:
    unsent: queue.SimpleQueue[Captured] = queue.SimpleQueue()
    blocks: list[bytes] = []
    pace, lost = Timing(1), False

    def enqueue(sound: Any, _frames: int, _times: object, status: Any) -> None:
        nonlocal pace, lost
        while orders:
            pace = order if isinstance(order := orders.popleft(), Timing) else pace
        lost = lost or bool(status and status.input_overflow)
        blocks.append(bytes(sound))
        if len(blocks) >= pace.blocks:
            full = unsent.qsize() >= _MOST_UNSENT
            if not full:
                unsent.put(Captured(b"".join(blocks), time.monotonic(), lost))
            lost = full
            blocks.clear()

    _stream, opened = open_stream(Direction.MICROPHONE, wanted, "", _CAPTURE_BUFFER, enqueue)
    send(opened)
    while True:
        send(unsent.get())


class _Playback:
    def __init__(self, wanted: str, beside: str, orders: Orders, send: Send) -> None:
        self._beside = beside
        self._orders = orders
        self._send = send
        self._buffers = list(_PLAYBACK_BUFFERS)
        self._stream, self._opened = open_stream(Direction.SPEAKER, wanted, beside, self._buffers.pop(0))
        self._unplayed: deque[tuple[int, int, bytes]] = deque()
        self._hiss = cycle(_faintest_hiss(self._opened))
        self._blocks = self._reported = self._underflows = 0
        send(self._opened)

    def run(self) -> None:
        while True:
            self._take_orders()
            if not self._unplayed:
                self._deepen_if_breaking_up()
            # Fill all the room in one write. Block by block, ALSA's PulseAudio plug-in never recovers from an
            # underflow: it starts again too early, over and over, and throws the sound away.
            self._write(max(1, self._stream.write_available // self._opened.block))

    def _take_orders(self) -> None:
        size = 2 * self._opened.block * self._opened.channels
        while self._orders:
            order = self._orders.popleft()
            if isinstance(order, Hush):
                self._unplayed.clear()
            elif isinstance(order, Play):
                for place in range(len(order.sound) // size):
                    self._unplayed.append((order.serial, place, order.sound[place * size : (place + 1) * size]))

    def _write(self, count: int) -> None:
        sound, pieces = [], []
        for number in range(self._blocks, self._blocks + count):
            if self._unplayed:
                serial, place, block = self._unplayed.popleft()
                pieces.append((number, serial, place))
                sound.append(block)
            else:
                sound.append(next(self._hiss))
        self._blocks += count
        if pieces or self._blocks >= self._reported + _IDLE_REPORT_BLOCKS:
            self._reported = self._blocks
            self._send(Played(self._blocks, time.monotonic(), tuple(pieces)))
        if self._stream.write(b"".join(sound)) and pieces:
            self._underflows += 1

    def _deepen_if_breaking_up(self) -> None:
        if self._underflows > _UNDERFLOWS_BORNE and self._buffers:
            self._stream.stop()
            self._stream.close()
            self._stream, reopened = open_stream(
                Direction.SPEAKER, self._opened.name, self._beside, self._buffers.pop(0)
            )
            if reopened != self._opened:
                raise HostError("The speaker has changed.")
        self._underflows = 0


def _faintest_hiss(opened: StreamFormat) -> list[bytes]:
    """Inaudible, but not the exact silence that sends some speakers to sleep."""
    return [array("h", random.choices((-1, 0, 1), k=opened.block * opened.channels)).tobytes() for _ in range(7)]


def main(job: str, wanted: str = "", beside: str = "") -> None:
    orders: Orders = deque()
    send = join_parent(orders.append)
    try:
        if job == Direction.MICROPHONE:
            capture(wanted, orders, send)
        elif job == Direction.SPEAKER:
            _Playback(wanted, beside, orders, send).run()
        else:
            send({direction: list_devices(direction) for direction in Direction})
    except HostError as error:
        send(Unopened(str(error)))
    finally:
        os._exit(0)  # PortAudio's own clean-up hangs on a device that has gone


if __name__ == "__main__":
    main(*sys.argv[1:])
