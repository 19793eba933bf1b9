"""The system's volume control for a speaker: the sound server's, or else the card's through `amixer`.

Levels are per cent as the system's sliders show them, on which each step sounds about alike.
"""

import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from voicehost.audio.child import run_program
from voicehost.audio.devices import sound_server
from voicehost.audio.devices.portaudio import StreamFormat

_SECONDS = 3.0
_USUAL = ("Master", "PCM", "Speaker", "Headphone", "Digital")  # best first
_AN_INPUT = re.compile(r"mic|line|capture|sidetone|beep|aux|cd|loopback", re.IGNORECASE)
_CONTROL = re.compile(r"^Simple mixer control '(.*)',(\d+)\n((?:[ \t].*\n?)*)", re.MULTILINE)
_PLAYBACK = re.compile(r": (?:Playback )?-?\d+ \[(\d+)%\](?: \[(-?[\d.]+)dB\])?( \[off\])?")
_A_NEW_CARD, _A_NEW_OUTPUT = -20, 40  # where each starts: in decibels, and in per cent, which is -24 dB


@dataclass(frozen=True)
class Slider:
    """As it stood when it was read."""

    name: str
    level: int
    is_muted: bool
    is_as_new: bool
    move_to: Callable[[int], None]  # which also unmutes it


def slider_of(speaker: StreamFormat) -> Slider | None:
    if sys.platform != "linux":
        return None
    if speaker.is_served and (output := sound_server.output_called(speaker.output)):
        move_to = partial(sound_server.set_level, output)
        return Slider(output.name, output.level, output.is_muted, output.level == _A_NEW_OUTPUT, move_to)
    return _card_slider(speaker.name, speaker.card or speaker.name)


def _card_slider(name: str, card: str) -> Slider | None:
    controls = [
        (control, index, channels)
        for control, index, text in _CONTROL.findall(_amixer(card, "scontents"))
        if (channels := _PLAYBACK.findall(text)) and not _AN_INPUT.search(control)
    ]
    if not controls:
        return None
    control, index, channels = min(controls, key=lambda each: (*_USUAL, each[0]).index(each[0]))

    def move_to(level: int) -> None:
        _amixer(card, "sset", f"'{control}',{index}", "playback", f"{level}%", "unmute")

    level, decibels, off = max(channels, key=lambda channel: int(channel[0]))
    return Slider(name, int(level), bool(off), abs(float(decibels or 0) - _A_NEW_CARD) < 1, move_to)


def _amixer(card: str, *words: str) -> str:
    return run_program(("amixer", "--mapped-volume", "--device", card, *words), _SECONDS).stdout
