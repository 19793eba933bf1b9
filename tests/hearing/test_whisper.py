import itertools
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from tests.listening import speech
from tests.voices import spoken
from voicehost.audio.samples import RATE
from voicehost.core.errors import HostError
from voicehost.english.plain import plain_words
from voicehost.hearing import opening
from voicehost.hearing.phrases import texts
from voicehost.hearing.recogniser import NO_CONTEXT, Context
from voicehost.hearing.whisper.recogniser import WhisperRecogniser
from voicehost.hearing.whisper.tokens import said_once, text_of
from voicehost.hearing.whisper.writing import Writing
from voicehost.store.models.finding import require_model

pytestmark = pytest.mark.usefixtures("real_models")

SECOND = np.arange(RATE) / RATE
HISS = np.random.default_rng(1).normal(0, 3000, RATE)
NOISES = {
    "nothing": np.zeros(0),
    "silence": np.zeros(RATE),
    "hiss": HISS,
    "hum": 6000 * np.sin(2 * np.pi * 100 * SECOND) + 3000 * np.sin(2 * np.pi * 200 * SECOND),
    "beep": np.pad(6000 * np.sin(2 * np.pi * 440 * SECOND), 4000),
    "chord": np.pad(sum(3000 * np.sin(2 * np.pi * pitch * SECOND) for pitch in (260, 520, 780)) * (1 - SECOND), 4000),
    "knock": np.pad(3 * HISS * np.exp(-20 * SECOND), 4000),
    "rumble": np.pad(np.convolve(HISS / 5, np.hanning(60), "same"), 4000),
}


@pytest.fixture(scope="module")
def whisper():
    return WhisperRecogniser()


@pytest.fixture
def download(tmp_path, monkeypatch):
    """The model as it comes from its publisher, not yet converted."""
    real = require_model("whisper")
    folder = tmp_path / real.name
    folder.mkdir()
    for path in filter(lambda path: path.is_file(), real.iterdir()):
        (folder / path.name).symlink_to(path)
    monkeypatch.setenv("VOICEHOST_MODELS", str(tmp_path))
    return folder


def read(whisper, samples, context=NO_CONTEXT):
    return " ".join(texts(whisper.hear(samples, context).words))


def words_heard(whisper, text):
    return plain_words(read(whisper, spoken(text, "rms").samples))


@pytest.mark.parametrize("text", ["final answer, paris", "yes", "the kitchen"])
def test_a_short_answer_is_read_once(whisper, text):
    assert words_heard(whisper, text) == plain_words(text)


def test_a_phrase_longer_than_the_shortest_window_is_read_to_its_end(whisper):
    talk = (
        "I thought it was the one with the big tower, but my sister went there last summer, and she said that "
        "it rained all week, so I am not sure about that at all. Final answer, London."
    )
    assert len(spoken(talk, "rms").samples) > 8 * RATE
    assert words_heard(whisper, talk)[-3:] == ["final", "answer", "london"]


@pytest.mark.parametrize("noise", NOISES)
def test_no_words_are_found_in_noise(whisper, noise):
    assert read(whisper, NOISES[noise].astype(np.int16)) == ""


@pytest.mark.parametrize("seed", range(6))
def test_nor_in_any_rumble_that_passes_for_a_voice(whisper, seed):
    rumble = np.convolve(np.random.default_rng(seed).normal(0, 600, RATE), np.hanning(60), "same")
    assert read(whisper, np.pad(rumble, 4000).astype(np.int16)) == ""


@pytest.mark.parametrize("noise", NOISES)
def test_nor_does_the_question_put_any_there(whisper, noise):
    context = Context("Which is the capital of France: Paris or Lyon?", "Final answer")
    assert read(whisper, NOISES[noise].astype(np.int16), context) == ""


@pytest.mark.parametrize("said", ["paris", "lyon", "london"])
def test_nor_lend_its_words_to_a_reply(whisper, said):
    context = Context("Which is the capital of France: Paris or Lyon?", "Final answer")
    heard = read(whisper, spoken(f"final answer, {said}", "rms").samples, context).split()
    assert heard[:2] == ["final", "answer"]
    assert {"paris", "lyon"}.intersection(heard) <= {said}
    assert len(heard) == 3


@pytest.mark.parametrize("start", range(4))
def test_babble_is_never_read_as_the_question(whisper, start):
    talk = "we went there on the train last summer and it rained all week so nobody went out"
    voices = [spoken(talk, voice).samples[::-1] for voice in ("rms", "slt", "awb")]
    babble = sum(np.roll(voice, 9000 * turn + 5000 * start)[:24000] / 6 for voice in voices for turn in range(3))
    assert "pudding" not in read(whisper, babble.astype(np.int16), Context("What is your favourite pudding?"))


def test_but_somebody_may_say_the_question(whisper):
    question = "What is your favourite pudding?"
    assert "pudding" in read(whisper, spoken(question, "rms").samples, Context(question))


@pytest.mark.parametrize("said", ["yo yo", "it is new york new york", "she said bye bye"])
def test_words_that_were_said_twice_are_kept_twice(whisper, said):
    assert words_heard(whisper, said) == said.split()


