"""Everything that a game brings to the evening. Each folder in games/ fills one in."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from voicehost.cards.formats import DeckFormat
from voicehost.cards.library import GROWN_UP, Loaded
from voicehost.core.cards import Card, Level
from voicehost.core.commands import Command, Commands
from voicehost.core.events import Details, GameStarted, Waiting
from voicehost.core.setup import Ordering, Setup, Side
from voicehost.dialogue.commands import COMMANDS
from voicehost.dialogue.lineup import Lineup
from voicehost.dialogue.lobby.commands import SET_UP
from voicehost.dialogue.lobby.draft import Draft
from voicehost.dialogue.match import Match
from voicehost.dialogue.phrases import PHRASES
from voicehost.dialogue.prompt import Offer
from voicehost.dialogue.records import Performances
from voicehost.dialogue.script import Script
from voicehost.dialogue.table import Table
from voicehost.engine.record import GameRecord
from voicehost.engine.rules import Rules
from voicehost.judge.judge import Judge

Paint = Callable[[str, str], str]  # some text, and a style or colour for it


class DemoTable(Protocol):
    """The demo's cards and players, and what they say."""

    sides: tuple[Side, ...]
    cards: tuple[Card, ...]

    def reply(self, start: GameStarted, wait: Waiting) -> tuple[str, bool | None] | None:
        """The words, and whether they deserve to be ruled right if they are an answer. None for any game's prompts."""


@dataclass(frozen=True)
class Game:
    name: str  # in commands, events and saves. Its script for the screen has this name too.
    title: str
    commands: Commands  # the first picks it, and any that set something are its options
    rules: Rules
    deck: DeckFormat
    lineup: Lineup
    phrases: Mapping[str, str]  # among them "pitch", "hint", "about" and "takes", each followed by its name
    host: Callable[[GameRecord, Table, Script, tuple[Offer, ...]], Match[Any]]  # the last are for when it is over
    tutorial: Callable[[Setup], str]  # the phrase that teaches it
    board_art: Callable[[GameStarted, Details, int, Paint], list[str]]  # from the position, within a width
    demo: Callable[[], DemoTable]
    warm_up: Callable[[Judge], None]  # loads what its first verdict would wait for
    for_anybody: bool = False  # so it is offered to a table that fits no other
    keeps_to_topics: bool = False  # or else it can only avoid them
    levels: Callable[[Setup], Collection[Level]] = lambda setup: GROWN_UP  # of the questions that it may deal
    as_dealt: Callable[[Setup, tuple[Card, ...]], Loaded] = lambda setup, cards: Loaded(cards, ())  # or HostError
    is_in_order: Callable[[Setup, Sequence[Card]], bool] = lambda setup, cards: setup.order is Ordering.WRITTEN
    aged: Callable[[Script, Setup, str, int], Setup] = lambda script, setup, player, years: setup
    set_up: Callable[[Script, Draft], list[Offer]] = lambda script, draft: []  # what else may be said before the start
    performances: Callable[[GameRecord], Performances] | None = None  # for a game that keeps its players' records
    line_up: Callable[[Script, Setup], list[str]] = lambda script, setup: []  # what else the table should know
    starting: Callable[[Setup], str] = lambda setup: "shall we start"  # the phrase that asks whether to
    one_length: Callable[[Setup], str] = lambda setup: ""  # for a table that has no choice, the phrase that says so
    as_played: Callable[[Setup], Setup] = lambda setup: setup  # with its own defaults, for showing what is in force

    @property
    def pick(self) -> Command:
        return next(iter(self.commands.values()))

    @property
    def house_rules(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(rule for each in self.commands.values() for rule in each.listing.rules))


def all_phrases(games: Iterable[Game]) -> dict[str, str]:
    return {key: text for phrases in (PHRASES, *(game.phrases for game in games)) for key, text in phrases.items()}


def options_of(games: Collection[Game]) -> list[Command]:
    """The commands that set something, in any of them."""
    has_answers = any(game.deck.has_answers for game in games)
    commands = (each for own in (SET_UP, *(game.commands for game in games)) for each in own.values())
    options = (each for each in commands if each.listing.sets or each.listing.rules)
    return [each for each in options if has_answers or not each.listing.needs_answers]


def all_commands(games: Iterable[Game]) -> tuple[Command, ...]:
    return tuple(each for own in (COMMANDS, SET_UP, *(game.commands for game in games)) for each in own.values())
