"""Find and open devices through sounddevice. Only a worker process imports PortAudio, because it can hang."""

import ctypes
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from voicehost.audio.devices import sound_server
from voicehost.audio.devices.choosing import (
    SOUND_SERVERS,
    Device,
    Direction,
    Rank,
    candidates,
    card_in,
    lasting_name,
    rank,
)
from voicehost.core.errors import HostError

BLOCKS_A_SECOND = 50
_USUAL_RATES = (48000, 44100, 16000)


@dataclass(frozen=True)
class StreamFormat:
    name: str
    rate: int
    channels: int
    rank: Rank = Rank.CHOSEN
    card: str = ""
    output: str = ""  # as in `Device`

    @property
    def is_served(self) -> bool:
        """By a sound server."""
        return bool(self.output) or self.name in SOUND_SERVERS

    @property
    def block(self) -> int:
        """Frames in a block."""
        return self.rate // BLOCKS_A_SECOND

    def seconds(self, sound: bytes) -> float:
        return len(sound) / (2 * self.channels * self.rate)


def list_devices(direction: Direction) -> list[Device]:
    sounddevice = _sounddevice()
    listening = direction is Direction.MICROPHONE
    default = sounddevice.default.device[0 if listening else 1]
    is_alsa = sys.platform == "linux"
    devices = []
    for index, found in enumerate(sounddevice.query_devices()):
        if (channels := found["max_input_channels" if listening else "max_output_channels"]) > 0:
            name, rate = found["name"], int(found["default_samplerate"])
            devices.append(Device(index, lasting_name(name), channels, rate, index == default, is_alsa, card_in(name)))
    server = next((device for name in SOUND_SERVERS for device in devices if device.name == name), None)
    if server and not listening:
        return [*devices, *(_through(server, output) for output in sound_server.outputs())]
    if server and sound_server.lacks_a_microphone():
        return [device for device in devices if device.name not in (*SOUND_SERVERS, "default")]
    return devices


def _through(server: Device, output: sound_server.Output) -> Device:
    return replace(server, name=f"{output.title} (through {server.name})", is_default=False, output=output.name)


def open_stream(
    direction: Direction, wanted: str, beside: str, buffer: float, callback: Callable[..., None] | None = None
) -> tuple[Any, StreamFormat]:
    """A started stream on the best device that will open, with `buffer` seconds of room where that can be chosen."""
    sounddevice = _sounddevice()
    kind = sounddevice.RawInputStream if direction is Direction.MICROPHONE else sounddevice.RawOutputStream
    choices = candidates(list_devices(direction), direction, wanted, beside)
    # Elsewhere a deep buffer would hold each block back, and the system's own is deep enough.
    latency = buffer if _ask_alsa_for_short_periods(buffer) or direction is Direction.SPEAKER else "high"
    refusals = []
    for device in choices:
        if device.output:
            os.environ.update(PULSE_SINK=device.output, PIPEWIRE_NODE=device.output)
        for opened in _formats(device, rank(device, direction, beside)):
            try:
                stream = kind(
                    device=device.index,
                    samplerate=opened.rate,
                    channels=opened.channels,
                    blocksize=opened.block,
                    dtype="int16",
                    latency=latency,
                    callback=callback,
                )
                stream.start()
            except sounddevice.PortAudioError as error:
                refusals.append(str(error.args[0]))
            else:
                _unload_unused_alsa_plugins()
                return stream, opened
    raise HostError(
        f'The {direction} "{choices[0].name}" will not open ({refusals[0]}). '
        f"Close any program that is using it, or choose another with {direction.flag}."
    )


def _formats(device: Device, standing: Rank) -> list[StreamFormat]:
    rates = sorted(dict.fromkeys((device.rate, *_USUAL_RATES)), key=lambda rate: rate % BLOCKS_A_SECOND != 0)
    widths = dict.fromkeys((1, min(2, device.channels), device.channels))
    shapes = ((rate, channels) for rate in rates if rate > 0 for channels in widths)
    return [StreamFormat(device.name, *shape, standing, device.card, device.output) for shape in shapes]


def _ask_alsa_for_short_periods(buffer: float) -> bool:
    """PortAudio cuts a buffer into four periods, so a deep one would deliver its sound late and in lumps."""
    with suppress(AttributeError, OSError):
        library = ctypes.CDLL(_sounddevice()._libname)
        return bool(library.PaAlsa_SetNumPeriods(round(buffer * BLOCKS_A_SECOND) + 1) == 0)
    return False


def _unload_unused_alsa_plugins() -> None:
    """Listing the devices loads every plug-in, and one of them brings the whole of FFmpeg."""
    with suppress(AttributeError, OSError):
        ctypes.CDLL("libasound.so.2").snd_config_update_free_global()


def _sounddevice() -> Any:
    try:
        import sounddevice
    except (OSError, ImportError) as error:
        raise HostError(
            "PortAudio is missing, so I can use no microphone or speaker. "
            "On Debian or Raspberry Pi OS, run `sudo apt install libportaudio2`."
        ) from error
    except Exception as error:  # importing starts PortAudio, and its error class is lost with the import
        raise HostError(
            f"I cannot reach a microphone or speaker ({error}). Check that the sound system is running."
        ) from error
    return sounddevice