def test_only_the_ending_need_be_repeated():
    assert said_once("Final answer, New York, New York, New York") == "Final answer, New York"
    assert said_once("Apple pie pie") == "Apple pie"
    assert said_once("Final answer, New York, New Jersey") == "Final answer, New York, New Jersey"


def test_repeats_loops_and_sound_effects_are_dropped():
    tokens = ["<|0.00|>", "ĠCaf", "Ã©", "<|1.00|>", "<|1.00|>", "ĠCafÃ©", "Ġ(laughs)", "<|2.00|>", "Ġno", "Ġno"]
    assert text_of(tokens, 3, is_cut_short=True) == "Café"
    assert (
        text_of(["<|0.00|>", "ĠParis", "<|3.00|>", "<|3.00|>", "ĠParrots", "<|4.00|>"], 2, is_cut_short=False)
        == "Paris"
    )


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("Snake. Snake. Snake. Snake. Sna", "Snake."),
        ("It's New York, New York, New York, New", "It's New York"),
        ("it ran on and then stopped half", ""),
    ],
)
def test_a_reading_that_is_all_one_loop_keeps_its_first_turn(written, kept):
    assert text_of(["<|0.00|>", *(f"Ġ{word}" for word in written.split())], 3, is_cut_short=True) == kept


@pytest.mark.parametrize(
    ("written", "words"),
    [("Around 10.30.", "around ten thirty"), ("3.14", "three point one four"), ("26.2", "twenty six point two")],
)
def test_a_time_that_it_writes_with_a_dot_is_no_decimal(whisper, monkeypatch, written, words):
    monkeypatch.setattr(whisper.network, "write", lambda *_: written)
    assert read(whisper, spoken("ten thirty", "rms").samples) == words


def test_what_was_said_fits_best_and_is_clearest(whisper):
    heard = whisper.hear(spoken("final answer, Copenhagen", "rms").samples)
    right, wrong = (("final", "answer", city) for city in ("copenhagen", "stockholm"))
    assert np.argmax(heard.fits([wrong, right])) == 1
    assert heard.clarity(wrong, range(2, 3))[0] < 0 < heard.clarity(right, range(2, 3))[0]


def test_words_are_timed(whisper):
    first = speech("we drove to", after=0.0)
    *_, last = whisper.hear(np.concatenate([first, speech("Germany", before=0.0, after=0.3)])).words
    assert last.start == pytest.approx(len(first) / RATE, abs=0.2)


@pytest.mark.parametrize(
    ("own", "words", "ways"),
    [
        ("Final answer, pair is.", "final answer paris", ["Final answer, Paris."]),
        ("Pair is, I think?", "paris i think", ["Paris, I think?"]),
        ("It was 1965.", "it was nineteen sixty six", ["It was nineteen sixty six.", "It was 1966."]),
        ("", "the dog", ["The dog"]),
    ],
)
def test_other_words_are_written_as_it_would_write_them(whisper, own, words, ways):
    found = Writing(own).ways_to_write(tuple(words.split()), whisper.network.tokens.usual_case)
    assert [way.text for way in found] == ways


def test_a_machine_that_is_too_slow_does_without(monkeypatch, capsys):
    monkeypatch.setattr(opening, "_SLOWEST_TRIAL", 0.0)
    assert opening.others_if_able() == []
    assert "too slow" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("cores", "seconds", "is_kept"), [(1, 0.3, True), (1, 0.5, False), (4, 0.7, True), (4, 0.9, False)]
)
def test_it_must_be_quicker_where_it_has_to_share_the_only_core(monkeypatch, whisper, cores, seconds, is_kept):
    clock = itertools.count(0, seconds)
    monkeypatch.setattr(opening, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    monkeypatch.setattr(opening, "_open_whisper", lambda: whisper)
    monkeypatch.setattr(opening, "usable_cores", lambda: cores)
    assert opening.others_if_able() == [whisper] * is_kept


def test_a_machine_where_it_is_missing_does_without(no_models, capsys):
    assert opening.others_if_able() == []
    assert "voicehost setup whisper" in capsys.readouterr().err


def test_the_model_is_converted_once_and_again_if_the_conversion_is_damaged(download):
    WhisperRecogniser()
    (weights,) = download.glob("*/model.bin")
    written = weights.stat().st_mtime_ns
    WhisperRecogniser()
    assert weights.stat().st_mtime_ns == written

    weights.write_bytes(b"")
    assert words_heard(WhisperRecogniser(), "the kitchen") == ["the", "kitchen"]


def test_a_damaged_download_is_explained_and_leaves_nothing_behind(download):
    weights = download / "model.safetensors"
    size = weights.stat().st_size
    weights.unlink()
    with weights.open("wb") as file:
        file.truncate(size)
    with pytest.raises(HostError, match=r"damaged.*voicehost setup whisper"):
        WhisperRecogniser()
    assert not [path for path in download.iterdir() if path.is_dir()]


def test_a_missing_model_is_explained(no_models):
    with pytest.raises(HostError, match="voicehost setup whisper"):
        WhisperRecogniser()


def test_a_missing_extra_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "ctranslate2", None)
    with pytest.raises(HostError, match=r"voicehost\[whisper\]"):
        WhisperRecogniser()
