import threading

import numpy as np
import pytest

from tests.soundcard import wait_until
from tests.voice import engines
from voicehost.core.errors import HostError
from voicehost.core.stage import Manner
from voicehost.voice.renderer import Renderer
from voicehost.voice.synthesiser import BUILTIN, Synthesiser
from voicehost.voice.voice import CACHE_BYTES, Voice, open_voice

pytestmark = pytest.mark.usefixtures("real_models")


@pytest.fixture
def voice_with(request):
    def build(builtin=None, natural=None, patience=60, cache_bytes=CACHE_BYTES):
        renderer = Renderer(
            Synthesiser(engines.named(builtin) if builtin else BUILTIN),
            natural and Synthesiser(engines.named(natural)),
            patience,
        )
        voice = Voice(renderer, Manner(), cache_bytes)
        request.addfinalizer(voice.close)
        return voice

    return build


@pytest.fixture(params=[True, False], ids=["pyttsx3", "piper"])
def voice(request):
    opened = open_voice(lean=request.param, manner=Manner())
    assert ("natural" in opened.voices()) != request.param
    yield opened
    opened.close()


def seconds(voice, line):
    return sum(clip.seconds for clip in voice.speech(line))


def test_years_and_monarchs_are_heard_as_people_say_them(voice, transcript):
    ways = ["nineteen fifty four", "nineteen hundred fifty four", "henry the eighth", "henry roman eight"]
    assert transcript(voice.speech("1954."), ways) == "nineteen fifty four"
    assert transcript(voice.speech("Henry VIII."), ways) in ("henry the eighth", "henry the eight")


def test_each_sentence_is_a_clip_that_starts_at_once(voice):
    clips = list(voice.speech("Right! That was Paris. Girls, your turn."))
    assert len(clips) == 3
    for clip in clips:
        assert np.abs(clip.samples[: round(0.03 * clip.rate)]).max() > 300


def test_speed_changes_the_length_of_a_line(voice):
    line = "Which river runs through the middle of London?"
    voice.adopt(Manner(speed=0.7))
    slow = seconds(voice, line)
    voice.adopt(Manner(speed=1.5))
    assert seconds(voice, line) < 0.8 * slow


def test_every_voice_sounds_different_and_an_unknown_one_is_the_best(voice):
    def sound(name):
        voice.adopt(Manner(voice=name))
        return next(voice.speech("Hello there.")).samples.tobytes()

    assert len({sound(name) for name in voice.voices()}) == len(voice.voices()) >= 3
    assert sound("no such voice") == sound(voice.voices()[0])


def test_markup_is_read_as_text_and_nothing_is_printed(voice, capfd):
    assert seconds(voice, '[[a]] <break time="30s"/> \x01 80S') < 8
    assert list(voice.speech(" ?! ")) == []
    assert capfd.readouterr() == ("", "")


def test_pyttsx3_gives_sound_for_line_after_line_and_leaves_no_file(voice_with, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setenv("PATH", "")  # no aplay
    voice = voice_with(engines.Logging)
    assert all(seconds(voice, f"This is line {number}.") > 0.6 for number in range(30))
    assert len(engines.log()) == 30  # none needed a second try
    assert list(tmp_path.iterdir()) == []


def test_lines_may_be_asked_for_from_several_threads(voice_with):
    voice, lengths = voice_with(), []
    threads = [threading.Thread(target=lambda n=n: lengths.append(seconds(voice, f"Line {n}."))) for n in range(6)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(lengths) == 6 and min(lengths) > 0.3


def test_without_its_model_piper_is_not_offered(no_models):
    voice = open_voice(lean=False, manner=Manner(voice="natural"))
    assert "natural" not in voice.voices()
    assert seconds(voice, "Hello.") > 0.2
    voice.close()


def test_prepared_sentences_are_rendered_once_and_in_order(voice_with):
    voice = voice_with(engines.Logging)
    voice.prepare(["Right! Guys move on.", "Right! Girls move on."])
    wait_until(lambda: len(engines.log()) == 3, "the lines to be prepared")
    assert seconds(voice, "Right! Girls move on. Guys move on.") > 1
    assert engines.log() == ["Right!", "Guys move on.", "Girls move on."]


def test_a_line_wanted_now_interrupts_one_being_prepared_which_is_then_finished(voice_with):
    voice = voice_with(natural=engines.Dawdles)
    voice.prepare(["Soon.", "Later."])
    wait_until(engines.log, "the first line to start")
    assert seconds(voice, "Now.") > 0.2
    wait_until(lambda: "Later." in engines.log(), "the rest to be prepared")
    assert engines.log() == ["Soon.", "Now.", "Soon.", "Later."]


def test_a_voice_that_gives_way_renders_only_what_is_wanted_now(voice_with):
    voice = voice_with(engines.Logging)
    voice.give_way(True)
    voice.prepare(["Later."])
    seconds(voice, "Now.")
    seconds(voice, "Again.")
    assert engines.log() == ["Now.", "Again."]
    voice.give_way(False)
    wait_until(lambda: "Later." in engines.log(), "the line to be prepared")


def test_a_new_list_replaces_the_old_one(voice_with):
    voice = voice_with(natural=engines.Dawdles)
    voice.prepare(["Soon.", "Stale."])
    wait_until(engines.log, "the first line to start")
    voice.prepare(["Fresh."])
    seconds(voice, "Now.")
    wait_until(lambda: "Fresh." in engines.log(), "the new list to be prepared")
    assert engines.log() == ["Soon.", "Now.", "Fresh."]


def test_the_cache_forgets_the_sentence_least_recently_wanted(voice_with):
    size = next(voice_with().speech("Sentence one.")).samples.nbytes
    voice = voice_with(engines.Logging, cache_bytes=round(2.4 * size))
    for word in ("one", "two", "one", "ten", "one", "two"):
        seconds(voice, f"Sentence {word}.")
    assert engines.log() == [f"Sentence {word}." for word in ("one", "two", "ten", "two")]


def test_a_hung_synthesiser_is_killed_and_the_line_is_still_said(voice_with, monkeypatch):
    monkeypatch.setattr("voicehost.voice.synthesiser._START_UP", 5)
    assert seconds(voice_with(engines.HangsOnce, patience=1), "Hello.") > 0.2
    assert engines.log() == ["Hello.", "Hello."]


@pytest.mark.parametrize("fault", [engines.Crashes, engines.Silent, engines.Uninstalled])
def test_pyttsx3_stands_in_for_a_failing_piper_which_is_soon_left_alone(voice_with, fault):
    voice = voice_with(natural=fault)
    assert all(seconds(voice, f"Line {number}.") > 0.3 for number in range(5))
    assert len(engines.log()) <= 3
    assert "natural" not in voice.voices()


@pytest.mark.parametrize(
    ("fault", "cause"), [(engines.Uninstalled, "libespeak-ng is missing"), (engines.Silent, "no sound")]
)
def test_with_no_working_synthesiser_the_error_names_the_cause_and_the_cure(voice_with, fault, cause):
    with pytest.raises(HostError, match=f"{cause}.*apt install espeak-ng"):
        seconds(voice_with(fault), "Hello.")


def test_closing_frees_whoever_waits_on_a_hung_line(voice_with):
    voice, clips = voice_with(engines.Hangs), []
    listener = threading.Thread(target=lambda: clips.append(list(voice.speech("One. Two."))))
    listener.start()
    wait_until(engines.log, "the line to start")
    voice.close()
    listener.join()
    assert clips == [[]]
    assert list(voice.speech("Three.")) == []
