"""The rules of the quiz. The board's and the moves' fields are a stored format."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Self

from voicehost.core.cards import Level
from voicehost.core.setup import Setup, Side
from voicehost.engine.happenings import Happenings, Judged
from voicehost.engine.moves import Answer, Deal, Depart, LastingMove, Move, Ref, Ruling, Swap
from voicehost.engine.needs import Asked, Need, NeedCard, NeedReply, NeedRuling, Over
from voicehost.engine.rules import IllegalMove, require

NAME, TITLE = "quiz", "The Quiz"
MOST_PLAYERS = 12
EVERYBODY = "Everybody"
POINTS, POINTS_AFTER_A_HINT = 2, 1


@dataclass(frozen=True)
class NoBoard:
    """The number of rounds follows from the cards, which are saved with the game."""


@dataclass(frozen=True)
class Hint(LastingMove):
    """Undo cannot make a player forget one."""

    ref: Ref


@dataclass(frozen=True)
class SetLevel(LastingMove):
    player: str
    level: Level


@dataclass(frozen=True)
class OneMore(LastingMove):
    """After the last round, a question that is left over goes to everybody, for no points."""

    turn: int


@dataclass(frozen=True)
class CutShort(LastingMove):
    """Too few questions are left for the round that this turn would begin."""

    turn: int


class QuizRefusal(Enum):
    LAST_PLAYER = auto()
    SKIP_AFTER_A_HINT = auto()


@dataclass(frozen=True)
class Quiz:
    seats: tuple[Side, ...]
    rounds: int
    points: Mapping[str, int]  # of those who have not left
    levels: Mapping[str, Level]
    turn: int = 0
    asked: Asked | None = None
    hinted: Ref | None = None
    held: Answer | None = None
    is_for_everybody: bool = False
    quotas: Mapping[str, int] = field(default_factory=dict)  # in practice, where some have fewer rounds than others

    @classmethod
    def opening(cls, setup: Setup, rounds: int) -> Self:
        levels = levels_of(setup)
        return cls(setup.sides, rounds, dict.fromkeys(levels, 0), levels)

    @property
    def sides(self) -> tuple[Side, ...]:
        return tuple(side for side in self.seats if side.name in self.points)

    @property
    def playing(self) -> Side:
        return self.seats[self.turn % len(self.seats)]

    @property
    def answering(self) -> str:
        return EVERYBODY if self.is_for_everybody else self.playing.name

    @property
    def opens_a_round(self) -> bool:
        return self.playing == self.sides[0] and not self.is_for_everybody

    @property
    def place(self) -> Mapping[str, int]:
        return self.points

    @property
    def round(self) -> int:
        return min(self.turn // len(self.seats) + 1, self.rounds)

    @property
    def to_come(self) -> list[str]:
        """Who answers each question after this one."""
        seats = (self.seats[turn % len(self.seats)] for turn in range(self.turn + 1, self.rounds * len(self.seats)))
        return [side.name for side in seats if side.name in self.points]

    @property
    def leaders(self) -> tuple[str, ...]:
        return tuple(name for name, points in self.points.items() if points == max(self.points.values()))

    @property
    def has_hint(self) -> bool:
        return self.asked is not None and self.asked.ref == self.hinted

    @property
    def need(self) -> Need:
        if self.turn >= self.rounds * len(self.seats) and not self.is_for_everybody:
            return Over(self.leaders)
        if self.asked is None:
            return NeedCard(self.turn, self.levels[self.playing.name].value)
        if self.held:
            following = self.sides[(self.sides.index(self.playing) + 1) % len(self.sides)]
            return NeedRuling(self.asked, self.held, following.name)
        return NeedReply(self.asked)

    def apply(self, move: Move) -> tuple[Self, Happenings]:
        need = self.need
        match move, need:
            case Depart(), _:
                return self._without(move.player), ()
            case SetLevel(), _ if move.player in self.points:
                return replace(self, levels={**self.levels, move.player: move.level}), ()
            case OneMore(), Over() if move.turn == self.turn:
                return replace(self, is_for_everybody=True), ()
            case CutShort(), NeedCard() if move.turn == self.turn:
                return replace(self, rounds=self.turn // len(self.seats)), ()
            case Deal(), NeedCard() if move.turn == self.turn:
                return replace(self, asked=Asked((move.draw, 0), move.card.questions[0])), ()
            case Swap(), NeedReply() if move.ref == need.asked.ref:
                require(not (move.skipped and self.has_hint), QuizRefusal.SKIP_AFTER_A_HINT)
                return replace(self, asked=Asked((move.draw, 0), move.question)), ()
            case Hint(), NeedReply() if move.ref == need.asked.ref:
                return replace(self, hinted=move.ref), ()
            case Answer(), NeedReply() if (move.ref, move.by) == (need.asked.ref, self.answering):
                return self._judged(move)
            case Ruling(), NeedRuling() if move.ref == need.asked.ref:
                return self._judged(replace(need.answer, right=move.right))
        raise IllegalMove

    def _judged(self, answer: Answer) -> tuple[Self, Happenings]:
        verdict = Judged((self.turn, 0), answer.ref, answer.by, answer.by, answer.right, answer.heard)
        if answer.right is None:
            return replace(self, held=answer), (verdict,)
        if self.is_for_everybody:
            return self._next_turn(), (verdict,)
        won = answer.right * (POINTS_AFTER_A_HINT if self.has_hint else POINTS)
        return replace(self, points={**self.points, answer.by: self.points[answer.by] + won})._next_turn(), (verdict,)

    def _next_turn(self) -> Self:
        state = replace(self, turn=self.turn + 1, asked=None, held=None, is_for_everybody=False)
        name, rounds_played = state.playing.name, state.turn // len(self.seats)
        sits_out = self.quotas.get(name, self.rounds) <= rounds_played < self.rounds
        return state if name in self.points and not sits_out else state._next_turn()

    def _without(self, player: str) -> Self:
        require(player in self.points and not isinstance(self.need, Over))
        require(len(self.points) > 1, QuizRefusal.LAST_PLAYER)
        state = replace(self, points={name: points for name, points in self.points.items() if name != player})
        return state._next_turn() if player == self.playing.name else state


def levels_of(setup: Setup) -> dict[str, Level]:
    return {side.name: dict(setup.levels).get(side.name, setup.level) for side in setup.sides}
