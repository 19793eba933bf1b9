"""The decks that are installed: each a folder with a clean table, its pictures and its sounds."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from voicehost.cards.media import MEDIA
from voicehost.cards.reading import FORMAT_TITLE, FORMAT_VERSION, DeckFile
from voicehost.cards.rows import Row
from voicehost.cards.sheet import MAX_BYTES, TOO_BIG
from voicehost.cards.writing import delimited_bytes, row_record, table_cells
from voicehost.core.errors import HostError
from voicehost.store.atomic import write_atomically
from voicehost.store.folders import home_folder, shipped_folder

BUILT_IN = "builtin"

_TABLE = "deck.csv"
_MAX_NAME = 60


def sayable_name(text: str) -> str:
    """The words of a name: "MumsQuiz_2" is "mums quiz 2"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", re.sub("['\u2019]", "", text))
    return " ".join(re.findall(r"[^\W_]+", spaced.lower()))[:_MAX_NAME].strip()


def deck_name(path: Path) -> str:
    return sayable_name(path.parent.name if path.name == _TABLE and path in installed_decks().values() else path.stem)


def built_in_decks() -> list[Path]:
    return sorted(shipped_folder("decks").glob("*.csv"))


def installed_decks() -> dict[str, Path]:
    """Each deck's table, by name."""
    try:
        tables = sorted((home_folder() / "decks").glob(f"[!.]*/{_TABLE}"))
    except OSError:
        return {}
    return {sayable_name(table.parent.name): table for table in tables}


def deck_paths(source: str) -> list[Path]:
    """The files that "builtin", a file's name or an installed deck's name stands for."""
    if source == BUILT_IN:
        return built_in_decks()
    path = Path(os.path.expanduser(source))  # noqa: PTH111 - Path's own raises for "~nobody"
    installed = None if os.path.isfile(path) else installed_decks().get(sayable_name(source))  # noqa: PTH113
    return [installed or path]


def table_for(name: str) -> Path:
    return installed_decks().get(name) or home_folder() / "decks" / name.replace(" ", "-") / _TABLE


def remove_deck(name: str) -> None:
    try:
        table_for(name).unlink(missing_ok=True)
    except OSError as error:
        raise HostError(f"I cannot remove the deck {name} ({error.strerror}). Check its permissions.") from error


def install_deck(deck: DeckFile, name: str, *, overwrite: bool, private: bool = False) -> Path:
    """Copy a deck and its files, under a name from `sayable_name`. The table is written last."""
    deck.refuse_errors()
    assert deck.form is not None
    if not name or name.replace(" ", "") == BUILT_IN:
        raise HostError("This deck needs a name of its own that can be said. Give one with --name.")
    table = table_for(name)
    records = [row_record(deck.form, row, deck.folder) for row in _with_unique_cards(deck.rows)]
    data = delimited_bytes(
        [[f"{FORMAT_TITLE}{FORMAT_VERSION}", *filter(None, [deck.title])], *table_cells(deck.form.columns, records)]
    )
    files = {medium.file_of(row.question) for row in deck.rows for medium in MEDIA} - {""}
    try:
        if table.exists() and not overwrite and table.read_bytes() != data:
            raise HostError(f'A deck called "{name}" is installed. Add --replace, or give another --name.')
        if len(data) > MAX_BYTES:
            raise HostError(f"{deck.path}: {TOO_BIG}")
        for file in map(Path, files):
            write_atomically(table.parent / file.relative_to(deck.folder), file.read_bytes())
        write_atomically(table, data, private=private)
    except OSError as error:
        cure = "Check that the disk has room and can be written to."
        raise HostError(f"I cannot install the deck in {table.parent} ({error.strerror}). {cure}") from error
    return table


def _with_unique_cards(rows: Sequence[Row]) -> Sequence[Row]:
    """Sheets that each number their cards from 1 are about to become one table."""
    if len({row.spot.sheet for row in rows}) == 1:
        return rows
    return [replace(row, card=row.card and f"{row.spot.sheet} {row.card}") for row in rows]
