"""voicehost, with an event of its own each time that the microphone's sound is lost, whether or not it is listening."""

import sys

from voicehost.audio.devices.microphone import Microphone
from voicehost.cli.main import main


def read(microphone, *args, unwatched=Microphone.read):
    block = unwatched(microphone, *args)
    if block and block.after_gap:
        sys.stdout.write('{"event": "gap"}\n')
    return block


if __name__ == "__main__":
    Microphone.read = read
    sys.exit(main())
