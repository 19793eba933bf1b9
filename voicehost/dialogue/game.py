"""Everything that a game brings to the evening. Each folder in games/ fills one in."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from voicehost.cards.formats import DeckFormat
from voicehost.cards.library import GROWN_UP, Loaded
from voicehost.core.cards import Card, Level
from voicehost.core.commands import Command
from voicehost.core.events import Details, GameStarted, Waiting
from voicehost.core.setup import Setup, Side
from voicehost.dialogue import commands
from voicehost.dialogue.lineup import Lineup
from voicehost.dialogue.lobby.draft import Draft
from voicehost.dialogue.match import Match
from voicehost.dialogue.phrases import PHRASES
from voicehost.dialogue.prompt import Action, Reply
from voicehost.dialogue.script import Script
from voicehost.dialogue.table import Table
from voicehost.engine.record import GameRecord
from voicehost.engine.rules import Rules
from voicehost.judge.judge import Judge

Paint = Callable[[str, str], str]  # some text, and a style or colour for it


@dataclass(frozen=True)
class Option:
    """Something that may be changed by voice before the game starts."""

    wordings: str
    phrase: str  # what the host answers
    changes: Mapping[str, Any]  # to the Setup
    intent: str = ""  # what the reply model calls it


MARKER_OPTIONS = (
    Option("quick answers|quick answers on", "quick on", {"quick_answers": True, "marker_asked": False}),
    Option(
        "marked answers|final answers|quick answers off", "quick off", {"quick_answers": False, "marker_asked": True}
    ),
)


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
    wordings: str  # that pick it, separated by `|`
    rules: Rules
    deck: DeckFormat
    lineup: Lineup
    phrases: Mapping[str, str]  # among them "pitch", "hint", "about", "takes" and "options", each followed by its name
    host: Callable[[GameRecord, Table, Script, Action], Match[Any]]  # the last is a rematch
    tutorial: Callable[[Setup], str]  # the phrase that teaches it
    options: tuple[Option, ...]
    board_art: Callable[[GameStarted, Details, int, Paint], list[str]]  # from the position, within a width
    demo: Callable[[], DemoTable]
    warm_up: Callable[[Judge], None]  # loads what its first verdict would wait for
    house_rules: tuple[str, ...] = ()
    has_paces: bool = False
    for_anybody: bool = False  # so it is offered to a table that fits no other
    levels: Callable[[Setup], Collection[Level]] = lambda setup: GROWN_UP  # of the questions that it may deal
    as_dealt: Callable[[Setup, tuple[Card, ...]], Loaded] = lambda setup, cards: Loaded(cards, ())  # or HostError
    aged: Callable[[Script, Draft, str, int], None] = lambda script, draft, player, years: None
    set_up: Callable[[Script, Draft], list[Reply]] = lambda script, draft: []  # what else may be said before the start
    commands: tuple[Command, ...] = ()  # heeded everywhere. Other games answer with the phrase "no NAME".


def all_phrases(games: Iterable[Game]) -> dict[str, str]:
    return {key: text for phrases in (PHRASES, *(game.phrases for game in games)) for key, text in phrases.items()}


def commands_everywhere(games: Iterable[Game]) -> Sequence[Command]:
    return (*commands.EVERYWHERE, *(each for game in games for each in game.commands))
