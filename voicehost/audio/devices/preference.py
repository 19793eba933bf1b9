"""Which device the host would rather be using."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from voicehost.audio.devices.choosing import Device, Direction, Rank, candidates, lasting_name, rank
from voicehost.audio.devices.portaudio import StreamFormat
from voicehost.core.errors import HostError


@dataclass
class Preference:
    wanted: str = ""  # a name that the user gave, or part of one
    or_any: bool = False  # whether another may stand in for that
    beside: str = ""  # the microphone's name, for a speaker
    proven: str = ""  # the speaker that the microphone has heard
    _refused: set[str] = field(default_factory=set)

    @property
    def name(self) -> str:
        return self.wanted or self.proven

    def is_met_by(self, opened: StreamFormat) -> bool:
        if self.name:
            return lasting_name(self.name).casefold() in opened.name.casefold()
        return opened.rank <= Rank.USB

    def better_than(self, opened: StreamFormat, devices: Sequence[Device], direction: Direction) -> str:
        """The name of one to change to. One that will not open is not given again until it has been replugged."""
        self._refused &= {device.name for device in devices}
        with suppress(HostError):
            for device in candidates(devices, direction, self.name, self.beside):
                is_better = self.name or rank(device, direction, self.beside) < opened.rank
                if is_better and device.name not in (opened.name, *self._refused):
                    return device.name
        return ""

    def refused(self, name: str) -> None:
        self._refused.add(name)
