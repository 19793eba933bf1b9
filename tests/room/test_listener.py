"""Echoes, levels and gaps, in a simulated room with the real voice and recogniser."""

from dataclasses import replace

import pytest

from tests.room.simulation import HELP, MENU, QUESTION, ringing
from tests.voices import spoken
from voicehost.core.inputs import Interrupted, Trouble
from voicehost.core.readings import Answers, Given
from voicehost.room.interrupting import own_interruptions

pytestmark = pytest.mark.usefixtures("real_models")

LIVING_ROOM = {"response": ringing(0.4), "hiss": 30}
LONDON = "final answer london"


def answer(room, words=LONDON, *, peak=0.5, **timing):
    room.player(spoken(words, "rms"), peak=peak, **timing)
    room.wait(3)


def asked(room, line=QUESTION, menu=MENU):
    room.say(line)
    room.listen(menu)
    return room


@pytest.mark.parametrize("acoustics", [{}, LIVING_ROOM], ids=["dry", "ringing"])
@pytest.mark.parametrize("delay", [0.1, 0.5, 1.5])
def test_the_hosts_own_commands_come_back_late_and_nothing_registers(simulate, delay, acoustics):
    room = asked(simulate(paths=[(delay, 0.7)], **acoustics), HELP)
    room.wait(2)
    assert room.posted == []
    assert room.listener.echo.delay == pytest.approx(delay, abs=0.02)


@pytest.mark.parametrize("paths", [[(0.1, 0.7)], [(1.5, 0.7)], []], ids=["prompt", "late", "headphones"])
@pytest.mark.parametrize("into_the_tone", [0.0, 0.12, 0.24])
def test_a_reply_that_starts_at_the_tone_is_heard_whole(simulate, paths, into_the_tone):
    room = simulate(paths=paths)
    room.say("Which year?")
    room.player(spoken("nineteen sixty six", "rms"), after=(paths[0][0] if paths else 0.1) + into_the_tone)
    room.listen()
    room.wait(2.5)
    assert room.heard == ["nineteen sixty six"]


def test_a_speaker_that_becomes_slow_mid_game_is_measured_again(simulate):
    room = asked(simulate())
    room.wait(3)
    room.paths = [(1.5, 1.0)]
    asked(room, "Say yes.").wait(2)
    assert room.posted == []


def test_the_later_of_two_speakers_is_waited_for(simulate):
    room = asked(simulate(paths=[(0.1, 0.7), (0.9, 0.3)]), HELP)
    room.wait(2)
    assert room.posted == []


def test_a_delay_too_long_to_find_can_be_set(simulate):
    room = asked(simulate(paths=[(3.0, 1.0)], least_delay=3.0), "You can say pass.")
    room.wait(2)
    assert room.posted == []


def test_saying_one_line_again_and_again_does_not_shift_the_gate(simulate):
    room = simulate()
    for _ in range(6):
        room.say("Is that so?")
        assert room.listen() < 0.4
        room.wait(0.2)


def test_headphones_cost_one_wait_for_the_echo_and_no_more(simulate):
    room = asked(simulate(paths=[], hiss=30))
    room.say("Is that final?")
    assert room.listen() < 0.4


def test_the_host_is_not_heard_without_a_tone_either(simulate):
    room = simulate(paths=[(0.5, 0.7)], **LIVING_ROOM)
    room.say("You can say pass.")
    room.listen(tone=False)
    answer(room, "repeat")
    assert room.heard == ["repeat"]


@pytest.mark.parametrize("acoustics", [{}, {"paths": [(1.5, 1.0)]}, {"paths": []}, LIVING_ROOM])
@pytest.mark.parametrize("words", ["host, stop", "host, wait"])
def test_a_player_can_interrupt(simulate, acoustics, words):
    room = asked(simulate(**acoustics))
    room.player(spoken(words, "rms"), after=1.6)
    room.say("Next is a question about rivers. Which river runs through the middle of London?")
    assert room.posted == [Interrupted()]


