"""What is remembered between games: the table, and the questions that it has heard."""

import json
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from voicehost.core.errors import HostError
from voicehost.store.atomic import set_aside, write_atomically

T = TypeVar("T")
VERSION = 1


class Remembered(Generic[T]):
    """One value in a versioned JSON file. If the file is damaged, it is set aside and `note` says so."""

    def __init__(self, path: Path, key: str, kind: type[T], blank: T) -> None:
        self._path, self._key = path, key
        self._may_write = True
        self.note = ""
        self.value = self._saved = self._read(kind, blank)

    def save(self, *, private: bool = False) -> None:
        """Raises OSError."""
        if self._may_write and (content := self.unsaved().get(self._path)):
            write_atomically(self._path, content, private=private)
            self._saved = self.value

    def unsaved(self) -> dict[Path, bytes]:
        """Its file as that should be, if it is behind."""
        if self.value == self._saved:
            return {}
        return {self._path: msgspec.json.encode({"version": VERSION, self._key: self.value}) + b"\n"}

    def _read(self, kind: type[T], blank: T) -> T:
        try:
            fields = json.loads(self._path.read_bytes())
            if fields["version"] > VERSION:
                raise HostError(f"{self._path} is from a newer version of voicehost. Upgrade, or move that file away.")
            return msgspec.convert(fields[self._key], kind)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:
            self._may_write = False
        except (ValueError, KeyError, TypeError, RecursionError, msgspec.ValidationError):
            try:
                self.note = f"{self._path.name} was damaged. I have set it aside as {set_aside(self._path).name}."
            except OSError:
                self._may_write = False
        return blank
