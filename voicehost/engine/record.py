"""Everything that it takes to go on with a game."""

from dataclasses import dataclass, replace
from typing import Any, Self

from voicehost.core.cards import Card
from voicehost.core.setup import Setup
from voicehost.engine.history import Change, Entry


@dataclass(frozen=True)
class GameRecord:
    setup: Setup
    board: Any  # of its game's own class
    cards: tuple[Card, ...]  # in dealing order, so that the game outlives its deck files
    entries: tuple[Entry, ...] = ()
    receipts: tuple[str, ...] = ()  # of what pages have sent, and has counted

    def without_adult_cards(self) -> Self:
        """Whether they were asked for before the start or in play."""
        entries = (
            Change({**each.values, "adult": False}) if isinstance(each, Change) and "adult" in each.values else each
            for each in self.entries
        )
        return replace(self, setup=replace(self.setup, adult=False), entries=tuple(entries))
