"""What an appliance says, and does, about a part that is missing or broken."""

import shutil
from contextlib import ExitStack
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from tests.soundcard import sound_card, wait_until  # noqa: F401
from tests.table import Evening, trivia_setup
from voicehost.cli import assembly, breakdown
from voicehost.core.errors import HostError, warn
from voicehost.core.stage import Manner
from voicehost.room import room
from voicehost.room.announcing import announce
from voicehost.running import mending
from voicehost.store.models import needed
from voicehost.store.settings.fields import Settings


@pytest.fixture
def said(monkeypatch):
    lines = []
    monkeypatch.setattr(breakdown, "announce", lambda line, **_: not lines.append(line))
    monkeypatch.delenv("INVOCATION_ID", raising=False)
    return lines


@pytest.fixture
def offline(no_models, monkeypatch):
    monkeypatch.setattr(needed, "fetch_model", fetch := Mock(side_effect=HostError("No network.")))
    return fetch


def test_an_announcement_needs_no_model_or_microphone(sound_card, no_models):  # noqa: F811
    recorder = sound_card.record()
    assert announce("Help.", "", Manner())
    assert abs(recorder.samples(since=recorder.seconds - 1.2)).max() > 1000


def test_a_missing_microphone_is_asked_for_now_and_then_until_it_comes(monkeypatch):
    clock, complaints = SimpleNamespace(now=0), []

    def sleep(seconds):
        clock.now += seconds

    def microphone(name, **_):
        if clock.now < 700:
            raise HostError("None.")
        return "plugged in"

    monkeypatch.setattr(room, "time", SimpleNamespace(monotonic=lambda: clock.now, sleep=sleep))
    assert room._when_ready(microphone, "", True, lambda: not complaints.append(clock.now)) == "plugged in"
    assert complaints == [5, 305, 605]


def test_a_deaf_appliance_says_so_and_fetches_its_model_again(said, offline):
    breakdown.explain_breakdown(HostError(), Settings())
    assert "damaged or missing" in said[0]
    assert "Connect me to the internet" in said[1]
    offline.side_effect = None
    breakdown.explain_breakdown(HostError(), Settings())
    assert said[2:] == said[:1]


def test_a_deaf_image_copies_its_games_out_unasked(said, offline, home, tmp_path, monkeypatch):
    monkeypatch.setattr(breakdown, "can_be_fetched", lambda: False)
    monkeypatch.setenv("VOICEHOST_STICKS", str(tmp_path))
    Evening.opened(home, trivia_setup())
    breakdown.explain_breakdown(HostError(), Settings())
    assert "first plug in a USB stick" in said[0]
    (tmp_path / "stick").mkdir()
    breakdown.explain_breakdown(HostError(), Settings())
    assert "copied your games" in said[1]
    assert [file.name for file in (tmp_path / "stick").iterdir()] == ["voicehost-copy-1.zip"]


def test_a_model_that_failed_or_is_damaged_is_tried_again_behind_the_game(offline, monkeypatch):
    with pytest.raises(HostError):
        needed.set_up("whisper")
    posted, tried = [], []
    monkeypatch.setattr(mending, "_WAITS", (0.2, 0))
    monkeypatch.setattr(mending, "run_program", lambda words, _: tried.append(words[-1]) or Mock(returncode=0))
    with mending.mending_models(posted.append):
        warn("Too slow.")
        warn("Damaged.", unusable="piper")
        wait_until(lambda: sorted(tried) == ["piper", "whisper"], "both to be tried")
    assert [news.text for news in posted] == [
        "We can play, but the Piper voice is damaged. Connect me to the internet, and I'll fetch it again."
    ]
    offline.side_effect = None
    needed.set_up("whisper")
    assert needed.owed_models() == []


def test_a_full_card_is_named_before_the_game(home, monkeypatch):
    box = Evening(home).box
    assert box.lack_of_room() == ""
    monkeypatch.setattr(shutil, "disk_usage", lambda _: Mock(free=0))
    assert box.lack_of_room().startswith("My card is full")


def test_pins_that_cannot_be_used_only_cost_the_buttons():
    displays = []
    note = assembly._wire_buttons(ExitStack(), Mock(), Settings(right_pin=17, light_pin=17), Mock(), displays)
    assert note.startswith("We'll play without the buttons. GPIO pin 17 has two jobs.")
    assert displays == []
