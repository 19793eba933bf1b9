import numpy as np
import pytest

from tests.listening import as_samples
from tests.voices import spoken
from voicehost.audio.samples import RATE
from voicehost.hearing.whisper.dereverberation import dereverberated


def energy(sound):
    return float(np.square(sound, dtype=float).sum())


def test_a_voice_in_a_room_comes_nearer_to_the_voice_alone():
    dry = spoken("my aunt makes it every Christmas", "rms").samples / 2
    room = np.random.default_rng(2).normal(0, 0.03, RATE // 2) * np.exp(-np.arange(RATE // 2) / 800)
    room[0] = 1
    wet = as_samples(np.convolve(dry, room)[: len(dry)])
    assert energy(dereverberated(wet) * 32768 - dry) < 0.9 * energy(wet - dry)


def test_a_voice_with_no_echo_is_hardly_changed():
    dry = spoken("my aunt makes it every Christmas", "rms").samples
    assert energy(dereverberated(dry) * 32768 - dry) < 0.05 * energy(dry)


@pytest.mark.parametrize("size", [0, 1, 127, 128, 513, RATE])
@pytest.mark.parametrize("level", [0, 32767])
def test_any_sound_keeps_its_length_and_stays_finite(size, level):
    sound = dereverberated(np.full(size, level, np.int16))
    assert len(sound) == size
    assert np.isfinite(sound).all()
