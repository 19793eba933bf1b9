import json
from functools import cache

import numpy as np
import pytest
from vosk import KaldiRecognizer

from tests.listening import as_samples, speech
from voicehost.audio.samples import RATE
from voicehost.hearing.vosk.acoustics.accents import in_british
from voicehost.hearing.vosk.acoustics.lexicon import PHONES, Lexicon
from voicehost.hearing.vosk.acoustics.respelling import by_espeak, by_rule
from voicehost.hearing.vosk.recogniser import VoskRecogniser, load_model
from voicehost.store.models.finding import require_model

pytestmark = pytest.mark.usefixtures("real_models")


@cache
def model():
    return load_model(require_model("vosk"))


vosk = cache(VoskRecogniser)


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
    own, rival = vosk().hear(sound).fits([(said,), (other,)])
    assert own > rival
    assert own - rival == pytest.approx(vosk_score(said, sound) - vosk_score(other, sound), rel=0.5, abs=3)


@pytest.mark.parametrize("noise", [0, 500])
def test_the_wrong_word_of_a_phrase_is_its_least_clear(noise):
    sound = speech("we drove to the seaside")
    heard = vosk().hear(as_samples(sound + np.random.default_rng(0).normal(0, noise, len(sound))))
    (_, worst_of_right), (_, worst_of_wrong) = (
        heard.clarity(("we", verb, "to", "the", "seaside"), range(1, 2)) for verb in ("drove", "walked")
    )
    assert worst_of_wrong < -10 < worst_of_right


def test_a_word_that_cannot_be_said_fits_as_silence_does():
    unsayable, silence, said = vosk().hear(speech("Tokyo")).fits([("東京",), (), ("tokyo",)])
    assert unsayable == silence < said


def test_unknown_words_get_a_pronunciation_with_or_without_espeak(monkeypatch):
    assert by_espeak("siobhan") == ("SH", "IH", "V", "AO", "N")
    monkeypatch.setenv("PATH", "")
    assert by_espeak("chinoiserie") == ()
    assert by_rule("chinoiserie")[:3] == ("CH", "IY", "N")
    assert set(by_rule("chinoiserie")) <= set(PHONES)


@pytest.mark.parametrize(
    ("american", "british"), [("AE N S ER", "AA N S AH"), ("K AA R D", "K AA D"), ("P EH R IH S", "P EH R IH S")]
)
def test_british_pronunciations(american, british):
    assert in_british(tuple(american.split())) == tuple(british.split())
