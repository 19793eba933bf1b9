"""Whole games in speech, through the real synthesisers and the real Vosk model."""

import wave

import pytest

from tests.program import events_of, run

pytestmark = pytest.mark.usefixtures("real_models")


def spoken_game(*arguments):
    events = events_of(run("demo", *arguments, "--json"))
    assert [event for event in events if event["event"] == "heard" and event["typed"]] == []
    assert any(event["event"] == "end" for event in events)
    return events, [event for event in events if event["event"] == "verdict"]


def test_his_and_hers_has_wrong_answers_a_steal_and_an_overruling(home):
    events, verdicts = spoken_game()
    assert sum(verdict["verdict"] == "wrong" for verdict in verdicts) >= 3
    assert 1 <= sum(verdict["overruled"] for verdict in verdicts) <= 3
    assert {"event": "say", "text": "Stolen!"} in events
    assert list(home.iterdir()) == []


def test_he_and_she_is_played_to_the_end_and_written_as_sound(tmp_path):
    _, verdicts = spoken_game("he-and-she", "--out", tmp_path / "show.wav")
    assert {verdict["verdict"] for verdict in verdicts} == {"right", "wrong"}
    with wave.open(str(tmp_path / "show.wav")) as show:
        assert 120 < show.getnframes() / show.getframerate() < 900


def test_the_quiz_has_a_hint_and_a_winner():
    events, verdicts = spoken_game("quiz", "--lean")
    assert {verdict["verdict"] for verdict in verdicts} == {"right", "wrong"}
    assert any(event.get("command") == "hint" for event in events)


def test_an_unwritable_show_is_refused_before_it_is_played(tmp_path):
    result = run("demo", "--out", tmp_path / "nowhere" / "show.wav")
    assert (result.returncode, result.stdout) == (1, "")
    assert "folder that exists" in result.stderr
