"""`systemctl` is only ever a stand-in here."""

import os
import pty
from contextlib import closing, nullcontext
from unittest.mock import Mock

import pytest

from tests.listening import for_the_host, speech
from tests.program import TEAMS, Program, events_of, last_wait, run
from tests.table import Evening, trivia, trivia_setup
from voicehost.core.inputs import Typed
from voicehost.dialogue.effects import Exit
from voicehost.judge.judge import Judge
from voicehost.running.inbox import Inbox
from voicehost.running.runner import Runner


@pytest.fixture
def systemctl(tmp_path, monkeypatch):
    """The file of its calls. It exits with $STATUS."""
    (tmp_path / "systemctl").write_text(f'#!/bin/sh\necho "$@" >> {tmp_path}/calls\nexit ${{STATUS:-0}}\n')
    (tmp_path / "systemctl").chmod(0o755)
    (tmp_path / "calls").touch()
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path / "calls"


def said(events):
    return " ".join(event["text"] for event in events if event["event"] == "say")


def test_a_box_saves_the_game_says_when_to_pull_the_plug_and_powers_off(systemctl):
    run(*TEAMS, "--text", "--lean")
    events = events_of(run("--appliance", "--text", "--json", "--lean", typed="yes\npass\nshut down\nyes\n"))
    assert said(events).endswith("It's safe to pull the plug in thirty seconds. Goodbye!")
    assert systemctl.read_text() == "poweroff --no-ask-password\n"
    resumed = events_of(run("play", "--resume", "--text", "--json", "--lean"))
    assert last_wait(resumed) == last_wait([event for event in events if event.get("for") == "answer"])


def test_a_refusal_is_said_with_its_cure_and_the_host_stays_up(systemctl, monkeypatch):
    monkeypatch.setenv("STATUS", "1")
    events = events_of(run("--appliance", "--text", "--json", "--lean", typed="shut down\nyes\nlet's play\n"))
    assert "voicehost service install. When you want a game, say: let's play. Which game" in said(events)


def test_on_somebodys_own_computer_it_only_ends_the_program(systemctl):
    events = events_of(run(*TEAMS, "--text", "--json", "--lean", typed="shut down\nyes\nscore\n"))
    assert said(events).endswith("Yes or no. The game is saved for next time. Goodbye!")
    keys, terminal = pty.openpty()
    with closing(os.fdopen(keys, "w")) as keyboard, Program("--appliance", "--text", "--lean", stdin=terminal) as game:
        os.close(terminal)
        game.next()
        print("shut down\nyes", file=keyboard, flush=True)
        assert game.process.wait(60) == 0
    assert systemctl.read_text() == ""


def test_the_power_goes_only_once_the_goodbye_has_been_heard(home):
    order = Mock(at_work=nullcontext)
    evening = Evening.opened(home, trivia_setup(), spoken=True, appliance=True, power_off=order.power_off)
    evening.say("shut down")
    Runner(evening.host, evening.box, Inbox(), order, []).carry_out(evening.host.handle(Typed("yes, and louder")))
    assert [name for name, *_ in order.mock_calls][-3:] == ["say", "wait_until_heard", "power_off"]


@pytest.mark.parametrize("before", [(), ("pause",)])
def test_it_needs_a_yes(before):
    game = trivia(spoken=True)
    game.say(*before)
    asking = game.asking
    assert game.say("shut down") == "Shut down now? Yes or no."
    assert game.say("no").startswith("I'll stay on, then.")
    assert game.asking == asking
    game.say("shut down", "yes")
    assert game.effects[-1] == Exit()


def test_an_idle_host_hears_it_and_takes_no_late_yes(home, real_models):
    power_off = Mock()
    evening = Evening.greeted(home, spoken=True, appliance=True, power_off=power_off)
    assert [each.command.id for each in for_the_host(speech("shut down"), evening.menu)] == ["shut down"]
    evening.speak("shut down")
    assert evening.keep_quiet() == "I'll stay on, then. When you want a game, say: let's play."
    evening.speak("yes")
    power_off.assert_not_called()


def test_quit_never_switches_an_idle_host_off(home):
    power_off = Mock()
    evening = Evening.greeted(home, appliance=True, power_off=power_off, judge=Judge())
    assert evening.say("quit", "yes").startswith("There's no game on. To switch me off, say: shut down.")
    power_off.assert_not_called()
