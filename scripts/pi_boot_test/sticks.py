"""USB sticks, as files."""

import subprocess
from pathlib import Path

FORMATS = {
    "fat": ["mkfs.vfat"],
    "exfat": ["mkfs.exfat"],
    "ntfs": ["mkfs.ntfs", "--force", "--fast"],
}
DECK = """question,answer
What colour is grass?,green
What colour is a banana?,yellow
What do bees make?,honey
Which animal has a trunk?,elephant
What falls from clouds?,rain
"""


def _run(*command: str | Path) -> bytes:
    return subprocess.run(command, check=True, capture_output=True).stdout


def blank_stick(folder: Path, name: str, kind: str) -> Path:
    stick = folder / f"{name}.stick"
    stick.write_bytes(bytes(16 << 20))
    _run(*FORMATS[kind], stick)
    return stick


def stick_with_a_deck(folder: Path) -> Path:
    stick, deck = blank_stick(folder, "decks", "fat"), folder / "picnic.csv"
    deck.write_text(DECK)
    _run("mcopy", "-i", stick, deck, "::")
    return stick


def read_from_fat(stick: Path, name: str) -> bytes:
    return _run("mcopy", "-i", stick, f"::{name}", "-")
