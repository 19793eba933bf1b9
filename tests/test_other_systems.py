"""Windows and macOS, against stand-ins. Neither has been tried."""

import ctypes
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from voicehost.audio.echo import canceller
from voicehost.cli.keyboard import Keyboard
from voicehost.core.errors import HostError
from voicehost.hearing.vosk import recogniser
from voicehost.running.inbox import Inbox
from voicehost.store import folders
from voicehost.voice.builtin_engine import _choose_voice

ON_WINDOWS = """
import sys, threading, types
from voicehost.audio import child
from voicehost.cli.keyboard import Keyboard
from voicehost.running.inbox import Inbox
from voicehost.voice import worker
child.sys = types.SimpleNamespace(platform="win32")
threading.Thread.start = lambda thread: sys.exit("numpy" not in sys.modules)
assert "numpy" not in sys.modules
"""


@pytest.mark.parametrize(
    "start", ["worker.serve('none')", "Keyboard(Inbox(), leave_at_end=True, echo=False).__enter__()"]
)
def test_on_windows_numpy_is_loaded_before_anything_waits_on_standard_input(start):
    done = subprocess.run(
        [sys.executable, "-c", f"{ON_WINDOWS}{start}\nsys.exit(2)"], stdin=subprocess.DEVNULL, check=False
    )
    assert done.returncode == 0


def test_on_windows_ctrl_c_stops_the_host_and_special_keys_type_nothing():
    inbox, keys = Inbox(), iter("a\xe0Hb\x00;voil\xe0 \x03c")
    typed = Keyboard(inbox, leave_at_end=False, echo=False)._console_keys(lambda: next(keys))
    assert ("".join(typed), inbox.stopping) == ("abvoilà ", True)


def test_on_windows_vosk_is_given_a_path_without_accents_or_the_cause_is_named(monkeypatch):
    def short_name(path, buffer, _size):
        buffer.value = path.replace("Zoë", "ZO~1")

    monkeypatch.setattr(recogniser, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(
        ctypes, "windll", SimpleNamespace(kernel32=SimpleNamespace(GetShortPathNameW=short_name)), False
    )
    assert recogniser._as_vosk_can_open(Path("Users/Zoë/vosk")) == "Users/ZO~1/vosk"
    with pytest.raises(HostError, match="no accents"):
        recogniser._as_vosk_can_open(Path("Users/José/vosk"))


def test_on_windows_a_list_of_voices_that_fails_leaves_the_default_voice():
    asked = []

    def listing(name):
        asked.append(name)
        return int("409;9", 16)

    _choose_voice(SimpleNamespace(driver_name="sapi5", getProperty=listing, setProperty=pytest.fail), "gmw/en")
    assert asked == ["voices"]


def test_homebrews_speex_is_found_on_apple_silicon(monkeypatch):
    def load(name):
        if not name.startswith("/opt/homebrew/"):
            raise OSError(name)
        return name

    monkeypatch.setattr(ctypes, "CDLL", load)
    assert canceller.speex.__wrapped__().endswith("libspeexdsp.dylib")


def test_a_user_with_no_home_folder_is_told_what_to_set(monkeypatch):
    monkeypatch.delenv("VOICEHOST_HOME")
    monkeypatch.setattr(folders.platformdirs, "user_data_path", lambda *_, **__: Path("~/.local/share/voicehost"))
    with pytest.raises(HostError, match="Set HOME"):
        folders.home_folder()
