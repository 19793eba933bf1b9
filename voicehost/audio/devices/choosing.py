"""Which microphone or speaker to use."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum, auto
from pathlib import Path

from voicehost.core.errors import HostError

_CARD_NUMBER = re.compile(r"\s*\((?:plug)?(hw:\d+)[\d,]*\)\s*$")
SOUND_SERVERS = ("pulse", "pipewire")
# ALSA's converters and second names for a card. They stay on offer, as a last resort.
_ALIAS = re.compile(r"sysdefault|front|rear|side|center_lfe|surround\d+|iec958|spdif|dmix|dsnoop|\w+rate|speex|\w+mix")
_LOOPBACK = re.compile(r"monitor|loopback|stereo mix|what u hear")
_MICROPHONE = re.compile(r"\bmic(?:rophone)?s?\b|yeti|snowball|webcam|camera")


class Direction(StrEnum):
    MICROPHONE = "microphone"
    SPEAKER = "speaker"

    @property
    def flag(self) -> str:
        return "--mic" if self is Direction.MICROPHONE else "--speaker"


@dataclass(frozen=True)
class Device:
    index: int
    name: str  # without the card number, which changes from boot to boot
    channels: int
    rate: int
    is_default: bool = False
    is_alsa: bool = False
    card: str = ""  # ALSA's name for it, until the next boot
    output: str = ""  # the sound server's name for it, where it is reached through that


class Rank(IntEnum):
    """Best first."""

    CHOSEN = auto()  # in the system's settings, by somebody or by the sound server
    USB = auto()
    SHARED_USB = auto()  # the card that is also the microphone: a speakerphone, or a socket with nothing in it
    ALSA_DEFAULT = auto()  # on a Pi just the first card, which is HDMI or the socket
    BUILT_IN = auto()
    HDMI = auto()
    MICROPHONES_SOCKET = auto()
    ALIAS = auto()
    SERVERS_OUTPUT = auto()  # only for when it is named, or the server's choice is unheard


def lasting_name(name: str) -> str:
    return _CARD_NUMBER.sub("", name).strip()


def card_in(name: str) -> str:
    return found[1] if (found := _CARD_NUMBER.search(name)) else ""


def candidates(devices: Sequence[Device], direction: Direction, wanted: str = "", beside: str = "") -> list[Device]:
    """The devices worth trying, best first. `wanted` is a name or part of one, and `beside` the microphone's."""
    if not devices:
        raise HostError(
            f"I cannot find a {direction}. {_cure(direction, 'Plug one in')}, and check it with `voicehost doctor`."
        )
    ranked = sorted(devices, key=lambda device: (rank(device, direction, beside), device.name != "pulse"))
    name = lasting_name(wanted).casefold()
    if not name:
        return [device for device in ranked if not _LOOPBACK.search(device.name.casefold())] or ranked
    exact = [device for device in ranked if device.name.casefold() == name]
    if matches := exact or [device for device in ranked if name in device.name.casefold()]:
        return matches
    offered = ", ".join(dict.fromkeys(f'"{device.name}"' for device in ranked))
    raise HostError(
        f'I cannot find a {direction} called "{wanted}". {_cure(direction, "Plug it in")}, '
        f"or give {direction.flag} one of: {offered}."
    )


def rank(device: Device, direction: Direction, beside: str = "") -> Rank:
    name = device.name.casefold()
    if device.output:
        return Rank.SERVERS_OUTPUT
    # Where ALSA's default will not open, PortAudio calls the first card that does the default.
    if name in SOUND_SERVERS or (device.is_default and not device.is_alsa):
        return Rank.CHOSEN
    if direction is Direction.SPEAKER and _MICROPHONE.search(name):
        return Rank.MICROPHONES_SOCKET
    if "usb" in name:
        return Rank.SHARED_USB if device.name == beside else Rank.USB
    if name == "default":
        return Rank.ALSA_DEFAULT
    if _ALIAS.fullmatch(name):
        return Rank.ALIAS
    return Rank.HDMI if "hdmi" in name else Rank.BUILT_IN


def other_speakers(devices: Sequence[Device], beside: str) -> list[Device]:
    """Those that a greeting may be tried on, best first. A sound server holds its cards, so they are asked of it."""
    if served := [device for device in devices if device.output]:
        return sorted(served, key=lambda device: rank(replace(device, output=""), Direction.SPEAKER, beside))
    found = candidates(devices, Direction.SPEAKER, beside=beside)
    return [device for device in found if rank(device, Direction.SPEAKER) is not Rank.ALIAS]


def programs_holding(direction: Direction, processes: Path = Path("/proc")) -> list[str]:
    """PortAudio leaves a busy card off its list, as if it were unplugged."""
    programs = []
    for status in processes.glob(f"asound/card*/pcm*{'c' if direction is Direction.MICROPHONE else 'p'}/sub*/status"):
        with suppress(OSError):
            if owner := re.search(r"owner_pid\s*: (\d+)", status.read_text()):
                programs.append((processes / owner[1] / "comm").read_text().strip())
    return sorted(set(programs))


def _cure(direction: Direction, otherwise: str) -> str:
    programs = programs_holding(direction)
    return f"One is in use by {' and '.join(programs)}. Close that" if programs else otherwise
