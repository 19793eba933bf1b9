"""The commands that only He & She has. commands.toml holds their words."""

from dataclasses import replace
from pathlib import Path

from voicehost.core.commands import Command, Heeded, read_commands
from voicehost.dialogue.lobby.commands import SET_UP
from voicehost.games.he_and_she.terms import CATEGORY_NAMES, Category

OWN = read_commands(Path(__file__).with_suffix(".toml"), SET_UP)


def category_command(category: Category, *, joker: bool = False) -> Command:
    name = CATEGORY_NAMES[category].lower()
    ways = (f"{name} please", f"{name} with a joker", f"move to {name}", f"stay on {name}")
    jokers = ("the joker", "joker") * joker
    wordings = (*OWN[name].wordings, *ways, *jokers)
    return replace(OWN[name], name="category", wordings=wordings, value=category.value, aliases=jokers)


def switch_command(category: Category, *, by_name_alone: bool) -> Command:
    """Where a guess is awaited, so "money" and "work" alone are guesses."""
    names = OWN[CATEGORY_NAMES[category].lower()].wordings
    ways = (way for name in names for way in (f"{name} instead", f"change to {name}", f"switch to {name}"))
    return Command("category", (*names[:by_name_alone], *ways), value=category.value)


def row_command(number: int) -> Command:
    return Command("row", (f"row {number}",), heeded=Heeded.WHERE_ASKED, value=str(number))
