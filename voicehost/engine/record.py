"""Everything that it takes to go on with a game."""

from dataclasses import dataclass
from typing import Any

from voicehost.core.cards import Card
from voicehost.core.setup import Setup
from voicehost.engine.history import Entry


@dataclass(frozen=True)
class GameRecord:
    setup: Setup
    board: Any  # of its game's own class
    cards: tuple[Card, ...]  # in dealing order, so that the game outlives its deck files
    entries: tuple[Entry, ...] = ()
    receipts: tuple[str, ...] = ()  # of what pages have sent, and has counted
