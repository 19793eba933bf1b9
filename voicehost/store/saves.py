"""The folder of saved games: one journal each, numbered in the order of play."""

import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from voicehost.core.errors import HostError
from voicehost.engine.history import Entry
from voicehost.engine.record import GameRecord
from voicehost.engine.rules import Rules
from voicehost.store.atomic import OWNER_ONLY, set_aside, write_atomically
from voicehost.store.journal import Journal, NewerJournal, game_in, header_line, is_finished, read_journal, step_line

KEPT = 20


class OpenSave:
    """A journal being written. What a full disk refuses is kept, and written with the next step."""

    def __init__(self, path: Path, steps: int, written: int, unwritten: bytes = b"") -> None:
        self._path, self._steps, self._written, self._unwritten = path, steps, written, unwritten

    def append(self, entries: Iterable[Entry], *, over: bool, receipt: str = "") -> None:
        """Returns once the step is on disk, or raises OSError."""
        self._steps += 1
        self._unwritten += step_line(self._steps, entries, over=over, receipt=receipt)
        self.flush()

    def flush(self) -> None:
        if not self._unwritten:
            return
        if self._written:
            with self._path.open("r+b") as file:
                file.truncate(self._written)
                file.seek(self._written)
                file.write(self._unwritten)
                file.flush()
                os.fsync(file.fileno())
        else:
            write_atomically(self._path, self._unwritten, private=True)
        self._written += len(self._unwritten)
        self._unwritten = b""

    def unsaved(self) -> dict[Path, bytes]:
        """Its file as that should be, if it is behind."""
        if not self._unwritten:
            return {}
        written = self._path.read_bytes()[: self._written] if self._written else b""
        return {self._path: written + self._unwritten}

    @property
    def name(self) -> str:
        return self._path.stem


class Renamed(NamedTuple):
    """After games were added from another folder: each old name with its new one."""

    ours: Mapping[str, str]
    theirs: Mapping[str, str]
    added: set[str]  # or brought further on, by their new names


class Saves:
    def __init__(self, folder: Path, games: Mapping[str, Rules]) -> None:
        self._folder, self._games = folder, games
        self.notes: list[str] = []  # for the table, about saves that had to be set aside
        for path in self._files(r"game-\d+\..*"):
            with suppress(OSError):
                path.chmod(OWNER_ONLY)  # they hold secrets, and may have been copied here

    def create(self, record: GameRecord) -> OpenSave:
        """Nothing is written until the save is first flushed."""
        paths = self._newest_first()
        self._prune(paths)
        return OpenSave(self._path(self._highest_number() + 1), 0, 0, header_line(record))

    @property
    def has_any(self) -> bool:
        return bool(self._newest_first())

    def contents(self) -> dict[str, bytes]:
        """Oldest first, by name, as far as each is whole. Raises OSError, or NewerJournal."""
        contents = {path.stem: path.read_bytes() for path in reversed(self._newest_first())}
        for name, content in contents.items():
            if is_finished(content, self._games) is None:
                contents[name] = content[: read_journal(content, self._games).sound_bytes]
        return contents

    def add_earlier(self, games: Mapping[str, bytes]) -> Renamed:
        """Put another folder's `contents` before these, as many as are kept. A game in both is kept at its furthest."""
        ours = {path: path.read_bytes() for path in self._newest_first()}
        same: dict[str, Path] = {}
        for name, game in games.items():
            twins = (path for path, own in ours.items() if own and (own.startswith(game) or game.startswith(own)))
            if game and (twin := next((path for path in twins if path not in same.values()), None)):
                same[name] = twin
        missing = [name for name, game in games.items() if game and name not in same]
        missing = missing[max(0, len(ours) + len(missing) - KEPT) :]
        further = [name for name, path in same.items() if len(games[name]) > len(ours[path])]
        # The newest go first, so that a power cut leaves them in order.
        shift = max(0, len(missing) + 1 - min(map(_number, ours), default=0))
        moved = {path: path.rename(self._path(_number(path) + shift)) for path in ours}
        places = {name: self._path(at) for at, name in enumerate(missing, 1)} | {n: moved[p] for n, p in same.items()}
        for name in (*reversed(missing), *further):
            write_atomically(places[name], games[name], private=True)
        return Renamed(
            {old.stem: new.stem for old, new in moved.items()},
            {name: path.stem for name, path in places.items()},
            {places[name].stem for name in (*missing, *further)},
        )

    def latest_unfinished(self) -> tuple[GameRecord, OpenSave] | None:
        for path in self._newest_first():
            if self._is_finished(path):
                continue
            journal = self._read(path)
            if journal.record and not journal.over:
                return journal.record, OpenSave(path, journal.steps, journal.sound_bytes)
        return None

    def interrupted(self) -> GameRecord | None:
        """The last game played, if it is unfinished. An older one has been passed over, so it is not offered again."""
        journals = (self._read(path) for path in self._newest_first())
        last = next((journal for journal in journals if journal.record), None)
        return last.record if last and not last.over else None

    def of_games(self, games: Collection[str]) -> Iterator[tuple[str, GameRecord]]:
        """Oldest first, by name. Any that cannot be read is left as it is."""
        for path in reversed(self._newest_first()):
            with suppress(OSError, NewerJournal):
                content = path.read_bytes()
                if game_in(content) in games and (record := read_journal(content, self._games).record):
                    yield path.stem, record

    def _read(self, path: Path) -> Journal:
        try:
            content = path.read_bytes()
            journal = read_journal(content, self._games)
        except OSError as error:
            raise HostError(f"I cannot read the saved game {path}: {error.strerror}. Check its permissions.") from error
        except NewerJournal:
            raise HostError(
                f"The saved game {path} is from a newer version of voicehost. Upgrade voicehost to go on with it."
            ) from None
        if journal.damaged:
            self._set_aside(path, content[: journal.sound_bytes])
        return journal

    def _set_aside(self, path: Path, sound_part: bytes) -> None:
        try:
            kept = set_aside(path)
            if sound_part:
                write_atomically(path, sound_part, private=True)
        except OSError as error:
            raise HostError(
                f"The saved game {path} is damaged, and I cannot set it aside: {error.strerror}. "
                "Free some space, or start a new game."
            ) from error
        rescued = " and rescued the moves before the damage" if sound_part else ""
        self.notes.append(f"A saved game was damaged. I have set it aside as {kept.name}{rescued}.")

    def _prune(self, newest_first: list[Path]) -> None:
        """Finished games go first. A save that this version cannot read whole is never deleted."""
        if len(newest_first) < KEPT:
            return
        states = ((self._is_finished(path), path) for path in reversed(newest_first))
        readable = sorted(((not over, path) for over, path in states if over is not None), key=lambda pair: pair[0])
        for _, path in readable[: len(newest_first) - KEPT + 1]:
            with suppress(OSError):
                path.unlink()

    def _is_finished(self, path: Path) -> bool | None:
        try:
            return is_finished(path.read_bytes(), self._games)
        except OSError:
            return None

    def _path(self, number: int) -> Path:
        return self._folder / f"game-{number:06}.jsonl"

    def _newest_first(self) -> list[Path]:
        return sorted(self._files(r"game-\d+\.jsonl"), key=_number, reverse=True)

    def _highest_number(self) -> int:
        return max(map(_number, self._files(r"game-\d+\..*")), default=0)

    def _files(self, pattern: str) -> list[Path]:
        try:
            return [path for path in self._folder.iterdir() if re.fullmatch(pattern, path.name)]
        except OSError:
            return []


def _number(path: Path) -> int:
    return int(path.name.removeprefix("game-").partition(".")[0])
