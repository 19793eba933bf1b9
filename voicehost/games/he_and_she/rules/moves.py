"""The moves, needs, happenings and refusals that only He & She has. The moves' fields are a stored format."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from voicehost.engine.happenings import Happening
from voicehost.engine.moves import LastingMove, Move, Ref
from voicehost.engine.needs import Need, NeedReply
from voicehost.games.he_and_she.terms import Category


@dataclass(frozen=True)
class Secret(Move):
    """The partner's answer is fixed. `text` is empty if they keep it themselves."""

    is_an_answer = True
    veiled = ("text",)

    ref: Ref
    text: str = ""
    silent: bool = False  # nobody said "ready"

    def may_be_undone(self, is_read_out: Callable[[Ref], bool]) -> bool:
        return not (self.silent or is_read_out(self.ref))


@dataclass(frozen=True)
class Guess(Move):
    """A guess that waits for the partner to reveal their answer."""

    is_an_answer = True

    ref: Ref
    text: str

    def may_be_undone(self, is_read_out: Callable[[Ref], bool]) -> bool:
        return not is_read_out(self.ref)


@dataclass(frozen=True)
class Square(Move):
    turn: int
    piece: str
    column: int
    row: int
    silent: bool = False

    def may_be_undone(self, is_read_out: Callable[[Ref], bool]) -> bool:
        return not self.silent


@dataclass(frozen=True)
class Pick(Move):
    turn: int
    category: Category
    silent: bool = False

    def may_be_undone(self, is_read_out: Callable[[Ref], bool]) -> bool:
        return not self.silent


@dataclass(frozen=True)
class Switch(Move):
    """To another category than the host chose, leaving the question `ref` unanswered."""

    turn: int
    ref: Ref
    category: Category


@dataclass(frozen=True)
class KeepTo(LastingMove):
    """From this turn's card on, or the next if it has been dealt. None is for every category."""

    turn: int
    category: Category | None


class Step(Enum):
    FIRST = auto()
    FORWARD = auto()
    SIDEWAYS = auto()


@dataclass(frozen=True)
class NeedSecret(NeedReply):
    pass


@dataclass(frozen=True)
class NeedGuess(NeedReply):
    secret: str


@dataclass(frozen=True)
class NeedReveal(NeedReply):
    guess: str


@dataclass(frozen=True)
class NeedSquare(Need):
    turn: int
    piece: str
    column: int
    rows: tuple[int, ...]
    step: Step


@dataclass(frozen=True)
class NeedCategory(Need):
    turn: int
    categories: tuple[Category, ...]


@dataclass(frozen=True)
class WonRose(Happening):
    player: str


@dataclass(frozen=True)
class Finished(Happening):
    piece: str


class CoupleRefusal(Enum):
    OUT_OF_REACH = auto()
    CATEGORY_USED_UP = auto()
    LAST_COUPLE = auto()
