"""The microphone gets the speaker's echo, a little hiss, and the voices that the test sends. It gets the speaker."""

import os
import subprocess
from contextlib import suppress

import numpy as np

BLOCK = 1600
CARD = ["-q", "-Dhw:Loopback,1,0", "-traw", "-fS16_LE", "-r16000", "-c1", "--period-size=800", "--buffer-size=6400"]

test = os.open("/dev/virtio-ports/room", os.O_RDWR | os.O_NONBLOCK)
speaker = subprocess.Popen(["arecord", *CARD], stdout=subprocess.PIPE).stdout
microphone = subprocess.Popen(["aplay", *CARD], stdin=subprocess.PIPE, bufsize=0).stdin
assert speaker and microphone
hiss = np.random.default_rng(0).integers(-12, 13, (97, BLOCK))
voice = b""
while played := speaker.read(2 * BLOCK):
    with suppress(BlockingIOError):
        os.write(test, played)
    with suppress(BlockingIOError):
        while more := os.read(test, 1 << 16):
            voice += more
    spoken, voice = voice[: 2 * BLOCK].ljust(2 * BLOCK, b"\0"), voice[2 * BLOCK :]
    hiss = np.roll(hiss, 1, axis=0)
    heard = np.frombuffer(played, np.int16) // 4 + np.frombuffer(spoken, np.int16) // 2 + hiss[0]
    microphone.write(heard.astype(np.int16).tobytes())
