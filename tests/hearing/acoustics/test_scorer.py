import json
from functools import cache

import numpy as np
import pytest
from vosk import KaldiRecognizer

from tests.listening import as_samples, speech
from voicehost.audio.samples import RATE
from voicehost.hearing.vosk.acoustics.accents import in_british
from voicehost.hearing.vosk.acoustics.lexicon import PHONES, Lexicon
from voicehost.hearing.vosk.acoustics.respelling import guess_pronunciations
from voicehost.hearing.vosk.acoustics.scorer import Scorer
from voicehost.hearing.vosk.recogniser import load_model
from voicehost.store.models.finding import require_model

pytestmark = pytest.mark.usefixtures("real_models")


@cache
def model():
    return load_model(require_model("vosk"))


@cache
def scorer():
    return Scorer(require_model("vosk"), model().vosk_model_find_word)


def vosk_score(phrase, sound):
    decoder = KaldiRecognizer(model(), RATE, json.dumps([phrase]))
    decoder.SetMaxAlternatives(1)
    decoder.AcceptWaveform(sound.tobytes())
    return json.loads(decoder.FinalResult())["alternatives"][0]["confidence"]


def test_the_dictionary_is_read_back_from_the_graph():
    lexicon = Lexicon(require_model("vosk"), model().vosk_model_find_word)
    assert lexicon.pronunciations("either") == [("AY", "DH", "ER"), ("IY", "DH", "ER")]
    assert lexicon.pronunciations("balayage") == []


@pytest.mark.parametrize(("said", "other"), [("fifteen", "fifty"), ("bench", "beach"), ("crown", "crow")])
def test_margins_agree_with_vosk_s_own(said, other):
    sound = speech(said, after=0.4)
    own, rival = scorer().study(sound).fits([said, other])
    assert own > rival
    assert own - rival == pytest.approx(vosk_score(said, sound) - vosk_score(other, sound), rel=0.5, abs=3)


def test_a_word_in_brackets_may_be_left_out():
    bare, optional, needed = scorer().study(speech("repeat")).fits(["repeat", "[host] repeat", "host repeat"])
    assert bare == pytest.approx(optional)
    assert needed < bare - 10


def test_a_phrase_is_spotted_where_it_ends():
    marker = speech("final answer", after=0.0)
    _, end = scorer().study(speech("final answer", 0.3, "Germany")).spot("final answer")
    assert end == pytest.approx(len(marker) / RATE, abs=0.25)


@pytest.mark.parametrize("noise", [0, 500])
def test_noise_does_not_make_a_phrase_stand_out_where_it_was_not_said(noise):
    sounds = speech("we drove to the seaside on Saturday"), speech("we drove there, final answer, on Saturday")
    noisy = [as_samples(sound + np.random.default_rng(0).normal(0, noise, len(sound))) for sound in sounds]
    without, with_it = (scorer().study(sound).spot("final answer")[0] for sound in noisy)
    assert without < scorer().thresholds.marker_worth_reading < with_it


def test_a_phrase_that_cannot_be_said_fits_very_badly():
    assert scorer().study(speech("Tokyo")).fits(["東京"])[0] < -1000


def test_unknown_words_get_a_pronunciation_with_or_without_espeak(monkeypatch):
    assert ("SH", "IH", "V", "AO", "N") in guess_pronunciations("siobhan")
    monkeypatch.setenv("PATH", "")
    (by_rule,) = guess_pronunciations("chinoiserie")
    assert by_rule[:3] == ("CH", "IY", "N")
    assert set(by_rule) <= set(PHONES)


@pytest.mark.parametrize(
    ("american", "british"), [("AE N S ER", "AA N S AH"), ("K AA R D", "K AA D"), ("P EH R IH S", "P EH R IH S")]
)
def test_british_pronunciations(american, british):
    assert in_british(tuple(american.split())) == tuple(british.split())
