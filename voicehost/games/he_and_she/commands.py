"""The commands that only He & She has."""

from voicehost.core.commands import PICK, Command, Heeded, command
from voicehost.games.he_and_she.terms import Category

STAY = command("stay", "stay|stay here|stay put|i'll stay|stay there", heeded=Heeded.WHERE_ASKED)
SCRATCH = command("scratch", "scratch that|change my answer|change my secret")

_CATEGORY_WORDS = {
    Category.LOVE: "love",
    Category.HOME: "home",
    Category.PAST_AND_FUTURE: "past and future|past|future|the past and the future",
    Category.MONEY_AND_WORK: "money and work|money|work",
}


def category_command(category: Category, *, joker: bool = False) -> Command:
    words = _CATEGORY_WORDS[category]
    name = words.partition("|")[0]
    wordings = f"{words}|{name} please|{name} with a joker|move to {name}|stay on {name}" + "|the joker|joker" * joker
    return command("category", wordings, heeded=Heeded.WHERE_ASKED, value=category.value).meaning(PICK)


def switch_command(category: Category, *, by_name_alone: bool) -> Command:
    """Where a guess is awaited, so "money" and "work" alone are guesses."""
    names = _CATEGORY_WORDS[category].split("|")
    ways = (way for name in names for way in (f"{name} instead", f"change to {name}", f"switch to {name}"))
    return command("category", "|".join((*names[:by_name_alone], *ways)), value=category.value)


def row_command(number: int) -> Command:
    return command("row", f"row {number}", heeded=Heeded.WHERE_ASKED, value=str(number))
