"""Questions and cards, as the rest of the program sees them."""

from dataclasses import dataclass
from enum import StrEnum


class Level(StrEnum):
    ANY = ""  # of a question, unmarked. Of a player, all but the children's.
    CHILD = "child"
    EASY = "easy"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Question:
    """One row of a deck. One that is put to a partner has no `answer`."""

    text: str
    answer: str = ""
    also: tuple[str, ...] = ()
    vague: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    sounds_like: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    say: str = ""
    theme: str = ""
    picture: str = ""  # an absolute path, checked to lie in the deck's folder
    description: str = ""
    adult: bool = False
    level: Level = Level.ANY
    note: str = ""  # read after the answer
    topics: tuple[str, ...] = ()
    sound: str = ""  # a path, as a picture's is
    own_answer_of: str = ""  # somebody who was asked it, and whose words the answer is


@dataclass(frozen=True, slots=True)
class Card:
    """The questions that are dealt together, in the order in which they are asked.

    A deck's last Pot Luck card can be short, and the dealer then fills it.
    """

    game: str
    pile: str  # one of its game's decks or categories
    name: str
    questions: tuple[Question, ...]
