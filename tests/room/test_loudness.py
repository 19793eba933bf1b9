"""The system's volume and the sound server's outputs, on a real PulseAudio."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tests.soundcard import wait_until
from tests.table import Evening, trivia_setup
from tests.voices import spoken
from voicehost.audio.devices.microphone import Microphone
from voicehost.audio.devices.mixer import slider_of
from voicehost.audio.devices.portaudio import StreamFormat
from voicehost.audio.devices.speaker import Speaker
from voicehost.core.errors import HostError
from voicehost.room.loudness import Loudness
from voicehost.store.settings.file import load_settings

SERVER = StreamFormat("pulse", 44100, 1)
CONTROLS = """\
Simple mixer control 'Mic',0
  Capabilities: pvolume pvolume-joined cvolume cvolume-joined
  Limits: Playback 0 - 37 Capture 0 - 37
  Mono: Playback 0 [0%] [-37.00dB] Capture 5 [7%] [-32.00dB]
Simple mixer control 'Speaker',0
  Capabilities: pvolume pswitch pswitch-joined
  Limits: Playback 0 - 37
  Mono:
  Front Left: Playback 17 [29%] [-20.00dB] [on]
  Front Right: Playback 17 [29%] [-20.00dB] [on]
"""


@pytest.fixture
def card(sound_card):
    sound_card.control("set-sink-volume", "room", "40%")  # -24 dB
    return sound_card


def started(*, is_borrowed):
    loudness = Loudness(is_borrowed=is_borrowed)
    loudness.follow(SERVER)
    return loudness


def level():
    return slider_of(SERVER).level


def test_a_box_turns_a_new_speaker_up_and_keeps_its_level_over_a_restart(card):
    box = started(is_borrowed=False)
    assert level() == 80
    assert [(box.turn(up=True), level()) for _ in range(3)] == [(True, 92), (True, 100), (False, 100)]
    box.turn(up=False)
    card.control("set-sink-volume", "room", "40%")
    card.control("set-sink-mute", "room", "1")
    started(is_borrowed=False)
    assert (level(), slider_of(SERVER).is_muted) == (88, False)


def test_a_laptops_volume_is_only_borrowed(card):
    laptop = started(is_borrowed=True)
    assert [(laptop.turn(up=up), level()) for up in (False, True, True)] == [(False, 40), (True, 52), (True, 64)]
    laptop.close()
    assert level() == 40
    laptop = started(is_borrowed=True)
    assert level() == 64
    card.control("set-sink-volume", "room", "25%")
    laptop.close()
    started(is_borrowed=True)
    assert level() == 25


def test_the_hosts_own_volume_moves_only_where_the_systems_cannot(card, home):
    laptop = started(is_borrowed=True)
    game = Evening.playing(trivia_setup(), turn_mixer=lambda up: laptop.turn(up=up))
    after = [(game.say(word)[:6], level(), load_settings().volume) for word in ("louder", *["quieter"] * 2, "louder")]
    assert after == [("Louder", 52, 0.8), ("Quiete", 40, 0.8), ("Quiete", 40, 0.6), ("Louder", 40, 0.8)]


def test_a_cards_speaker_is_turned_and_never_its_microphone(tmp_path, monkeypatch):
    (tmp_path / "amixer").write_text(f'#!/bin/sh\necho "$@" > {tmp_path}/call\nprintf %s "{CONTROLS}"\n')
    (tmp_path / "amixer").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    speaker = StreamFormat("USB Audio", 48000, 2, card="hw:2")
    Loudness(is_borrowed=False).follow(speaker)
    assert (tmp_path / "call").read_text() == "--mapped-volume --device hw:2 sset 'Speaker',0 playback 80% unmute\n"
    (tmp_path / "amixer").unlink()
    assert slider_of(speaker) is None


def test_the_servers_other_outputs_can_be_tried_but_a_laptop_stays_on_its_headphones(sound_card):
    about = "sink_properties='device.description=Buds device.form_factor=headphone'"
    sound_card.control("load-module", "module-null-sink", "sink_name=buds", about)
    sound_card.control("set-default-sink", "buds")
    with closing(Speaker("", lambda working: None)) as speaker:
        assert speaker.others() == []
        others = speaker.others(even_for_headphones=True)
        assert others == ["Null Output (through pulse)", "Null Output 2 (through pulse)"]
        room = sound_card.record()
        assert speaker.change_to(others[0])
        speaker.play(spoken("yes"), 1.0)
        wait_until(lambda: abs(room.samples()).max() > 1000, "the word")
        assert slider_of(speaker.opened).name == "room"


def test_a_server_that_records_from_a_speaker_has_no_microphone(sound_card):
    sound_card.name_devices()
    sound_card.control("load-module", "module-null-sink", "sink_name=alsa_output.usb")
    sound_card.control("set-default-source", "alsa_output.usb.monitor")
    with pytest.raises(HostError, match="cannot find a microphone"):
        Microphone("", lambda working: None)


def test_a_level_in_format_1_is_still_kept(card, home):
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "mixer-1.json", home / "mixer.json")
    started(is_borrowed=False)
    assert level() == 68
