"""Finding a damaged file before a library that would crash on it, or quietly talk nonsense."""

import hashlib
from pathlib import Path


def checksum(file: Path) -> str:
    """Its SHA-256, or nothing if it cannot be read."""
    try:
        with file.open("rb") as content:
            return hashlib.file_digest(content, "sha256").hexdigest()
    except OSError:
        return ""


def seal(file: Path) -> None:
    """Keep its checksum beside it."""
    seal_of(file).write_text(checksum(file) + "\n", encoding="ascii")


def is_as_sealed(file: Path) -> bool:
    try:
        return seal_of(file).read_bytes().strip() == (checksum(file) or "unreadable").encode()
    except OSError:
        return False


def seal_of(file: Path) -> Path:
    return file.with_suffix(".sha256")
