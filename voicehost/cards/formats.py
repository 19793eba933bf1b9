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
    built_in: tuple[str, ...]  # patterns for its files in decks/

    @property
    def has_answers(self) -> bool:
        return "answer" in self.columns


def trivia_format(game: str, title: str, built_in: tuple[str, ...]) -> DeckFormat:
    """Every game whose cards have answers reads the same kind of deck."""
    return DeckFormat(
        game=game,
        title=title,
        columns=(
            *("deck", "card", "theme", "picture", "description", "question", "answer"),
            *("also", "vague", "not", "say", "sounds_like", "rating", "level", "choices", "note", "topic", "sound"),
            "own_answer_of",
        ),
        pile_column="deck",
        piles={"blue": "his, guys, boys, men", "pink": "hers, girls, women"},
        card_size=4,
        built_in=built_in,
        template=(
            {"question": "A baby kangaroo is known by what name?", "answer": "Joey"},
            {"question": "The Grand Canyon is in which country?", "answer": "United States", "also": "USA|America"},
            {"question": "Which novelist wrote Jane Eyre?", "answer": "Charlotte Bronte", "vague": "Bronte"},
            {"question": "Vienna is the capital of which country?", "answer": "Austria", "not": "Australia"},
        ),
    )


Formats = Sequence[DeckFormat]


def format_of(columns: Collection[str], formats: Formats) -> DeckFormat:
    """The one that a table with these columns was written for."""
    return next(each for each in formats if each.has_answers == ("answer" in columns))