def test_a_player_can_interrupt_though_the_two_clocks_drift_apart(simulate):
    room = simulate(hiss=30)
    room.drift = 100e-6
    asked(room, HELP).wait(20)
    assert room.listener.echo.drift.lag_at(room.now) == pytest.approx(1600 + room.now * room.drift, abs=1.5)
    for words in ("host, stop", "host, wait"):
        room.player(spoken(words, "rms"), after=1, peak=0.4)
        asked(room, "Next is a question about rivers. Which river runs through the middle of London?").wait(1)
    assert room.posted == [Interrupted(), Interrupted()]


def test_the_host_does_not_interrupt_itself_even_with_no_echo_canceller(simulate, monkeypatch):
    monkeypatch.setattr("voicehost.audio.echo.canceller.speex", lambda: None)
    room = simulate(paths=[(0.5, 1.0)])
    for clip in [spoken("host, stop", "rms")], [spoken("host, wait", "slt")]:
        room.voice = Reciting(clip)
        asked(room, "Host, stop.").wait(1)
        asked(room, "Words that only sound like it.").wait(1)
    assert room.posted == []


class Reciting(list):
    """A voice that the spotter understands perfectly."""

    def speech(self, line):
        return self


def test_only_the_risky_part_of_a_long_sentence_cannot_be_interrupted():
    start, end = own_interruptions("You can say " + "repeat or score or " * 10 + "host, wait.", 14)
    assert 8 < start < 12
    assert end == 14
    assert own_interruptions(QUESTION, 4) is None
    assert own_interruptions("I am your host. Which game?", 2)


@pytest.mark.parametrize(("gain", "complaint"), [(0.006, "very quiet"), (12, "too loud")])
def test_a_bad_level_is_reported_once_and_the_next_answer_is_taken(simulate, gain, complaint):
    room = simulate(hiss=20)
    room.microphone_gain = gain
    answer(asked(room))
    [trouble] = room.posted
    assert complaint in trouble.text
    assert not trouble.lasting
    answer(asked(room))
    assert room.heard == ["london"]
    assert room.posts(Trouble) == [trouble]


def test_a_whisper_is_not_blamed_on_the_microphone(simulate):
    room = simulate(hiss=3)
    answer(asked(room), peak=0.01)
    room.paths = []
    answer(asked(room, menu=replace(MENU, secret=True)), peak=0.01)
    assert not room.posts(Trouble)


def test_exact_silence_between_sounds_is_not_a_muted_microphone(simulate):
    room = asked(simulate())
    room.wait(20)
    assert room.posted == []
    assert room.listener.quiet_for > 19


def test_a_microphone_muted_from_the_start_is_reported(simulate):
    room = simulate(hiss=30)
    room.microphone_gain = 0
    asked(room).wait(10)
    assert [(trouble.lasting, "muted" in trouble.text) for trouble in room.posted] == [(True, True)]


def test_half_an_answer_is_not_taken_as_a_microphone_is_unmuted(simulate):
    room = asked(simulate(hiss=30))
    room.wait(1)
    room.microphone_gain = 0
    room.wait(4)
    room.player(spoken("nineteen sixty six", "rms"))
    room.wait(0.6)
    room.microphone_gain = 1
    room.wait(3)
    assert [trouble.lasting for trouble in room.posted] == [True, False]
    answer(room)
    assert room.heard == ["london"]


def test_an_answer_with_a_gap_in_it_is_asked_for_again(simulate):
    room = asked(simulate())
    room.player(spoken("nineteen sixty six", "rms"))
    room.wait(0.3)
    room.lose(0.3)
    room.wait(3)
    [trouble] = room.posted
    assert "missed" in trouble.text
    assert not trouble.lasting


def test_push_to_talk_needs_no_marker_and_ends_when_the_button_is_let_go(simulate):
    room = asked(simulate(), menu=replace(MENU, answers=Answers.MARKED))
    room.listener.holding = True
    answer(room, "london", after=0.1)
    assert room.posted == []
    room.listener.holding = False
    room.wait(0.04)
    assert [news.reading for news in room.posted] == [Given("london")]
