"""`voicehost say`, through the real synthesiser."""

import wave

import numpy as np

from tests.program import run
from tests.soundcard import virtual_sound_card


def test_words_need_no_sound_card():
    result = run("say", "Who was Pope Leo X? What is 7 - 2?", "--words")
    assert (result.returncode, result.stdout) == (0, "Who was Pope Leo the tenth?\nWhat is seven minus two?\n")


def test_the_sound_can_be_written(tmp_path):
    assert run("say", "Where do otters live?", "--lean", "--out", tmp_path / "line.wav").returncode == 0
    with wave.open(str(tmp_path / "line.wav")) as sound:
        assert 0.8 < sound.getnframes() / sound.getframerate() < 3


def test_it_plays_through_the_speaker():
    with virtual_sound_card() as card:
        recorder = card.record()
        assert run("say", "Where do otters live?", "--lean").returncode == 0
    assert np.abs(recorder.samples()).max() > 3000


def test_nothing_to_say_is_explained():
    result = run("say", "...", "--words")
    assert (result.returncode, "Give some words" in result.stderr) == (1, True)
