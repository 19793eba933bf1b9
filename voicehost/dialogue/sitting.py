"""One game as it stands, and how each game describes itself."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import Generic, TypeVar

from voicehost.core.setup import Setup
from voicehost.core.view import ShownVerdict
from voicehost.dialogue.lineup import names_in_use
from voicehost.dialogue.script import Script
from voicehost.dialogue.table import Table
from voicehost.engine.happenings import Happenings
from voicehost.engine.history import Change, Entry, History, Undo
from voicehost.engine.moves import Join, LastingMove
from voicehost.engine.needs import Asked, NeedRuling, Over
from voicehost.engine.record import GameRecord
from voicehost.engine.renaming import Rename
from voicehost.engine.rules import State

S = TypeVar("S", bound=State)


class Sitting(ABC, Generic[S]):
    def __init__(self, record: GameRecord, opening: S, table: Table, script: Script) -> None:
        self._setup, self.table, self.script = record.setup, table, script
        self.history = History(opening, record.entries)
        self.saved_receipts = record.receipts

    @property
    def state(self) -> S:
        return self.history.state

    @property
    def is_over(self) -> bool:
        return isinstance(self.state.need, Over)

    @property
    def setup(self) -> Setup:
        """As it stands, with whoever has joined or left, and all else that the table has changed."""
        setup = replace(self._setup, sides=self.state.sides)
        for entry in self.history.entries:
            if isinstance(entry, Change):
                setup = replace(setup, **entry.values)
            elif isinstance(entry, Rename):
                setup = replace(setup, topics=setup.renamed(entry.old, entry.new).topics)
        return setup

    @property
    def names_used(self) -> list[str]:
        """Also by those who have left."""
        joiners = (entry.player for entry in self.history.entries if isinstance(entry, Join))
        return [*names_in_use(self.history.opening.sides), *joiners]

    @property
    def whose_turn(self) -> str:
        return self.state.playing.name

    @property
    def piece_in_play(self) -> str:
        return self.state.playing.name

    @abstractmethod
    def card_details(self, asked: Asked) -> Mapping[str, object]:
        """The game's own fields of a `question` event."""

    @abstractmethod
    def answer_to(self, asked: Asked) -> str: ...

    @abstractmethod
    def board(self) -> Mapping[str, object]: ...

    @abstractmethod
    def position(self) -> Mapping[str, object]:
        """The `place` and `roses` fields of an event."""

    def awaited_verdict(self) -> ShownVerdict | None:
        """The one that "that was right" would decide."""
        need = self.state.need
        if not isinstance(need, NeedRuling):
            return None
        who = next((each.who for each in self.history.verdicts() if each.by == need.answer.by), need.answer.by)
        return ShownVerdict(who, need.answer.heard, "open")

    def change(self, **values: object) -> None:
        """Of the set-up's fields."""
        self.record(Change(values))

    def record(self, entry: Entry) -> Happenings:
        before = self.setup
        happenings = self.history.add(entry)
        self.script.entries.append(entry)
        if isinstance(entry, Rename | Change | LastingMove | Undo) and self.setup != before:
            memory = self.script.memory.with_topics(before.topics, self.setup.topics)
            self.script.remember(memory if before.practice else replace(memory, last=self.setup))
        return happenings
