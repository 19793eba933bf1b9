"""The ears on a machine that cannot read as fast as people talk."""

from dataclasses import replace

import pytest

from tests.listening import MARKED, QUICK, shared_ears, speech, timed_readings
from voicehost.audio.samples import RATE
from voicehost.core.readings import Given, Remark, Request
from voicehost.hearing import opening
from voicehost.hearing.vosk import recogniser
from voicehost.understanding.speech.ears import Ears

pytestmark = pytest.mark.usefixtures("real_models")

TALK = "we drove to the seaside on Saturday with the children and all of their friends"


def heard_late(sound, menu=MARKED):
    return [reading for reading, _ in timed_readings(sound, menu, behind=True)]


@pytest.mark.parametrize("voice", ["rms", "slt", "awb"])
def test_conferring_is_left_unread_and_the_answer_after_it_is_heard(voice):
    assert heard_late(speech(TALK, 1.0, "final answer, Germany", voice=voice)) == [Given("germany")]


def test_a_machine_that_keeps_up_reads_it_all():
    ((remark, _),) = timed_readings(speech(TALK), MARKED)
    assert isinstance(remark, Remark)
    assert "seaside" in remark.text


@pytest.mark.parametrize(
    "said",
    [
        "well we could talk about it all night but final answer Germany",
        "well we could talk about it all night but our answer is Germany",
        "well we could talk about it all night but my answer is Germany",
        "it really has got to be Germany that's our answer",
    ],
)
def test_talk_that_holds_any_marker_is_read(said):
    (given,) = heard_late(speech(said, after=5.0))
    assert isinstance(given, Given)
    assert "germany" in given.text


@pytest.mark.parametrize("ending", ["final answer Germany", "so Germany, final answer"])
def test_of_long_talk_that_runs_into_a_marker_only_the_end_is_read(monkeypatch, ending):
    read, accept = [], recogniser.VoskRecogniser.accept
    monkeypatch.setattr(recogniser.VoskRecogniser, "accept", lambda self, x: (read.append(len(x)), accept(self, x)))
    (given,) = heard_late(speech(f"we drove to the seaside on Saturday with the children {ending}", after=5.0))
    assert "germany" in given.text
    assert sum(read) < 4.2 * RATE


def test_a_long_answer_after_a_marker_and_a_pause_is_read():
    (given,) = heard_late(speech("final answer", 1.0, "I am fairly sure that it has got to be Germany"))
    assert "germany" in given.text


def test_a_command_is_read():
    (request,) = heard_late(speech("repeat the question"))
    assert isinstance(request, Request)


@pytest.mark.parametrize("menu", [QUICK, replace(MARKED, patient=True)])
def test_all_is_read_where_no_marker_is_needed_or_the_player_needs_time(menu):
    (reading,) = heard_late(speech(TALK, after=5.0), menu)
    assert "seaside" in reading.text


def test_a_marker_cannot_reach_back_past_unread_talk_to_an_answer_that_it_took_back():
    sound = speech(
        "London", 0.4, "no hang on it is the other one that we went to last year", 0.5, "final answer", after=7.0
    )
    assert not any(isinstance(reading, Given) for reading in heard_late(sound))


def test_reading_that_was_put_off_is_caught_up():
    ears, sound = shared_ears(), speech("final answer, the United Kingdom")
    ears.change_room()
    ears.listen(MARKED)
    assert ears.feed(sound[: 2 * RATE], RATE, behind=True) == []
    assert ears.feed(sound[2 * RATE :], RATE) == [Given("the united kingdom")]


def test_where_whisper_is_too_slow_vosk_keeps_its_decoder_for_longer(monkeypatch):
    monkeypatch.setattr(opening, "_SLOWEST_TRIAL", 0.0)
    monkeypatch.setattr(recogniser, "_DECODER_LIFE", RATE)
    vosk, sound = recogniser.VoskRecogniser(), speech("Germany")
    Ears(vosk).add_second_if_able()
    decoder = vosk._decoder
    assert [vosk.transcribe(sound).text for _ in range(2)] == ["germany"] * 2
    assert vosk._decoder is decoder


def test_talk_that_outlasts_the_longest_burst_is_passed_over_too():
    assert heard_late(speech(*[TALK] * 3, 1.0, "final answer, Germany"))[-1] == Given("germany")
