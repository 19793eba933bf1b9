"""`voicehost say`: hear a question as the host would read it."""

import argparse
import time
from contextlib import closing
from pathlib import Path

from voicehost.audio.clip import Clip, write_wav
from voicehost.core.errors import HostError
from voicehost.core.stage import Manner
from voicehost.store.settings.file import load_settings
from voicehost.voice.sentences import sentences
from voicehost.voice.voice import open_voice

LONGEST = 2_000  # characters
_DRAINING = 0.4  # seconds


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT")
    parser.add_argument("--words", action="store_true", help="print what the synthesiser is given, and play nothing")
    parser.add_argument("--out", type=Path, metavar="FILE.wav", help="write the sound, and play nothing")
    parser.add_argument("--speaker", metavar="NAME", help="part of the speaker's name")
    parser.add_argument("--lean", action="store_true", help="the built-in voice")


def run(args: argparse.Namespace) -> int:
    if len(args.text) > LONGEST:
        raise HostError(f"That is too long to read. Give at most {LONGEST:,} characters.")
    if not (pieces := sentences(args.text)):
        raise HostError("There is nothing in that which I can say. Give some words.")
    if args.words:
        print(*pieces, sep="\n")
        if not args.out:
            return 0
    settings = load_settings()
    manner = Manner(settings.speed, settings.volume, settings.voice)
    with closing(open_voice(lean=args.lean or settings.lean, manner=manner)) as voice:
        clips = list(voice.speech(args.text))
    if args.out:
        write_wav(args.out, clips)
    else:
        _play(clips, args.speaker or settings.speaker, manner.volume)
    return 0


def _play(clips: list[Clip], name: str, volume: float) -> None:
    from voicehost.audio.devices.speaker import Speaker

    try:
        speaker = Speaker(name, lambda _: None)
    except HostError as error:
        raise HostError(f"{error} To do without one, add --words or --out FILE.wav.") from error
    with closing(speaker):
        for clip in clips:
            speaker.play(clip, volume)
        time.sleep(_DRAINING)
