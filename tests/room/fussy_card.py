"""Stands in for sounddevice in a worker: a bare USB card that takes only the format in FUSSY_CARD."""

import json
import os
import threading
import time
from pathlib import Path
from types import SimpleNamespace

CARD = json.loads(os.environ["FUSSY_CARD"])
default = SimpleNamespace(device=(-1, -1))
print("ALSA lib pcm.c: Unknown PCM cards.pcm.rear", flush=True)


class PortAudioError(Exception):
    pass


def query_devices():
    shapes = [("USB Speaker: Audio (hw:1,0)", 0, 2), ("USB Mic: Audio (hw:2,0)", CARD["channels"], 0)]
    return [
        {"name": name, "max_input_channels": inputs, "max_output_channels": outputs, "default_samplerate": 44100.0}
        for name, inputs, outputs in shapes
    ]


class RawInputStream:
    """Delivers the card's file all at once, and overflows at the block given."""

    def __init__(self, *, device, samplerate, channels, blocksize, callback, **_):
        if CARD.get("busy"):
            raise PortAudioError("Device unavailable", -9985)
        if device != 1 or channels != CARD["channels"]:
            raise PortAudioError("Invalid number of channels", -9998)
        if samplerate != CARD["rate"]:
            raise PortAudioError("Invalid sample rate", -9997)
        self.start = threading.Thread(target=self._deliver, args=(callback, 2 * blocksize * channels)).start

    def _deliver(self, callback, size):
        sound = Path(CARD["file"]).read_bytes()
        for block in range(len(sound) // size):
            status = SimpleNamespace(input_overflow=block == CARD.get("overflow"))
            callback(sound[block * size : (block + 1) * size], size, None, status)
            time.sleep(0.001)
