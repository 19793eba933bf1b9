"""Adding a copy's contents to the data folder. Whatever is here already wins, and stays the most recent."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import reduce
from pathlib import Path

from voicehost.core.errors import HostError
from voicehost.dialogue.copies import BroughtBack
from voicehost.dialogue.records import Performances, Records
from voicehost.dialogue.table import TableMemory
from voicehost.running.box import QUESTIONS_REMEMBERED, GameBox
from voicehost.store.atomic import sync_folder
from voicehost.store.copy_file import Label, NewerCopy, unpack
from voicehost.store.folders import shipped_folder
from voicehost.store.journal import NewerJournal, rewritten
from voicehost.store.saves import Renamed
from voicehost.store.settings.file import adopt_unset, settings_in


def restore(copy: Path, label: Label, box: GameBox) -> BroughtBack:
    """Nothing is changed until all of it has been read. Raises DamagedCopy, NewerCopy or OSError."""
    with _scratch_in(box.home) as scratch:
        unpack(copy, scratch)
        _move_paths(scratch, label, box.home)
        try:
            theirs, settings = GameBox(scratch, box.games), settings_in(scratch / "settings.toml")
            games = theirs.saves.contents()
        except (HostError, NewerJournal) as error:
            raise NewerCopy from error
        box.write_up()
        before = box.memories()
        decks, unset = _add_decks(scratch / "decks", box.home / "decks"), adopt_unset(*settings)
        box.close_game()  # whose save may be about to get a new name
        renamed = box.saves.add_earlier(games)
        box.heard.value = _merged_history(box.heard.value, theirs.heard.value)
        box.table.value = _merged_table(box.table.value, theirs.table.value)
        box.players.value = _merged_records(box.records(), theirs.records(), renamed)
        box.write_up()
        return BroughtBack(len(renamed.added), decks, box.memories() != before, unset)


@contextmanager
def _scratch_in(home: Path) -> Iterator[Path]:
    scratch = home / ".restoring"
    shutil.rmtree(scratch, ignore_errors=True)  # which a power cut left
    scratch.mkdir(mode=0o700, parents=True)
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _move_paths(scratch: Path, label: Label, home: Path) -> None:
    """Games and records name their decks, pictures and sounds by where those were."""
    moves = {**dict.fromkeys(label.own_decks, home.absolute() / "decks"), label.built_in_decks: shipped_folder("decks")}

    def moved(text: bytes) -> bytes:
        for old, new in moves.items():
            for is_ascii in {True, old.isascii()}:
                opening = json.dumps(f"{old}/", ensure_ascii=is_ascii)[:-1].encode()
                text = text.replace(opening, json.dumps(f"{new}/")[:-1].encode())
        return text

    for file in scratch.glob("*.json"):
        file.write_bytes(moved(file.read_bytes()))
    for file in scratch.glob("games/*"):
        file.write_bytes(rewritten(file.read_bytes(), moved))


def _add_decks(theirs: Path, ours: Path) -> int:
    """As when one is installed, its table comes last."""
    tables = [table for table in theirs.glob("*/deck.csv") if not (ours / table.relative_to(theirs)).exists()]
    for table in tables:
        for file in sorted(filter(Path.is_file, table.parent.rglob("*")), key=lambda file: file == table):
            place = ours / file.relative_to(theirs)
            place.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(file, place)
            sync_folder(place.parent)
    return len(tables)


def _merged_history(ours: tuple[str, ...], theirs: tuple[str, ...]) -> tuple[str, ...]:
    known = set(ours)
    return (*(mark for mark in theirs if mark not in known), *ours)[-QUESTIONS_REMEMBERED:]


def _merged_table(ours: TableMemory, theirs: TableMemory) -> TableMemory:
    return replace(
        ours,
        last=ours.last or theirs.last,
        explained=ours.explained if ours.last else theirs.explained,
        patient=ours.patient or theirs.patient,
        pronounced=tuple((dict(theirs.pronounced) | dict(ours.pronounced)).items()),
        bests=tuple(dict.fromkeys((*theirs.bests, *ours.bests))),
        topics=theirs.with_topics((), ours.topics).topics,
    )


def _merged_records(ours: Records, theirs: Records, renamed: Renamed) -> Records:
    """Recent games go by the names of their saves. None may count twice."""
    for name in {*renamed.ours.values(), *renamed.theirs.values()} - {*renamed.ours}:
        ours = ours.with_name_freed(name)
    recent = {renamed.ours.get(game.game, game.game): game.players for game in ours.recent}
    earlier = {}
    for game in theirs.recent:
        if (save := renamed.theirs.get(game.game)) is None:
            if not ours.players and game.players not in recent.values():  # or else it may be in our totals
                earlier[f"restored {game.game}"] = game.players
        elif save not in recent:
            earlier[save] = game.players
        elif save in renamed.added:
            recent[save] = game.players
    totals = Records(ours.players)
    strangers = (each for each in theirs.players if totals.of(each.name) not in ours.players)
    games = (Performances(players, name) for name, players in (earlier | recent).items())
    return reduce(Records.with_game, games, replace(ours, players=(*strangers, *ours.players), recent=()))
