"""What somebody with a real Pi can send back: the machine, its sound and its speed. No audio, and nobody's name."""

import math
import os
import platform
import re
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

import numpy as np

from voicehost import __version__
from voicehost.audio.devices.choosing import Device, Direction
from voicehost.audio.devices.portaudio import StreamFormat
from voicehost.audio.ports import Block
from voicehost.core.errors import HostError
from voicehost.core.stage import Manner
from voicehost.hearing.opening import open_recognisers, seconds_for_a_reply
from voicehost.store.models.needed import RECOGNISERS, is_ready
from voicehost.understanding.model.loading import reply_model
from voicehost.voice.voice import open_voice

_QUESTION = "Which river flows through Paris on its way to the sea?"
_OWNER = re.compile(r"(?:[^\s:(]+ )?[^\s:(]+['\u2019]s?(?= )")  # as in "Ann's AirPods"
_A = TypeVar("_A")
_T = TypeVar("_T")


def machine() -> Iterator[str]:
    board = _line_of("/proc/device-tree/model", r"([^\0]+)") or _line_of("/proc/cpuinfo", r"model name\s*: (.+)")
    system = _line_of("/etc/os-release", r'PRETTY_NAME="(.+)"') or platform.system()
    yield f"voicehost {__version__}, Python {platform.python_version()}"
    yield f"Board: {board or 'unknown'} ({platform.machine()}, {os.cpu_count()} cores)"
    yield f"System: {system}, {platform.release()}"
    if memory := _line_of("/proc/meminfo", r"MemTotal:\s*(\d+)"):
        yield f"Memory: {int(memory) // 1024} MB"
    if heat := _line_of("/sys/class/thermal/thermal_zone0/temp", r"(\d+)"):
        yield f"Temperature: {int(heat) // 1000} C"


def devices(found: Mapping[Direction, Sequence[Device]], used: Mapping[str, StreamFormat]) -> Iterator[str]:
    for direction, each in found.items():
        for device in each:
            details = f"{device.rate} Hz{', the default' * device.is_default}"
            yield f"{direction.capitalize()}: {_ownerless(device.name)} ({details})"
    for role, opened in used.items():
        yield f"Used as the {role}: {_ownerless(opened.name)} ({opened.rate} Hz, {opened.channels} channels)"


def sound(echo_delay: float | None, blocks: Sequence[Block], *, understood: bool) -> Iterator[str]:
    yield f"Echo delay: {'not heard' if echo_delay is None else f'{echo_delay:.2f} s'}"
    if blocks:
        quiet, peak = np.quantile([block.swing / 2 for block in blocks], (0.1, 1))
        clipped = max(block.clipped for block in blocks)
        yield f"Levels: quiet {decibels(quiet)} dB, peak {decibels(peak)} dB, at most {clipped:.1%} clipped"
        yield f"Test phrase: {'understood' if understood else 'not understood'}"


def speeds() -> Iterator[str]:
    """Each model is timed on one question or one reply."""
    for name, lean in (("built-in voice", True), ("piper", False)):
        if lean or is_ready(name):
            with suppress(HostError), closing(open_voice(lean=lean, manner=Manner())) as voice:
                loading = _timed(list, voice.speech("Hello."))[1]
                speech, seconds = _timed(next, voice.speech(_QUESTION))
                yield _speed(name, loading, seconds, f"to say {speech.seconds:.1f} s")
    for name in filter(is_ready, RECOGNISERS):
        with suppress(HostError):
            (recogniser,), loading = _timed(open_recognisers, name)
            yield _speed(name, loading, seconds_for_a_reply(recogniser), "for a reply")
    if model := reply_model():
        seconds = _timed(lambda words: model.read(_QUESTION, words, ()), ("it's", "the", "seine", "i", "think"))[1]
        yield f"Speed of meaning: {seconds:.3f} s for a reply"


def decibels(peak: float) -> int:
    return round(20 * math.log10(max(1.0, peak) / 32768))


def _speed(name: str, loading: float, seconds: float, task: str) -> str:
    return f"Speed of {name}: {seconds:.2f} s {task}, after {loading:.2f} s to load"


def _timed(work: Callable[[_A], _T], argument: _A) -> tuple[_T, float]:
    began = time.perf_counter()
    return work(argument), time.perf_counter() - began


def _ownerless(name: str) -> str:
    return _OWNER.sub("somebody's", name)


def _line_of(file: str, pattern: str) -> str:
    with suppress(OSError):
        if found := re.search(pattern, Path(file).read_text(errors="replace")):
            return found[1].strip()
    return ""
