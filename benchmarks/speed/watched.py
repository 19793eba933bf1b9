"""voicehost, with events of its own: for lost sound, whether or not it is listening, and for waits for its voice."""

import json
import sys
import time

from voicehost.audio.devices.microphone import Microphone
from voicehost.cli.main import main
from voicehost.voice.voice import Voice


def emit(event, **fields):
    sys.stdout.write(json.dumps({"event": event, **fields}) + "\n")


def read(microphone, *args, unwatched=Microphone.read):
    block = unwatched(microphone, *args)
    if block and block.after_gap:
        emit("gap")
    return block


def speech(voice, line, unwatched=Voice.speech):
    is_ready, asked = voice.can_begin(line), time.monotonic()
    for clip in unwatched(voice, line):
        if not is_ready:
            emit("rendered", asked=asked, ready=time.monotonic())
        is_ready = True
        yield clip


if __name__ == "__main__":
    Microphone.read, Voice.speech = read, speech
    sys.exit(main())
