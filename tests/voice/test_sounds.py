"""Clips, chimes and synthetic players."""

import numpy as np
import pytest

from tests.voices import spoken
from voicehost.audio.clip import Clip
from voicehost.core.stage import Chime
from voicehost.voice.chimes import chime_clip, giving_way, spoken_over
from voicehost.voice.players import player_voices

pytestmark = pytest.mark.usefixtures("real_models")


def tone(hertz, rate):
    return Clip.from_floats(0.5 * np.sin(2 * np.pi * hertz * np.arange(rate) / rate), rate)


@pytest.mark.parametrize("rate", [8000, 16000, 44100, 48000])
def test_a_clip_keeps_its_pitch_length_and_level_at_another_rate(rate):
    clip = tone(440, 22050).at_rate(rate)
    assert len(clip.samples) == rate
    assert np.abs(clip.samples - tone(440, rate).samples.astype(int))[200:-200].max() < 20


def test_trimming_keeps_the_sound_and_drops_the_silence():
    assert Clip(np.pad(tone(440, 16000).samples, 8000), 16000).trimmed().seconds == pytest.approx(1, abs=0.05)
    assert Clip(np.zeros(100, np.int16), 16000).trimmed().at_rate(8000).seconds == 0


@pytest.mark.parametrize("chime", Chime)
def test_a_chime_starts_at_once_and_neither_clicks_nor_clips(chime):
    clip = chime_clip(chime)
    level = np.abs(clip.samples.astype(int))
    assert level[: round(0.01 * clip.rate)].max() > 0.3 * level.max()
    assert max(level[0], level[-1]) < 100
    assert 8000 < level.max() < 30000


def test_chimes_are_distinct_and_the_routine_ones_are_short():
    assert len({chime_clip(chime).samples.tobytes() for chime in Chime}) == len(Chime)
    assert chime_clip(Chime.LISTENING).seconds <= 0.13
    assert max(chime_clip(Chime.RIGHT).seconds, chime_clip(Chime.WRONG).seconds) < 0.4


@pytest.mark.parametrize("chime", [Chime.RIGHT, Chime.WRONG, Chime.STEAL])
@pytest.mark.parametrize("verdict", ["correct", "not quite", "stolen"])
def test_a_verdict_begins_before_its_chime_ends_and_is_still_understood(transcript, chime, verdict):
    words = spoken(verdict, "slt").trimmed().peaking_at(0.9)
    both = spoken_over(chime, words)
    assert both.seconds == pytest.approx(giving_way(chime)[1] + words.seconds, abs=0.01)
    assert both.seconds < chime_clip(chime).seconds + words.seconds - 0.1
    assert transcript([both], ["correct", "not quite", "stolen", "incorrect", "quite"]) == verdict


def assert_heard(voices, transcript):
    for voice in voices:
        heard = transcript([voice.render("Final answer, 1966")], ["final answer nineteen sixty six", "that was right"])
        assert heard == "final answer nineteen sixty six", voice.name


def test_players_speak_with_flite_and_piper(transcript):
    voices = player_voices()
    assert {voice.name for voice in voices} == {"rms", "slt", "awb", "piper"}
    assert_heard(voices, transcript)


def test_with_neither_there_are_still_two_players(transcript, no_models, monkeypatch):
    monkeypatch.setenv("PATH", "")
    voices = player_voices()
    assert len({voice.name for voice in voices}) == 2
    assert_heard(voices, transcript)
