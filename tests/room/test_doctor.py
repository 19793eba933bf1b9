import subprocess
import sys

import numpy as np
import pytest

from tests.voices import spoken
from voicehost.audio.devices.choosing import Device, Direction
from voicehost.audio.ports import Block
from voicehost.room import report
from voicehost.room.checkup import EchoResult, PhraseResult, diagnose_echo, diagnose_phrase
from voicehost.store.settings.file import load_settings, remember

pytestmark = pytest.mark.usefixtures("real_models")


def doctor(*flags, on_line=lambda line: None):
    remember(lean=True, speed=1.6)
    command = [sys.executable, "-m", "voicehost", "doctor", *flags]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, text=True, **pipes) as process:
        printed = "".join(on_line(line) or line for line in process.stdout)
    assert "Traceback" not in printed
    assert "ALSA" not in printed
    return process.returncode, printed


def test_a_healthy_room_passes_and_the_choice_is_remembered(sound_card, tmp_path):
    def speak(line):
        if "Listening" in line:
            sound_card.play(spoken("that was right", "rms"), wait=False)

    sound_card.name_devices(usb_mic="room.monitor")
    status, printed = doctor("--mic", "USB", "--report", str(tmp_path / "report.txt"), on_line=speak)
    for part in ("vosk: ready", "usb_mic (44100 Hz)", "comes back after 0.", "Level -", 'I heard "that was right"'):
        assert part in printed
    assert status == 0
    assert load_settings().mic == "usb_mic"
    written = (tmp_path / "report.txt").read_text()
    speeds = (f"Speed of {name}: 0." for name in ("built-in voice", "meaning"))
    for part in ("Board: ", "as the microphone: usb_mic", "Echo delay: 0.", "Levels: quiet -", *speeds):
        assert part in written
    assert all(f"Speed of {name}: " in written for name in ("vosk", "whisper", "piper"))


def test_the_report_names_nobody():
    found = {Direction.SPEAKER: [Device(0, "Ann Lee\u2019s AirPods", 2, 48000)]}
    assert list(report.devices(found, {})) == ["Speaker: somebody's AirPods (48000 Hz)"]


def test_with_nobody_there_each_cure_is_printed_and_spoken(sound_card):
    sound_card.control("set-source-mute", "room.monitor", "1")
    speaker, marks = sound_card.record("headphones"), []
    status, printed = doctor("--speaker", "headphones", on_line=lambda line: marks.append(speaker.seconds))
    assert "Problem: The microphone is muted" in printed
    assert printed.endswith("I found 1 problem.\n")
    assert status == 1
    assert (np.abs(speaker.samples(since=marks[-1])) > 1000).sum() > 16000


def test_without_portaudio_or_models_it_gives_the_cures_and_remembers_nothing(tmp_path, monkeypatch, no_models):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    status, printed = doctor("--mic", "Yeti")
    assert status == 1
    assert "apt install libportaudio2" in printed
    assert "Problem: I cannot find" in printed
    assert load_settings().mic == ""


@pytest.mark.parametrize(
    ("swing", "clipped", "heard", "echo", "finding", "problem"),
    [
        (300, 0, "", 0.1, "very quiet", True),
        (65000, 0.2, "", 0.1, "too loud", True),
        (20000, 0, "bat was white", 0.1, "closer", True),
        (10, 0, "", 0.1, "Nobody spoke", False),
        (10, 0, "", None, "neither you nor the speaker", True),
    ],
)
def test_what_the_meter_showed_is_explained(swing, clipped, heard, echo, finding, problem):
    sound = np.zeros(320, np.float32)
    blocks = [Block(sound, 0, 10)] * 100 + [Block(sound, 0, swing, clipped)] * 50
    found = diagnose_phrase(PhraseResult(False, heard, blocks), EchoResult(echo))
    assert finding in found.text
    assert found.problem is problem


def test_a_swallowed_opening_is_cured_by_a_lead_in():
    assert "lead_in" in diagnose_echo(EchoResult(0.2, swallowed=True))[-1].text
