"""What a game's decks hold."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

Record = Mapping[str, str | Sequence[str]]  # a row, by column name


@dataclass(frozen=True, eq=False)
class DeckFormat:
    game: str
    title: str
    columns: tuple[str, ...]
    pile_column: str
    piles: Mapping[str, str]  # each, with the other ways in which people write it
    card_size: int
    template: Sequence[Record]

    @property
    def has_answers(self) -> bool:
        return "answer" in self.columns


Formats = Sequence[DeckFormat]


def format_of(columns: Collection[str], formats: Formats) -> DeckFormat:
    """The one that a table with these columns was written for."""
    return next(each for each in formats if each.has_answers == ("answer" in columns))
