"""The squares, from one seed."""

from dataclasses import dataclass
from random import Random

from voicehost.core.setup import Length, Setup
from voicehost.games.he_and_she.terms import Category

COLUMNS = {Length.SHORT: 3, Length.NORMAL: 5, Length.LONG: 7}
ONE_COUPLE_COLUMNS = 5
ROWS = len(Category)


@dataclass(frozen=True)
class Column:
    categories: tuple[Category, ...]
    joker: int = 0  # its row, or 0 for none


@dataclass(frozen=True)
class Board:
    """Every piece has the same."""

    columns: tuple[Column, ...]


def lay_squares(setup: Setup) -> Board:
    chance, alone = Random(f"board {setup.seed}"), len(setup.sides) == 1
    return Board(
        tuple(
            Column(tuple(chance.sample(list(Category), ROWS)), 0 if alone or not number else chance.randint(1, ROWS))
            for number in range(ONE_COUPLE_COLUMNS if alone else COLUMNS[setup.length])
        )
    )
