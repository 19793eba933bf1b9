"""A copy of the data folder, as one zip file on a USB stick. docs/reference.md describes the format."""

import errno
import json
import os
import re
import shutil
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePath

import msgspec

from voicehost.store.atomic import OWNER_ONLY, writing_atomically

VERSION = 1
COPY_NAME = re.compile(r"voicehost-copy-(\d+)\.zip", re.IGNORECASE)  # numbered, since a Pi may not know the date

_LABEL = "copy.json"
_PART = r"(?!\.\.?(?:/|\Z))[^/\\\0\ud800-\udfff]+"  # of a path, and never a way out of its folder
_KEPT = re.compile(
    rf"(?:history|table|players)\.json|settings\.toml|games/game-\d{{1,9}}\.jsonl|decks/{_PART}(?:/{_PART})+"
)
_LONGEST_LABEL, _LONGEST_FILE = 100_000, 200_000_000  # bytes. The second is ten times the longest deck.

Files = Mapping[str, Path | bytes]  # by their places in the data folder


class DamagedCopy(Exception):
    pass


class NewerCopy(Exception):
    pass


@dataclass(frozen=True)
class Label:
    sources: tuple[str, ...]  # random names of the data folders that it draws on, its own first
    own_decks: tuple[str, ...]  # where they were, which the other files refer to
    built_in_decks: str
    version: int = VERSION


def files_to_copy(home: Path) -> dict[str, Path]:
    in_decks = (file for deck in home.glob("decks/[!.]*") for file in deck.rglob("*"))
    places = {file.relative_to(home).as_posix(): file for file in (*home.glob("*"), *home.glob("games/*"), *in_decks)}
    return {
        place: file for place, file in sorted(places.items()) if file.is_file() and _is_kept(place, file.stat().st_size)
    }


def number_of(copy: Path) -> int:
    """0 for any other file."""
    named = COPY_NAME.fullmatch(copy.name)
    return int(named[1]) if named else 0


def write_copy(stick: Path, label: Label, files: Files) -> None:
    """Beside any earlier ones, which are never changed. Raises OSError, or DamagedCopy if it does not read back."""
    contents = {_LABEL: msgspec.json.encode(label), **files}
    latest = max(stick.iterdir(), key=number_of, default=stick)
    if number_of(latest) and _holds(latest, contents):
        return
    path = stick / f"voicehost-copy-{number_of(latest) + 1}.zip"
    with writing_atomically(path) as file, zipfile.ZipFile(file, "w") as archive:
        for place, content in contents.items():
            archive.writestr(zipfile.ZipInfo(place), _bytes_of(content), zipfile.ZIP_DEFLATED, compresslevel=1)
    if not _holds(path, contents):
        path.unlink()
        raise DamagedCopy


def label_of(copy: Path) -> Label:
    with _opened(copy) as archive, archive.open(_LABEL) as file:
        fields = json.loads(file.read(_LONGEST_LABEL))
        if fields["version"] > VERSION:
            raise NewerCopy
        return msgspec.convert(fields, Label)


def unpack(copy: Path, folder: Path) -> None:
    """Into an empty folder. Raises DamagedCopy, or OSError if there is no room."""
    with _opened(copy) as archive:
        members = [each for each in archive.infolist() if each.filename != _LABEL and not each.is_dir()]
        if not all(_is_kept(each.filename, each.file_size) for each in members):
            raise DamagedCopy
        if sum(each.file_size for each in members) > shutil.disk_usage(folder).free:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        for member in members:
            path = folder / member.filename
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(OWNER_ONLY)
            with archive.open(member) as source, path.open("wb") as file:  # so a link becomes a plain file
                shutil.copyfileobj(source, file)
                file.flush()
                os.fsync(file.fileno())


def _is_kept(place: str, size: int) -> bool:
    has_a_drive = any(PurePath(part).drive for part in place.split("/"))  # on Windows
    return bool(_KEPT.fullmatch(place)) and not has_a_drive and size <= _LONGEST_FILE


@contextmanager
def _opened(copy: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(copy) as archive:
            yield archive
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):  # which reading never gives
            raise
        raise DamagedCopy from error
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, LookupError, TypeError, ValueError) as error:
        raise DamagedCopy from error


def _holds(copy: Path, contents: Files) -> bool:
    """As read from the stick itself, where the system allows that."""
    try:
        with _opened(copy) as archive:
            if archive.fp and hasattr(os, "posix_fadvise"):
                os.posix_fadvise(archive.fp.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
            is_complete = set(archive.namelist()) == set(contents)
            return is_complete and all(archive.read(place) == _bytes_of(each) for place, each in contents.items())
    except DamagedCopy:
        return False


def _bytes_of(content: Path | bytes) -> bytes:
    return content if isinstance(content, bytes) else content.read_bytes()
