"""What every game's rules offer: a state and a move give the next state and what happened."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Protocol, Self

from voicehost.core.setup import Setup, Side
from voicehost.engine.happenings import Happenings
from voicehost.engine.moves import Move
from voicehost.engine.needs import Need


class Refusal(Enum):
    """Each is the name of a phrase. A game may have more of its own."""

    OUT_OF_TURN = auto()
    ALREADY_ANSWERED = auto()
    NAME_TAKEN = auto()


class IllegalMove(Exception):
    def __init__(self, refusal: Enum = Refusal.OUT_OF_TURN) -> None:
        super().__init__(refusal.name)
        self.refusal = refusal


def require(condition: bool, refusal: Enum = Refusal.OUT_OF_TURN) -> None:
    if not condition:
        raise IllegalMove(refusal)


class State(Protocol):
    @property
    def need(self) -> Need: ...

    @property
    def sides(self) -> tuple[Side, ...]: ...

    @property
    def playing(self) -> Side: ...

    @property
    def place(self) -> Mapping[str, int | tuple[int, int]]: ...

    def apply(self, move: Move) -> tuple[Self, Happenings]:
        """Raises IllegalMove where the move does not fit."""


@dataclass(frozen=True)
class Rules:
    """A game's board and its own moves are saved with it, so their classes are a stored format."""

    board: type[Any]
    lay_board: Callable[[Setup], object]
    moves: tuple[type[Move], ...]
