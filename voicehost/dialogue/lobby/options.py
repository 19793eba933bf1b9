"""Offering the options of play before a game starts."""

from collections.abc import Iterable, Sequence
from functools import partial

from voicehost.core.commands import Command
from voicehost.dialogue.game import Game, options_of
from voicehost.dialogue.lobby.draft import Draft
from voicehost.dialogue.options import is_in_force, with_option
from voicehost.dialogue.prompt import Offer
from voicehost.dialogue.script import Script
from voicehost.dialogue.table import Table
from voicehost.english.wording import capitalised, listed


def option_offers(table: Table, script: Script, draft: Draft, games: Sequence[Game], one_length: str) -> list[Offer]:
    """Of the game that has been chosen, or else of them all. `one_length` is for a game that has no other."""

    def take(option: Command) -> None:
        listing = option.listing
        if listing.needs_screen and not table.phones:
            script.say("no phones")
            return
        script.speak(script.line(one_length) if one_length and "length" in listing.sets else listing.says)
        draft.change(with_option(draft.setup, option))

    played = games[0].as_played(draft.setup) if len(games) == 1 else draft.setup
    return [Offer(each, partial(take, each), chosen=is_in_force(played, each)) for each in options_of(games)]


def options_in_words(offers: Iterable[Offer]) -> str:
    """A sentence for each heading."""
    groups: dict[str, list[str]] = {}
    for command in (offer.command for offer in offers if offer.chosen is not None):
        if command.wordings[0] in command.fixed_wordings and not command.value:
            groups.setdefault(command.listing.heading, []).append(command.wordings[0])
    return " ".join(f"{capitalised(listed(words, 'or'))}." for words in groups.values() if len(words) > 1)
