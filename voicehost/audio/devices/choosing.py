"""Which microphone or speaker to use."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from voicehost.core.errors import HostError

_CARD_NUMBER = re.compile(r"\s*\((?:plug)?hw:[\d,]+\)\s*$")
_SOUND_SERVERS = ("pulse", "pipewire")
# ALSA's converters and second names for a card. They stay on offer, as a last resort.
_ALIAS = re.compile(r"sysdefault|front|rear|side|center_lfe|surround\d+|iec958|spdif|dmix|dsnoop|\w+rate|speex|\w+mix")
_LOOPBACK = re.compile(r"monitor|loopback|stereo mix|what u hear")
_MICROPHONE = re.compile(r"\bmic|yeti|snowball|webcam|camera")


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


def lasting_name(name: str) -> str:
    return _CARD_NUMBER.sub("", name).strip()


def candidates(devices: Sequence[Device], direction: Direction, wanted: str = "") -> list[Device]:
    """The devices worth trying, best first. `wanted` is a name or part of one."""
    if not devices:
        raise HostError(f"I cannot find a {direction}. Plug one in, and check it with `voicehost doctor`.")
    ranked = sorted(devices, key=lambda device: _rank(device, direction, devices))
    name = lasting_name(wanted).casefold()
    if not name:
        return [device for device in ranked if not _LOOPBACK.search(device.name.casefold())] or ranked
    exact = [device for device in ranked if device.name.casefold() == name]
    if matches := exact or [device for device in ranked if name in device.name.casefold()]:
        return matches
    offered = ", ".join(dict.fromkeys(f'"{device.name}"' for device in ranked))
    raise HostError(
        f'I cannot find a {direction} called "{wanted}". Plug it in, or give {direction.flag} one of: {offered}.'
    )


def _rank(device: Device, direction: Direction, devices: Sequence[Device]) -> int:
    name = device.name.casefold()
    names = {other.name for other in devices}
    bare_alsa = names.isdisjoint(_SOUND_SERVERS) and any(other.name == "default" for other in devices)
    if device.is_default and not bare_alsa:
        return 0  # somebody chose it in the system's settings
    if name in _SOUND_SERVERS:
        return 1
    if direction is Direction.SPEAKER and _MICROPHONE.search(name):
        return 6  # a microphone's own headphone socket
    if "usb" in name:
        return 2  # bare ALSA's default is just the first card, which on a Pi is HDMI or the socket
    if device.is_default:
        return 3
    if _ALIAS.fullmatch(name):
        return 7
    return 5 if "hdmi" in name else 4
