"""The speaker: plays clips through an output that stays open, and keeps a tape of exactly what went out."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from voicehost.audio.clip import Clip
from voicehost.audio.devices import sound_server
from voicehost.audio.devices.choosing import Direction, Rank, other_speakers
from voicehost.audio.devices.keeper import DeviceKeeper, find_devices
from voicehost.audio.devices.messages import Hush, Play, Played
from voicehost.audio.devices.portaudio import BLOCKS_A_SECOND, StreamFormat
from voicehost.audio.devices.preference import Preference
from voicehost.audio.ports import Span
from voicehost.audio.samples import RATE, Wave, as_int16, frames
from voicehost.audio.tape import Tape
from voicehost.core.errors import HostError

_BLOCK = RATE // BLOCKS_A_SECOND
_HANDOVER = 2  # blocks still to go when `play` returns, so that the next clip follows without a gap


@dataclass
class _Playing:
    sound: Wave
    start: int | None = None
    blocks_left: int = 0
    cut: bool = False


class Speaker:
    """A `Sink`."""

    def __init__(
        self, wanted: str, on_change: Callable[[bool], None], *, or_any: bool = False, beside: str = ""
    ) -> None:
        self.tape = Tape()
        self._on_change = on_change
        self._progress = threading.Condition()
        self._playing: dict[int, _Playing] = {}
        self._serial = 0
        self._origin: int | None = 0  # where on the tape the present worker began
        self._clock = (0, time.monotonic())  # a position, and when it went out
        self._preference = Preference(wanted, or_any, beside)
        self._keeper = DeviceKeeper(Direction.SPEAKER, self._preference, self._note, self._changed)
        self._keeper.start()

    @property
    def opened(self) -> StreamFormat:
        return self._keeper.opened

    @property
    def working(self) -> bool:
        return self._keeper.working

    def others(self, *, even_for_headphones: bool = False) -> list[str]:
        """The names of those that may be tried instead, best first. None where somebody chose this one."""
        preference, opened = self._preference, self.opened
        output = sound_server.output_called(opened.output) if opened.is_served else None
        is_chosen = (output.is_headphones and not even_for_headphones) if output else opened.rank is Rank.CHOSEN
        if is_chosen or (preference.wanted and preference.is_met_by(opened)):
            return []
        with suppress(HostError, OSError):
            found = other_speakers(find_devices()[Direction.SPEAKER], preference.beside)
            names = (device.name for device in found if not (output and device.output == output.name))
            return [name for name in dict.fromkeys(names) if name != opened.name]
        return []

    def change_to(self, name: str) -> bool:
        """And stay with it, as if it had been heard."""
        self._preference.proven = name
        return self._keeper.change_to(name)

    def settle(self, *, was_heard: bool) -> None:
        self._preference.proven = self.opened.name if was_heard else ""

    def position_at(self, moment: float) -> int:
        position, then = self._clock
        return position + frames(moment - then)

    def play(self, clip: Clip, volume: float, unless: Callable[[], bool] = lambda: False) -> Span | None:
        opened = self.opened
        blocks = int(np.ceil(clip.seconds * BLOCKS_A_SECOND))
        sound = _fitted(clip, opened.rate, blocks * opened.block, volume)
        playing = _Playing(_fitted(clip, RATE, blocks * _BLOCK, volume), blocks_left=blocks)
        with self._progress:
            if not blocks or not self.working or unless():
                return None
            serial = self._serial = self._serial + 1
            # Hushed clips stay for a moment, as the worker may yet report a block or two of them.
            self._playing = {key: kept for key, kept in self._playing.items() if key > serial - 4} | {serial: playing}
        self._keeper.send(Play(serial, as_int16(sound).repeat(opened.channels).tobytes()))
        with self._progress:
            self._progress.wait_for(
                lambda: playing.cut or (playing.start is not None and playing.blocks_left <= _HANDOVER)
            )
        if playing.cut or playing.start is None:
            self._keeper.send(Hush())
            return None
        return Span(playing.start, playing.start + len(playing.sound))

    def hush(self) -> None:
        with self._progress:
            for playing in self._playing.values():
                playing.cut = True
            self._progress.notify_all()

    def close(self) -> None:
        self._keeper.close()
        self.hush()

    def _note(self, message: object) -> None:
        if not isinstance(message, Played):
            return
        if self._origin is None:
            self._origin = max(self.position_at(message.at), self.tape.end + RATE) - message.blocks * _BLOCK
        self._clock = (self._origin + message.blocks * _BLOCK, message.at)
        with self._progress:
            for number, serial, place in message.pieces:
                if playing := self._playing.get(serial):
                    position = self._origin + number * _BLOCK
                    self.tape.write(playing.sound[place * _BLOCK : (place + 1) * _BLOCK], position)
                    playing.start = position - place * _BLOCK
                    playing.blocks_left -= 1
                    if playing.blocks_left <= _HANDOVER:
                        self._progress.notify_all()

    def _changed(self, working: bool) -> None:
        if not working:
            self._origin = None
            self.hush()
        self._on_change(working)


def _fitted(clip: Clip, rate: int, size: int, volume: float) -> Wave:
    sound = np.zeros(size, np.float32)
    samples = clip.at_rate(rate).samples[:size]
    sound[: len(samples)] = samples * np.float32(volume)
    return sound
