"""At the brisk pace the host chooses the category, and the guesser may name another."""

from collections.abc import Iterable, Sequence

from voicehost.core.cards import Question
from voicehost.core.commands import Command
from voicehost.engine.history import Entry
from voicehost.engine.moves import Deal
from voicehost.english.plain import plain_words
from voicehost.games.he_and_she.commands import switch_command
from voicehost.games.he_and_she.terms import CATEGORY_NAMES, Category


def least_lately(categories: Iterable[Category], entries: Sequence[Entry]) -> Category:
    last_asked = {entry.pile: number for number, entry in enumerate(entries) if isinstance(entry, Deal)}
    return min(categories, key=lambda category: last_asked.get(category.value, -1))


def switches(question: Question, alternatives: Sequence[Category]) -> dict[Category, Command]:
    """A category's name alone asks for it, unless it could well be the guess, as "home" could after "where"."""
    asked = plain_words(" ".join((question.text, *question.choices)))

    def is_no_guess(category: Category) -> bool:
        first, *rest = plain_words(CATEGORY_NAMES[category])
        could_answer = first in plain_words(" ".join(question.choices)) or ("or" in asked and first in asked)
        is_a_place = category is Category.HOME and "where" in asked
        return bool(rest) or (category in alternatives and not could_answer and not is_a_place)

    return {category: switch_command(category, by_name_alone=is_no_guess(category)) for category in Category}
