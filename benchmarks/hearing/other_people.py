"""Make a speech folder of people that no threshold was fitted on, from three Debian packages.

    apt install ktuberling-data tuxpaint-stamps-default asterisk-core-sounds-en-wav
    python -m benchmarks.hearing.other_people SPEECH_FOLDER NEW_FOLDER

The rooms and noises are SPEECH_FOLDER's. Each clip's words are taken from its file's name.
"""

import argparse
import calendar
import json
from collections.abc import Iterator
from pathlib import Path

import soundfile
import soxr

from voicehost.audio.samples import RATE

RESPELLED = {
    "broccolli": "broccoli",
    "fallingstar": "falling star",
    "mountaingoat": "mountain goat",
    "palmtree": "palm tree",
    "sphynx": "sphinx",
    "tucan": "toucan",
    "ufo": "UFO",
    "wildboar": "wild boar",
}


def recordings(share: Path) -> Iterator[tuple[Path, str, str]]:
    """Each with its words and its source."""
    for path in sorted(share.glob("ktuberling/sounds/en/*.ogg")):
        yield path, path.stem.split("_")[-1], "ktuberling"
    for path in sorted(share.glob("tuxpaint/stamps/**/*_desc.ogg")):
        yield path, path.stem.removesuffix("_desc"), "tuxpaint"
    digits = share / "asterisk/sounds/en_US_f_Allison/digits"
    for number, month in enumerate(calendar.month_name[1:]):
        yield digits / f"mon-{number}.wav", month.lower(), "asterisk"
    for number in range(7):
        yield digits / f"day-{number}.wav", calendar.day_name[number - 1].lower(), "asterisk"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("speech", type=Path)
    parser.add_argument("new", type=Path)
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="where the packages' data is")
    args = parser.parse_args()
    args.new.mkdir(parents=True)
    for folder in ("noise", "rooms"):
        (args.new / folder).symlink_to((args.speech / folder).resolve())
    with (args.new / "clips.jsonl").open("w") as listing:
        for number, (path, words, source) in enumerate(recordings(args.share)):
            sound, rate = soundfile.read(path, always_2d=True)
            soundfile.write(args.new / f"{number}.flac", soxr.resample(sound.mean(axis=1), rate, RATE) / 2, RATE)
            clip = {"audio": f"{number}.flac", "text": RESPELLED.get(words, words), "kind": "word", "speaker": source}
            print(json.dumps(clip), file=listing)


if __name__ == "__main__":
    main()
