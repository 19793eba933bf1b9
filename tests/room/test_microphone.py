"""Faults that the virtual sound card cannot have, since it takes any format and never overflows."""

import json
import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np
import pytest

from tests.room.simulation import MENU
from tests.soundcard import wait_until
from tests.voices import spoken
from voicehost.audio.devices import microphone as module
from voicehost.audio.devices.microphone import Microphone
from voicehost.audio.samples import RATE, as_int16
from voicehost.core.errors import HostError


@pytest.fixture
def plug_in(tmp_path, monkeypatch):
    shutil.copy(Path(__file__).with_name("fussy_card.py"), tmp_path / "sounddevice.py")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with ExitStack() as microphones:

        def plug_in(samples, *, rate=48000, channels=1, **faults):
            file = tmp_path / "sound.raw"
            file.write_bytes(samples.astype(np.int16).repeat(channels).tobytes())
            card = {"file": str(file), "rate": rate, "channels": channels, **faults}
            monkeypatch.setenv("FUSSY_CARD", json.dumps(card))
            return microphones.enter_context(closing(Microphone("", lambda working: None)))

        yield plug_in


def blocks(microphone, seconds):
    taken = []
    while sum(len(block.sound) for block in taken) < seconds * RATE:
        taken.append(microphone.read(20))
    return taken


@pytest.mark.parametrize(("rate", "channels"), [(44100, 1), (48000, 1), (48000, 2), (16000, 4)])
def test_a_microphone_that_takes_only_one_format_is_understood(plug_in, ears, capfd, rate, channels):
    clip = spoken("final answer london", "rms").then_silence(1.5).at_rate(rate)
    microphone = plug_in(clip.samples, rate=rate, channels=channels)
    assert microphone.opened.name == "USB Mic: Audio"
    ears.listen(MENU)
    sound = np.concatenate([block.sound for block in blocks(microphone, clip.seconds - 0.2)])
    assert [reading.text for reading in ears.feed(as_int16(sound), RATE)] == ["london"]
    assert capfd.readouterr() == ("", "")


def test_a_busy_microphone_is_one_clear_error(plug_in):
    with pytest.raises(HostError, match=r'"USB Mic: Audio" will not open \(Device unavailable\)\. Close any program'):
        plug_in(np.zeros(0), busy=True)


def test_an_overflow_is_marked_as_a_gap(plug_in):
    microphone = plug_in(np.ones(48000), overflow=20)
    assert sum(block.after_gap for block in blocks(microphone, 0.9)) == 1


def test_the_backlog_stays_bounded_when_the_decoder_falls_behind(plug_in, monkeypatch):
    monkeypatch.setattr(module, "MOST_BACKLOG", 1.0)
    microphone = plug_in(np.ones(round(48000 * 3.5)))
    wait_until(lambda: not microphone.working, "the card to run out of sound")
    assert 0 < microphone.backlog < 1.1
    assert microphone.read(0).after_gap
