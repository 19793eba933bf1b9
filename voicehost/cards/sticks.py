"""Look for USB sticks, and for decks and other files on them. They may hold anything, and may not answer."""

import os
import re
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TypeVar

from voicehost.cards.files.kinds import SUFFIXES
from voicehost.cards.formats import DeckFormat, Formats
from voicehost.cards.reading import peek_format

T = TypeVar("T")

_STICK_FOLDERS = ("/media", "/run/media", "/Volumes")
_MOUNT_FOLDERS = (*_STICK_FOLDERS, "/mnt")  # the last often holds shared drives, so it is only read
_SKIPPED = (".", "~", "$", "System Volume Information")  # hidden files, and what Windows and Excel leave behind
_DEPTH = 4  # /media/USER/STICK/FOLDER/deck.csv
_MAX_FOLDERS = 200
_MAX_ENTRIES = 2_000  # of one folder
_MAX_DECKS = 20
_SECONDS = 2.0


def stick_decks(formats: Formats) -> list[tuple[Path, DeckFormat]]:
    """The decks found in the time allowed, those nearest the top of a stick first."""
    tables = (path for path in _files() if path.name.lower().endswith(SUFFIXES))
    return _found_in_time(islice(((path, form) for path in tables if (form := peek_format(path, formats))), _MAX_DECKS))


def files_on_sticks(name: re.Pattern[str]) -> list[Path]:
    return _found_in_time(path for path in _files() if name.fullmatch(path.name))


def mounted_sticks() -> list[Path]:
    """Those that may be written to. An empty folder that a stick has left behind is none."""
    return _found_in_time(stick for root in _roots(_STICK_FOLDERS) for stick in _sticks_in(Path(root)))


def _roots(usual: Sequence[str]) -> Sequence[str]:
    moved = os.environ.get("VOICEHOST_STICKS")
    return usual if moved is None else [root for root in moved.split(os.pathsep) if root]


def _sticks_in(root: Path) -> list[Path]:
    """A folder that was named on purpose needs no mounts: its folders stand for sticks, or it does if it has files."""
    mounted = [folder for folder in _folders_in(root) if os.path.ismount(folder)]
    by_user = (each for folder in _folders_in(root) if folder not in mounted for each in _folders_in(folder))
    mounted += filter(os.path.ismount, by_user)
    if mounted or str(root) in _STICK_FOLDERS:
        return mounted
    is_one = os.path.ismount(root) or any(entry.is_file() for entry in _entries(str(root)))
    return [root] if is_one else _folders_in(root)


def _folders_in(folder: Path) -> list[Path]:
    return [Path(entry.path) for entry in _entries(str(folder)) if entry.is_dir(follow_symlinks=False)]


def _found_in_time(search: Iterable[T]) -> list[T]:
    """A failing stick or a lost network drive can block any call for minutes."""
    found: list[T] = []

    def gather() -> None:
        with suppress(OSError):
            for each in search:
                found.append(each)

    searcher = threading.Thread(target=gather, name="sticks", daemon=True)
    searcher.start()
    searcher.join(_SECONDS)
    return list(found)


def _files() -> Iterator[Path]:
    folders = deque((root, 1) for root in _roots(_MOUNT_FOLDERS))
    deadline = time.monotonic() + _SECONDS
    for _ in range(_MAX_FOLDERS):
        if not folders:
            return
        folder, depth = folders.popleft()
        with suppress(OSError):
            for entry in _entries(folder):
                if time.monotonic() > deadline:
                    return
                if entry.is_dir(follow_symlinks=False) and depth < _DEPTH:
                    folders.append((entry.path, depth + 1))
                elif entry.is_file(follow_symlinks=False):
                    yield Path(entry.path)


def _entries(folder: str) -> list[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as listing:
        entries = (entry for entry in islice(listing, _MAX_ENTRIES) if not entry.name.startswith(_SKIPPED))
        return sorted(entries, key=lambda entry: entry.name)
    return []
