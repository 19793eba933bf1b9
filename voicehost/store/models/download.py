"""Download, verify and unpack a model, so that its folder is either whole or absent."""

import hashlib
import os
import shutil
import sys
import tempfile
import time
import zipfile
import zlib
from pathlib import Path, PurePosixPath

import requests
from tqdm import tqdm

from voicehost.store.atomic import set_aside
from voicehost.store.models.manifest import Download, Model

TIMEOUTS = (10, 120)  # seconds to connect, and of silence from the server
ATTEMPTS = 3
MOST_BYTES = 500_000_000  # bounds a file of unknown size, and what an archive may unpack to
ABANDONED_AFTER = 24 * 60 * 60


class FetchError(Exception):
    """Why a model could not be installed."""


class _BrokenOffError(FetchError):
    """The server was there, so another try may work."""


def install(model: Model) -> None:
    shelf = model.path.parent
    try:
        shelf.mkdir(parents=True, exist_ok=True)
        _clear_abandoned(shelf)
        with tempfile.TemporaryDirectory(prefix=".fetching-", dir=shelf) as scratch:
            draft = Path(scratch, model.folder)
            draft.mkdir()
            if model.unpacks_to:
                _unpack(_archive(model, Path(scratch)), model, draft)
            else:
                for download in model.downloads:
                    _obtain(download, model.path / download.file_name, draft / download.file_name)
            _put_in_place(draft, model)
    except OSError as error:
        raise FetchError(
            f"I cannot write to {shelf} ({error.strerror}). Make room there, or set VOICEHOST_MODELS to another folder"
        ) from error


def _clear_abandoned(shelf: Path) -> None:
    """A power cut leaves its scratch folder behind."""
    for scratch in shelf.glob(".fetching-*"):
        if time.time() - scratch.stat().st_mtime > ABANDONED_AFTER:
            shutil.rmtree(scratch, ignore_errors=True)


def _archive(model: Model, scratch: Path) -> Path:
    download = model.downloads[0]
    supplied = model.path.parent / download.file_name
    if not supplied.is_file():
        _download(download, scratch / download.file_name)
        return scratch / download.file_name
    if not _matches(supplied, download):
        raise FetchError(f"{supplied} does not match its checksum")
    return supplied


def _obtain(download: Download, supplied: Path, target: Path) -> None:
    if supplied.is_file() and _matches(supplied, download):
        shutil.copyfile(supplied, target)
    else:
        _download(download, target)


def _download(download: Download, target: Path) -> None:
    for attempt in range(1, ATTEMPTS + 1):
        try:
            _stream(download, target)
            break
        except _BrokenOffError:
            if attempt == ATTEMPTS:
                raise
    if not _matches(target, download):
        raise FetchError(f"the downloaded {download.file_name} does not match its checksum")


def _stream(download: Download, target: Path) -> None:
    try:
        response = requests.get(download.url, stream=True, timeout=TIMEOUTS)
    except requests.RequestException as error:
        raise FetchError("its server cannot be reached") from error
    with response:
        if not response.ok:
            kind = _BrokenOffError if response.status_code >= 500 else FetchError
            raise kind(f"its server answered {response.status_code} for {download.file_name}")
        length = response.headers.get("Content-Length", "")
        total = download.size or (int(length) if length.isdecimal() else None)
        pace = 0.1 if sys.stderr.isatty() else 5  # a log does not want ten lines a second
        bar = tqdm(desc=download.file_name, total=total, unit="B", unit_scale=True, mininterval=pace, file=sys.stderr)
        with bar, target.open("wb") as file:
            try:
                for block in response.iter_content(1 << 16):
                    bar.update(file.write(block))
                    if file.tell() > (download.size or MOST_BYTES):
                        raise FetchError(f"{download.file_name} is larger than it should be")
            except requests.RequestException as error:
                raise _BrokenOffError(f"the download of {download.file_name} broke off") from error


def _matches(file: Path, download: Download) -> bool:
    with file.open("rb") as content:
        return download.sha256 in (None, hashlib.file_digest(content, "sha256").hexdigest())


def _unpack(archive: Path, model: Model, draft: Path) -> None:
    try:
        with zipfile.ZipFile(archive) as opened:
            members = [member for member in opened.infolist() if not member.is_dir()]
            if sum(member.file_size for member in members) > MOST_BYTES:
                raise FetchError(f"{archive.name} unpacks to far more than the model's size")
            for member in members:
                target = draft.joinpath(*_place_in_model(member.filename, model))
                target.parent.mkdir(parents=True, exist_ok=True)
                with opened.open(member) as source, target.open("wb") as file:  # so a link becomes a plain file
                    shutil.copyfileobj(source, file)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise FetchError(f"{archive.name} is damaged, or is not a zip file") from error
    if missing := model.missing_from(draft):
        raise FetchError(f"{archive.name} lacks {missing[0]}")


def _place_in_model(name: str, model: Model) -> tuple[str, ...]:
    path = PurePosixPath(name.replace("\\", "/"))
    parts = path.parts[1:] if path.parts[:1] == (model.folder,) else path.parts
    if not parts or path.is_absolute() or ".." in parts or ":" in name:
        raise FetchError(f"its archive holds {name!r}, which lies outside the model's folder")
    return parts


def _put_in_place(draft: Path, model: Model) -> None:
    for file in draft.rglob("*"):
        if file.is_file():
            with file.open("rb+") as content:
                os.fsync(content.fileno())
    if not model.missing_from(model.path):
        return  # another voicehost got there first
    if model.path.exists():
        print(f"{model.path} was incomplete. It is kept as {set_aside(model.path).name}.", file=sys.stderr)
    draft.rename(model.path)
