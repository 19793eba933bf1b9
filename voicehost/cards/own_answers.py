"""The installed deck of what one person has said about themselves."""

from collections.abc import Sequence
from dataclasses import replace

from voicehost.cards.formats import Formats, format_of
from voicehost.cards.problems import Spot
from voicehost.cards.reading import DeckFile, read_deck
from voicehost.cards.rows import Row
from voicehost.cards.shelf import install_deck, installed_decks, remove_deck, sayable_name, table_for
from voicehost.core.cards import Question
from voicehost.core.errors import HostError

_ABOUT = "about "


def deck_about(person: str) -> str:
    return sayable_name(_ABOUT + person)


def people_with_decks() -> dict[str, str]:
    """Each, in lower case, with their deck's file."""
    return {name.removeprefix(_ABOUT): str(path) for name, path in installed_decks().items() if name.startswith(_ABOUT)}


class OwnAnswers:
    """It adds to any deck of that name, so that nothing is lost. Its methods raise HostError."""

    def __init__(self, person: str, formats: Formats) -> None:
        self.name, table = deck_about(person), table_for(deck_about(person))
        if not sayable_name(person):
            raise HostError("I need a name that can be said.")
        form = format_of(["answer"], formats)
        self._earlier = DeckFile(table, form, (), (), title=f"All about {person}")
        if table.exists():
            self._earlier = read_deck(table, formats, form)
            if self._earlier.silenced or any(problem.is_error for problem in self._earlier.problems):
                raise HostError(f"The deck {self.name} has faults. See 'voicehost decks check', or use another name.")

    @property
    def earlier(self) -> list[Question]:
        return [row.question for row in self._earlier.rows]

    def keep(self, answered: Sequence[Question]) -> None:
        """In place of those that it was last given."""
        deck = self._earlier
        if rows := [*deck.rows, *(Row(Spot(deck.path), question) for question in answered)]:
            install_deck(replace(deck, rows=rows), self.name, overwrite=True, private=True)
        else:
            remove_deck(self.name)
