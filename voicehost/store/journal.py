"""The saved-game format: JSON Lines, a header and then a record for each step. docs/reference.md describes it."""

import base64
import json
import re
import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from voicehost.core.cards import Card
from voicehost.core.setup import Setup, setup_values
from voicehost.engine.history import SHARED_ENTRIES, Change, Entry
from voicehost.engine.moves import Move
from voicehost.engine.record import GameRecord
from voicehost.engine.rules import Rules

VERSION = 4
# Up to version 3, each setting had its own kind of entry. The earlier versions otherwise read unchanged.
_SETTINGS_OF_OLD = ("SetTimer", "SetPace", "SetTopics", "SetAdultFirst", "SetSounds")

_SEALED = re.compile(rb',"check":"([0-9a-f]{8})"}\s*$')
_LONGEST_SEAL = 32  # bytes
_OPENING = re.compile(rb'{"version":(\d+),"game":{"setup":{"game":"([^"]*)"')


class NewerJournal(Exception):
    """It has a later format, or a game that this version lacks."""


@dataclass(frozen=True)
class Journal:
    record: GameRecord | None  # None if even the header is unreadable
    over: bool
    steps: int
    sound_bytes: int  # how much of the file is good
    damaged: bool  # anything worse than a last record that was cut short


def header_line(record: GameRecord) -> bytes:
    game = {"setup": record.setup, "board": record.board, "cards": record.cards}
    return _line({"version": VERSION, "game": msgspec.to_builtins(game)})


def step_line(number: int, entries: Iterable[Entry], *, over: bool, receipt: str = "") -> bytes:
    coded = [{"kind": type(entry).__name__, **msgspec.to_builtins(_recoded(entry, _veil))} for entry in entries]
    return _line({"step": number, "entries": coded, "over": over} | ({"receipt": receipt} if receipt else {}))


def read_journal(content: bytes, games: Mapping[str, Rules]) -> Journal:
    """Reads as far as the records are whole."""
    *lines, cut_short = content.split(b"\n")
    record, over, steps, sound_bytes = None, False, 0, 0
    entries: list[Entry] = []
    receipts: list[str] = []
    kinds: dict[str, type[Entry]] = {}
    for line in lines:
        try:
            fields = _fields(line)
            if record is None:
                record = _game(fields["game"], games)
                kinds = {kind.__name__: kind for kind in (*SHARED_ENTRIES, *games[record.setup.game].moves)}
            else:
                _check_place(fields, steps + 1)
                entries += [_entry(each, kinds) for each in fields["entries"]]
                receipts += [fields["receipt"]] if "receipt" in fields else []
                over, steps = fields["over"], steps + 1
        except (ValueError, KeyError, TypeError, RecursionError, msgspec.ValidationError):
            break
        sound_bytes += len(line) + 1
    damaged = record is None or sound_bytes + len(cut_short) < len(content)
    record = record and replace(record, entries=tuple(entries), receipts=tuple(receipts))
    return Journal(record, over, steps, sound_bytes, damaged)


def game_in(content: bytes) -> str:
    opening = _OPENING.match(content)
    return opening[2].decode("latin-1") if opening else ""


def is_finished(content: bytes, games: Mapping[str, Rules]) -> bool | None:
    """Without reading its cards, which are most of it. None if it is damaged, or newer than this version."""
    header, *lines = content.split(b"\n")
    opening = _OPENING.match(header)
    if not (opening and int(opening[1]) <= VERSION and opening[2].decode("latin-1") in games and _unsealed(header)):
        return None
    over = False
    try:
        for number, fields in enumerate(map(_fields, lines[:-1]), 1):
            _check_place(fields, number)
            over = fields["over"]
    except (ValueError, KeyError, RecursionError, NewerJournal):
        return None
    return over


def rewritten(content: bytes, change: Callable[[bytes], bytes]) -> bytes:
    """With each whole record's JSON changed, and sealed again. Damage stays as it is."""
    lines = content.split(b"\n")
    for at, line in enumerate(lines[:-1]):
        if plain := _unsealed(line):
            lines[at] = _sealed(change(plain))
    return b"\n".join(lines)


def _check_place(step: dict[str, Any], number: int) -> None:
    """The earliest saves do not number their steps."""
    if step.get("step", number) != number:
        raise ValueError("a line is missing")


def _entry(fields: dict[str, Any], kinds: Mapping[str, type[Entry]]) -> Entry:
    if fields["kind"] in _SETTINGS_OF_OLD:
        values = {name.replace("seconds", "timer"): value for name, value in fields.items() if name != "kind"}
        return Change(setup_values(values))
    entry: Entry = _recoded(msgspec.convert(fields, kinds[fields["kind"]]), _unveil)
    return Change(setup_values(entry.values)) if isinstance(entry, Change) else entry


def _game(fields: dict[str, Any], games: Mapping[str, Rules]) -> GameRecord:
    setup = msgspec.convert(fields["setup"], Setup)
    if setup.game not in games:
        raise NewerJournal
    board = msgspec.convert(fields["board"], games[setup.game].board)
    return GameRecord(setup, board, msgspec.convert(fields["cards"], tuple[Card, ...]))


def _line(fields: dict[str, Any]) -> bytes:
    return _sealed(json.dumps(fields, separators=(",", ":")).encode()) + b"\n"


def _sealed(plain: bytes) -> bytes:
    return plain[:-1] + b',"check":"%08x"}' % zlib.crc32(plain)


def _fields(line: bytes) -> dict[str, Any]:
    fields = json.loads(line)
    if not isinstance(fields, dict):
        raise ValueError("not a record")
    if isinstance(version := fields.get("version"), int) and version > VERSION:
        raise NewerJournal
    if not _unsealed(line):
        raise ValueError("checksum mismatch")
    return fields


def _unsealed(line: bytes) -> bytes:
    """Empty if the seal is broken."""
    seal = _SEALED.search(line, max(len(line) - _LONGEST_SEAL, 0))
    plain = line[: seal.start()] + b"}" if seal else b""
    return plain if seal and int(seal[1], 16) == zlib.crc32(plain) else b""


def _recoded(entry: Any, code: Callable[[str], str]) -> Any:
    veiled = entry.veiled if isinstance(entry, Move) else ()
    return replace(entry, **{name: code(getattr(entry, name)) for name in veiled})


def _veil(secret: str) -> str:
    """Not encryption: it only keeps a glance at the file from spoiling the guess."""
    return base64.b64encode(secret.encode()).decode()


def _unveil(veiled: str) -> str:
    return base64.b64decode(veiled).decode()
