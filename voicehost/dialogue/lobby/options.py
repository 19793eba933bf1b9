"""The options of play. One that sets something needs only its entry in a data file."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import msgspec

from voicehost.core.commands import Command
from voicehost.core.setup import Setup
from voicehost.dialogue.game import Game
from voicehost.dialogue.lobby.commands import SET_UP
from voicehost.dialogue.lobby.draft import Draft
from voicehost.dialogue.prompt import Offer
from voicehost.dialogue.script import Script
from voicehost.dialogue.table import Table
from voicehost.english.wording import capitalised, listed

_OF_TRIVIA = ("quick answers", "marked answers", "sound questions", "no sound questions")


def option_offers(table: Table, script: Script, draft: Draft, games: Sequence[Game], one_length: str) -> list[Offer]:
    """Of the game that has been chosen, or else of them all. `one_length` is for a game that has no other."""

    def take(option: Command) -> None:
        listing = option.listing
        if listing.needs_screen and not table.phones:
            script.say("no phones")
            return
        script.speak(script.line(one_length) if one_length and "length" in listing.sets else listing.says)
        draft.change(with_option(draft.setup, option))

    has_answers = any(game.deck.has_answers for game in games)
    played = games[0].as_played(draft.setup) if len(games) == 1 else draft.setup
    shared = (each for name, each in SET_UP.items() if has_answers or name not in _OF_TRIVIA)
    return [
        Offer(option, partial(take, option), chosen=is_in_force(played, option))
        for option in (*shared, *(each for game in games for each in game.commands.values()))
        if option.listing.sets or option.listing.rules
    ]


def with_option(setup: Setup, option: Command) -> Setup:
    rules = dict.fromkeys(setup.house_rules, True) | option.listing.rules
    return replace(setup, house_rules=tuple(rule for rule, is_on in rules.items() if is_on), **_values(option))


def is_in_force(setup: Setup, option: Command) -> bool:
    """By the first thing that it sets. Any others only note that it was asked for."""
    if option.listing.rules:
        return with_option(setup, option) == setup
    name, value = next(iter(_values(option).items()))
    return bool(getattr(setup, name) == value)


def options_in_words(offers: Iterable[Offer]) -> str:
    """A sentence for each heading."""
    groups: dict[str, list[str]] = {}
    for command in (offer.command for offer in offers if offer.chosen is not None):
        if command.wordings[0] in command.fixed_wordings and not command.value:
            groups.setdefault(command.listing.heading, []).append(command.wordings[0])
    return " ".join(f"{capitalised(listed(words, 'or'))}." for words in groups.values() if len(words) > 1)


def _values(option: Command) -> dict[str, Any]:
    kinds = Setup.__annotations__
    return {name: msgspec.convert(value, kinds[name]) for name, value in option.listing.sets.items()}
