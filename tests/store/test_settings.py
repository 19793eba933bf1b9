import errno
import re
from dataclasses import replace
from pathlib import Path

import pytest

from voicehost.core.errors import HostError
from voicehost.core.setup import Length, Secrecy
from voicehost.store.settings.fields import ALLOWED, Settings
from voicehost.store.settings.file import load_settings, remember, settings_file, template

VERSION_1 = (Path(__file__).parents[1] / "fixtures/settings-1.toml").read_text(encoding="utf-8")
KITCHEN = Settings(
    mic="USB PnP",
    speaker="Café speaker",
    ears="both",
    lean=True,
    speed=0.9,
    volume=1.0,
    voice="british",
    echo_delay=0.25,
    lead_in=1.5,
    plain=True,
    length=Length.SHORT,
    answers="quick",
    secret=Secrecy.WHISPER,
    adult=True,
    timer=30,
    screen="lan",
    port=8123,
    right_pin=17,
    wrong_pin=27,
    repeat_pin=22,
    talk_pin=23,
    light_pin=24,
)


def loaded(text):
    settings_file().write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_settings()


def refuse(*_):
    raise OSError(errno.EROFS, "Read-only file system")


def test_with_no_file_there_are_defaults_and_nothing_is_written(home):
    assert load_settings() == Settings()
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_version_1_is_read_however_it_was_saved(encoding, line_end):
    assert loaded(VERSION_1.replace("\n", line_end).encode(encoding)) == KITCHEN


def test_no_break_spaces_and_quoted_numbers_are_forgiven():
    assert loaded('speed\xa0= "0.9"\ntimer = "30"') == Settings(speed=0.9, timer=30)


def test_remembering_changes_one_line_and_keeps_the_comments():
    loaded(VERSION_1)
    assert remember(speed=1.2)
    assert settings_file().read_text() == VERSION_1.replace("speed = 0.9", "speed = 1.2")


def test_every_setting_can_be_remembered_under_its_explanation_and_unset():
    assert remember(**{name: getattr(KITCHEN, name) for name in ALLOWED})
    assert load_settings() == KITCHEN
    assert re.search(r"# How fast the host speaks.*\nspeed = 0.9\n", settings_file().read_text())
    assert remember(echo_delay=None)
    assert load_settings() == replace(KITCHEN, echo_delay=None)


def test_a_device_name_stays_text():
    name = 'Mic "A"\\1\nadult = true'
    remember(mic=name)
    assert load_settings() == Settings(mic=name)


def test_every_line_of_a_new_file_works_when_uncommented():
    assert loaded(template()) == Settings()
    assert loaded(re.sub(r"(?m)^# (\w+ = )", r"\1", template())).notes == ()


def test_the_manual_lists_every_setting():
    manual = (Path(__file__).parents[2] / "docs/settings.md").read_text()
    assert [name for name in ALLOWED if f"`{name}`" not in manual] == []


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("speed = 9", "speed must be a number from 0.6 to 1.6"),
        ("speed = nan", "speed must be a number"),
        ("timer = true", "timer must be a whole number"),
        ("timer = 2.5", "timer must be a whole number"),
        ('adult = "no"', "adult must be true or false"),
        ('length = "epic"', 'length must be "short", "normal" or "long"'),
        ("mic = 3", "mic must be text in quotes"),
        ("volumn = 0.5", "Did you mean volume?"),
    ],
)
def test_a_mistake_costs_only_its_own_setting(line, note):
    settings = loaded(f"plain = true\n{line}\n")
    assert replace(settings, notes=()) == Settings(plain=True)
    assert len(settings.notes) == 1 and note in settings.notes[0]


@pytest.mark.parametrize("damage", [b"mic = USB", b"\x00\x81\xff", b"speed = 1\nspeed = 2"])
def test_a_damaged_file_is_set_aside_and_never_overwritten(home, damage):
    assert "settings.toml.damaged-1" in loaded(damage).notes[0]
    settings_file().write_bytes(damage + b"!")
    assert remember(speed=1.2)
    assert load_settings() == Settings(speed=1.2)
    assert [file.read_bytes() for file in sorted(home.glob("*.damaged-*"))] == [damage, damage + b"!"]


def test_a_file_from_a_newer_version_is_refused_and_left_alone():
    with pytest.raises(HostError, match=r"newer voicehost\. Upgrade"):
        loaded("version = 2\n")
    with pytest.raises(HostError, match="newer"):
        remember(speed=1.2)
    assert settings_file().read_text() == "version = 2\n"


def test_a_read_only_disk_loses_only_the_change(monkeypatch):
    loaded(VERSION_1)
    monkeypatch.setattr(Path, "replace", refuse)
    assert not remember(speed=1.2)
    assert load_settings() == KITCHEN


def test_a_damaged_file_that_cannot_be_moved_is_left_alone(monkeypatch):
    monkeypatch.setattr(Path, "rename", refuse)
    assert "damaged" in loaded("mic = USB").notes[0]
    assert not remember(speed=1.2)
    assert settings_file().read_text() == "mic = USB"
