"""The ears with poor microphones, noisy rooms and missing models."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
import soxr

from tests.listening import (
    MARKED,
    QUICK,
    answer,
    as_samples,
    for_the_host,
    mixed,
    readings,
    shared_ears,
    speech,
    timed_readings,
)
from voicehost.audio.samples import RATE
from voicehost.core.errors import HostError
from voicehost.core.readings import Given
from voicehost.hearing.vosk.recogniser import VoskRecogniser
from voicehost.hearing.vosk.vocabulary import can_hear
from voicehost.understanding.speech.ears import open_ears

pytestmark = pytest.mark.usefixtures("real_models")

TALK = "we went to the garden centre on Saturday and then we drove to the seaside with the children and their friends"


def noise(seconds, level):
    return as_samples(np.random.default_rng(1).normal(0, level, round(seconds * RATE)))


def music(seconds):
    time = np.arange(round(seconds * RATE)) / RATE
    pitch = np.array([220, 277, 330, 247])[(time * 2).astype(int) % 4]
    return sum(np.sin(2 * np.pi * pitch * harmonic * time) / harmonic for harmonic in range(1, 6)) * (
        1 - time * 2 % 1 / 2
    )


@pytest.mark.parametrize("rate", [8000, 44100, 48000])
def test_any_rate_will_do(rate):
    sound = soxr.resample(speech("final answer, Germany"), RATE, rate)
    assert readings(sound, MARKED, rate) == [Given("germany")]


@pytest.mark.parametrize("block", [0.003, 0.25, 10.0])
def test_any_size_of_block_will_do(block):
    assert readings(speech("final answer, Germany"), MARKED, block=block) == [Given("germany")]


@pytest.mark.parametrize("gain", [1 / 200, 4.0], ids=["very quiet", "clipped"])
def test_any_level_will_do(gain):
    assert answer(as_samples(speech("final answer, Germany") * gain), MARKED).text == "germany"


def test_a_reply_that_starts_at_the_first_sample_is_heard():
    assert answer(speech("Germany", before=0.0)).text == "germany"


@pytest.mark.parametrize("background", [lambda: speech(TALK, voice="slt", before=0.0, after=0.0), lambda: music(4)])
def test_a_marked_answer_is_heard_promptly_over_talk_or_music(background):
    sound = speech("final answer, Germany", before=2.0, after=6.0)
    heard = timed_readings(mixed(sound, background(), below=18), replace(MARKED, likely=("Germany",)))
    ((given, heard_at),) = [(reading, time) for reading, time in heard if isinstance(reading, Given)]
    assert "germany" in given.text
    assert heard_at < len(sound) / RATE - 4.5


def test_noise_that_starts_up_cannot_hold_the_microphone_open():
    sound = np.concatenate([speech("final answer, Germany", after=0.0), noise(12, 1500)])
    assert answer(sound, MARKED).text.startswith("germany")


def test_music_alone_is_nothing():
    assert for_the_host(as_samples(music(10) * 2000), QUICK) == []


def test_a_quiet_room_is_not_decoded(monkeypatch):
    monkeypatch.setattr(VoskRecogniser, "accept", lambda *_: pytest.fail("It was decoded"))
    ears = shared_ears()
    ears.change_room()
    ears.listen(QUICK)
    assert ears.feed(noise(40, 30), RATE) == []
    assert ears.quiet_for == pytest.approx(40)


def test_quiet_is_counted_from_the_last_word():
    ears = shared_ears()
    readings(speech("Germany", after=2.0), MARKED)
    assert ears.quiet_for == pytest.approx(2.0, abs=0.15)
    ears.feed(speech("Germany", after=0.0)[:-2000], RATE)
    assert ears.quiet_for == 0


def test_finishing_ends_the_turn_at_once():
    assert readings(speech("Germany", after=0.05), QUICK) == []
    assert shared_ears().finish() == [Given("germany")]
    assert shared_ears().finish() == []


def test_listening_again_drops_half_an_utterance():
    ears = shared_ears()
    readings(speech("final answer, London", after=0.0), MARKED)
    ears.listen(QUICK)
    assert ears.feed(speech("Germany"), RATE) == [Given("germany")]


def test_a_recogniser_need_not_stream():
    ears = open_ears("whisper")
    ears.listen(MARKED)
    assert ears.feed(speech("final answer, nineteen sixty six"), RATE) == [Given("nineteen sixty six")]


def test_the_spotter_catches_its_phrase_and_no_other():
    spotter = shared_ears().keyword_spotter(["Host, stop"])
    assert spotter.feed(speech(TALK), RATE) is None
    assert spotter.feed(soxr.resample(speech("host, stop"), RATE, 48000), 48000) == "Host, stop"


def test_the_vocabulary_knows_numbers_and_accents_but_not_every_word():
    assert can_hear("Café 1984")
    assert not can_hear("balayage")


def test_vosk_still_listens_where_nothing_can_be_written(monkeypatch):
    monkeypatch.setenv("VOICEHOST_HOME", "/proc/no-such-folder")
    ears = open_ears()
    ears.listen(MARKED)
    assert ears.feed(speech("final answer, Germany"), RATE) == [Given("germany")]


def test_a_missing_model_names_the_cure(no_models):
    with pytest.raises(HostError, match="voicehost setup"):
        open_ears()


def test_a_damaged_model_names_the_cure(real_models, no_models):
    folder = no_models / "vosk-model-small-en-us-0.15"
    shutil.copytree(real_models / folder.name, folder)
    graph = (folder / "graph" / "HCLr.fst").read_bytes()
    (folder / "graph" / "HCLr.fst").write_bytes(graph[: len(graph) // 2].ljust(len(graph), b"\0"))  # Vosk would crash
    with pytest.raises(HostError, match=r"HCLr\.fst.*voicehost setup"):
        open_ears()
