"""The real sounddevice path, on the virtual sound card."""

import os
import signal
import subprocess
import sys
import threading
import time

import numpy as np
import pytest
import soundfile

from tests.room.processes import descendants, is_running, workers
from tests.room.simulation import MENU, QUESTION
from tests.soundcard import RATE, wait_until
from tests.voices import spoken
from voicehost.core.errors import HostError
from voicehost.core.inputs import Heard, Interrupted, Trouble
from voicehost.core.readings import Given
from voicehost.core.stage import Chime, Manner
from voicehost.room.room import open_room
from voicehost.store.folders import shipped_folder
from voicehost.voice.chimes import chime_clip

pytestmark = pytest.mark.usefixtures("real_models")

TUNE = shipped_folder("decks") / "tunes/01.tune"
LONG_LINE = "The rules are simple. " + "Each team answers four questions in turn, and moves on when it is right. " * 4


def seconds_of_sound(samples):
    steps = np.abs(samples[: len(samples) // 320 * 320].astype(int)).reshape(-1, 320).max(axis=1)
    return (steps > 1000).sum() * 320 / RATE


def test_the_host_hears_a_reply_but_not_itself_and_prints_nothing(open_table, capfd):
    table = open_table()
    table.ask("You can say repeat, or pass.")
    table.stay_quiet(1)
    assert table.posted == []
    assert table.reply("final answer london") == "london"
    table.ask("Sure?")
    assert table.reply("yes") == "yes"
    table.room.close()
    assert workers("microphone") == workers("speaker") == []
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("delay", [0, 1.0])
def test_the_host_takes_neither_its_music_nor_words_in_a_clip_for_a_reply(open_table, sound_card, tmp_path, delay):
    if delay:
        sound_card.relay(delay=delay)
    table = open_table(speaker="headphones" if delay else "")
    words = spoken("final answer paris", "rms")
    soundfile.write(tmp_path / "words.flac", words.samples, words.rate)
    table.ask("Hello, and welcome. Is everybody sitting comfortably?")
    for sound in (TUNE, tmp_path / "words.flac"):
        table.room.play(str(sound))
        table.room.listen(table.prompt, MENU)
        table.stay_quiet(1.5)
    assert table.posted == []
    assert table.reply("repeat") == "repeat"


def test_a_player_can_stop_a_tune(open_table, sound_card):
    table = open_table()
    table.ask("Hello, and welcome. Is everybody sitting comfortably?")
    threading.Timer(2, sound_card.play, [spoken("host stop", "rms")]).start()
    table.room.play(str(TUNE))
    assert (len(table.posts(Interrupted)), table.room._speaking.hushed) == (1, True)


@pytest.mark.parametrize("delay", [0.5, 1.5])
def test_a_late_echo_of_the_commands_is_not_obeyed(open_table, sound_card, delay):
    sound_card.relay(delay=delay)
    table = open_table(speaker="headphones")
    table.ask("To interrupt me, say host, stop. You can also say pass.")
    assert table.reply("repeat") == "repeat"
    assert table.heard == ["repeat"]
    assert not table.posts(Interrupted)


def test_a_verdict_is_spoken_over_its_chime_unless_that_would_hold_the_chime_up(open_table, monkeypatch):
    room, played = open_table().room, []
    monkeypatch.setattr(room._speaking, "play", lambda clip, *_: played.append(clip) or True)
    room.say("That is the one.", over=Chime.RIGHT)
    room.say("That is the one.", over=Chime.RIGHT)
    chime, words, both = played
    assert chime is chime_clip(Chime.RIGHT)
    assert words.seconds < both.seconds < chime.seconds + words.seconds


def test_the_host_leaves_room_while_the_table_talks_and_takes_a_protest_meanwhile(open_table, sound_card):
    table, talk = open_table(), spoken("oh my goodness I would never have said that in a million years", "slt")
    table.ask("Ready?")
    table.room.say("No match.")
    sound_card.play(talk, wait=False)
    began = time.monotonic()
    table.room.leave_room(2, MENU)
    assert (time.monotonic() - began > 0.8 * talk.seconds, table.posted) == (True, [])
    table.room.say("No match.")
    threading.Timer(0.3, sound_card.play, [spoken("that was right", "rms")]).start()
    table.room.leave_room(3, MENU)
    (protest,) = table.posts(Heard)
    assert (protest.reading.command.id, protest.prompt, protest.early) == ("that was right", 3, True)


def test_with_headphones_there_is_no_echo_and_no_complaint(open_table):
    table = open_table(speaker="headphones")
    table.ask("Ready?")
    assert table.reply("yes") == "yes"
    assert not table.posts(Trouble)


def test_host_stop_cuts_the_host_short_until_it_next_listens(open_table, sound_card):
    table = open_table()
    table.ask("Are you ready to play?")
    speaking = threading.Thread(target=table.room.say, args=[LONG_LINE])
    speaking.start()
    time.sleep(1)
    while speaking.is_alive() and not table.posts(Interrupted):
        sound_card.play(spoken("host, stop", "rms"))
        speaking.join(1)
    assert len(table.posts(Interrupted)) == 1
    speaking.join()
    time.sleep(0.5)
    recorder = sound_card.record()
    table.room.say(LONG_LINE)
    table.room.listen(9, MENU)
    assert seconds_of_sound(recorder.samples()) < 1.5
    table.room.hush()  # nothing to cut short
    table.room.play_back(Given("", spoken("a week in the mountains with my dog")))
    wait_until(lambda: seconds_of_sound(recorder.samples()) > 1.2, "the recording to be played back")


def test_a_microphone_that_stops_delivering_is_restarted(open_table, sound_card):
    table = open_table()
    table.ask("Ready?")
    [stuck] = workers("microphone")
    os.kill(stuck, signal.SIGSTOP)
    assert table.trouble("lost the microphone").lasting
    assert not table.trouble("microphone is back").lasting
    assert not is_running(stuck)
    table.ask("Ready?")
    assert table.reply("yes") == "yes"
    assert table.heard == ["yes"]


def test_devices_unplugged_mid_answer_are_found_again_under_other_numbers(open_table, sound_card):
    sound_card.name_devices(usb_mic="room.monitor", usb_speaker="room")
    table = open_table(mic="USB_mic (hw:1,0)", speaker="usb_speaker")
    table.ask("Which year?")
    sound_card.play(spoken("nineteen sixty six, or was it a few years after that"), wait=False)
    time.sleep(0.8)
    sound_card.unplug()
    assert table.trouble("lost the microphone").lasting
    assert table.trouble("lost the speaker").lasting
    table.ask("Nobody can hear this, and nothing hangs.")
    assert table.room.quiet_for() == 0
    sound_card.name_devices(webcam="headphones.monitor", usb_speaker="room", usb_mic="room.monitor")
    sound_card.plug_in()
    returns = [table.trouble("microphone is back"), table.trouble("speaker is back")]
    assert sorted(news.lasting for news in returns) == [False, True]  # the question is asked again only once
    assert not table.posts(Heard)
    table.ask("Which city?")
    assert table.reply("london") == "london"


def test_a_muted_microphone_is_reported_and_recovers(open_table, sound_card):
    table = open_table()
    table.ask("Are you ready?")
    sound_card.control("set-source-mute", "room.monitor", "1")
    table.ask(QUESTION)
    assert table.trouble("muted").lasting
    assert table.room.quiet_for() == 0
    sound_card.control("set-source-mute", "room.monitor", "0")
    assert not table.trouble("working again").lasting
    table.ask("Ready?")
    assert table.reply("yes") == "yes"


def test_a_voice_that_fails_is_reported_once_and_the_host_still_listens(open_table, monkeypatch):
    def fail(voice, line):
        raise HostError("Install espeak-ng.")

    table = open_table()
    with monkeypatch.context() as broken:
        broken.setattr("voicehost.voice.voice.Voice.speech", fail)
        table.room.say("Hello.")
        table.ask("Ready?")
    assert table.posted == [table.trouble("Install espeak-ng.")]
    assert table.reply("yes") == "yes"
    table.room.say("Good.")
    assert not table.trouble("voice is back").lasting


@pytest.mark.parametrize("debug", ["", "1"])
def test_an_error_in_hearing_is_reported_as_one(open_table, monkeypatch, capsys, debug):
    def fail(*_, **__):
        raise ZeroDivisionError("in the ears")

    monkeypatch.setenv("VOICEHOST_DEBUG", debug)
    table = open_table()
    table.ask("Ready?")
    with monkeypatch.context() as broken:
        broken.setattr("voicehost.understanding.speech.ears.Ears.feed", fail)
        assert not table.trouble("hit an error while listening").lasting
    table.ask("Ready?")
    assert table.reply("yes") == "yes"
    report = capsys.readouterr().err
    assert "ZeroDivisionError: in the ears" in report
    assert ("Traceback" in report) == bool(debug)


class Sleepy:
    """A speaker that dozes off after a second and a half, and takes as long to wake."""

    def __init__(self):
        self.idle, self.waking, self.passed = 75, 0, []

    def __call__(self, block):
        signal = np.abs(block.astype(int)).max() > 50
        if signal and self.idle >= 75:
            self.waking = 75
        self.idle = 0 if signal else self.idle + 1
        self.waking -= 1
        self.passed.append(block * (self.waking < 0 and self.idle < 75))
        return self.passed[-1]

    def seconds_heard(self):
        passed, self.passed = self.passed, []
        return seconds_of_sound(np.concatenate(passed))


def test_a_speaker_that_swallows_its_first_words_loses_none(open_table, sound_card, voice):
    speaker = Sleepy()
    sound_card.relay(change=speaker)
    table = open_table(speaker="headphones")
    for line in ("Guys, which city is the capital of France?", "Is that final?", "Right."):
        table.ask(line)
        whole = sum(seconds_of_sound(clip.at_rate(RATE).samples * 0.8) for clip in voice.speech(line))
        assert speaker.seconds_heard() >= whole
        table.stay_quiet(0 if line == "Right." else 2.1)
    assert table.posted == []


def test_late_devices_are_waited_for(open_table, sound_card):
    sound_card.name_devices()
    threading.Timer(1.5, sound_card.name_devices, kwargs={"usb_mic": "room.monitor"}).start()
    table = open_table(mic="usb_mic", appliance=True)
    table.ask("Ready?")
    assert table.reply("yes") == "yes"


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_no_worker_outlives_the_host(sound_card, ending):
    script = (
        "from voicehost.room.room import *\n"
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"  # ignored in background jobs
        "room = open_room(print, mic='', speaker='', ears='vosk', lean=True, manner=Manner())\n"
        "print(flush=True)\n"
        "time.sleep(60)"
    )
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as host:
        host.stdout.readline()
        children = descendants(host.pid)
        host.send_signal(ending)
    assert len(children) >= 2
    wait_until(lambda: not any(map(is_running, children)), "the workers to end")


def refusal(**choices):
    with pytest.raises(HostError, match="--text") as error:
        open_room(print, **{"mic": "", "speaker": "", **choices}, ears="vosk", lean=True, manner=Manner())
    assert workers("microphone") == workers("speaker") == []
    return str(error.value)


def test_a_missing_model_names_its_cure(no_models):
    assert "voicehost setup vosk" in refusal()


def test_missing_portaudio_names_its_cure(tmp_path, monkeypatch):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert "apt install libportaudio2" in refusal()


def test_an_unknown_device_gets_the_list_of_those_there_are(sound_card):
    assert 'microphone called "Yeti"' in refusal(mic="Yeti")
    assert '"headphones"' in refusal(speaker="Jabra")
