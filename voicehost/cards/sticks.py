"""Look for decks on USB sticks, which may hold anything and may not answer."""

import os
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from voicehost.cards.files.kinds import SUFFIXES
from voicehost.cards.formats import DeckFormat, Formats
from voicehost.cards.reading import peek_format

_MOUNT_FOLDERS = ("/media", "/run/media", "/mnt", "/Volumes")
_SKIPPED = (".", "~", "$", "System Volume Information")  # hidden files, and what Windows and Excel leave behind
_DEPTH = 4  # /media/USER/STICK/FOLDER/deck.csv
_MAX_FOLDERS = 200
_MAX_ENTRIES = 2_000  # of one folder
_MAX_DECKS = 20
_SECONDS = 2.0


def stick_decks(formats: Formats) -> list[tuple[Path, DeckFormat]]:
    """The decks found in the time allowed, those nearest the top of a stick first."""
    found: list[tuple[Path, DeckFormat]] = []
    deadline = time.monotonic() + _SECONDS
    moved = os.environ.get("VOICEHOST_STICKS")
    roots = _MOUNT_FOLDERS if moved is None else filter(None, moved.split(os.pathsep))

    def search() -> None:
        for path in _tables(deque((root, 1) for root in roots)):
            if len(found) == _MAX_DECKS or time.monotonic() > deadline:
                return
            if form := peek_format(path, formats):
                found.append((path, form))

    # A failing stick or a lost network drive can block any call for minutes.
    searcher = threading.Thread(target=search, name="sticks", daemon=True)
    searcher.start()
    searcher.join(_SECONDS)
    return list(found)


def _tables(folders: deque[tuple[str, int]]) -> Iterator[Path]:
    for _ in range(_MAX_FOLDERS):
        if not folders:
            return
        folder, depth = folders.popleft()
        with suppress(OSError):
            with os.scandir(folder) as listing:
                entries = sorted(islice(listing, _MAX_ENTRIES), key=lambda entry: entry.name)
            for entry in entries:
                if entry.name.startswith(_SKIPPED):
                    continue
                if entry.is_dir(follow_symlinks=False) and depth < _DEPTH:
                    folders.append((entry.path, depth + 1))
                elif entry.name.lower().endswith(SUFFIXES) and entry.is_file(follow_symlinks=False):
                    yield Path(entry.path)
