"""The rules of He & She for one couple."""

from dataclasses import dataclass, replace
from typing import Self

from voicehost.core.setup import Setup, Side
from voicehost.engine.happenings import Happenings
from voicehost.engine.moves import Deal, Depart, Move
from voicehost.engine.needs import Need, NeedCard, Over
from voicehost.engine.rules import IllegalMove, require
from voicehost.games.he_and_she.rules.board import Board, Column
from voicehost.games.he_and_she.rules.exchange import Exchange
from voicehost.games.he_and_she.rules.moves import (
    CoupleRefusal,
    Finished,
    KeepTo,
    NeedCategory,
    NeedGuess,
    NeedSecret,
    Pick,
    Switch,
    WonRose,
)
from voicehost.games.he_and_she.terms import Category

CARDS_PER_CATEGORY = 2
TURNS = 2 * CARDS_PER_CATEGORY * len(Category)


@dataclass(frozen=True)
class OneCouple:
    columns: tuple[Column, ...]
    playing: Side
    turn: int = 0
    picks: tuple[Category, ...] = ()  # one a turn, so the partners' alternate
    matched: tuple[str, ...] = ()
    exchange: Exchange | None = None
    only: Category | None = None  # however often it has been asked

    @classmethod
    def opening(cls, setup: Setup, board: Board) -> Self:
        return cls(board.columns, setup.sides[0], only=Category(setup.category) if setup.category else None)

    @property
    def sides(self) -> tuple[Side, ...]:
        return (self.playing,)

    @property
    def guesser(self) -> str:
        return self.playing.players[self.turn % 2]

    @property
    def on_joker(self) -> bool:
        return False

    @property
    def matches(self) -> dict[str, int]:
        return {player: self.matched.count(player) for player in self.playing.players}

    @property
    def place(self) -> dict[str, tuple[int, int]]:
        finish = self._steps_to_finish
        return {player: (min(n, finish), int(0 < n < finish)) for player, n in self.matches.items()}

    @property
    def roses(self) -> dict[str, int]:
        return {player: max(n - self._steps_to_finish, 0) for player, n in self.matches.items()}

    @property
    def gap(self) -> int:
        return sum(self._steps_to_finish - column for column, _ in self.place.values())

    @property
    def _steps_to_finish(self) -> int:
        return len(self.columns) + 1

    @property
    def need(self) -> Need:
        if self.turn == TURNS:
            best = max(self.matches.values())
            return Over(tuple(player for player, n in self.matches.items() if n == best))
        if self.exchange:
            return self.exchange.need
        if len(self.picks) > self.turn:
            return NeedCard(self.turn, self.picks[-1].value)
        return NeedCategory(self.turn, self._categories_left)

    @property
    def alternatives(self) -> tuple[Category, ...]:
        """What the guesser may switch to."""
        return tuple(category for category in self._categories_left if category not in self.picks[self.turn :])

    @property
    def _categories_left(self) -> tuple[Category, ...]:
        if self.only:
            return (self.only,)
        used = self.picks[self.turn % 2 : self.turn : 2]
        return tuple(category for category in Category if used.count(category) < CARDS_PER_CATEGORY)

    def apply(self, move: Move) -> tuple[Self, Happenings]:
        need = self.need
        match move, need:
            case Depart(), _:
                raise IllegalMove(CoupleRefusal.LAST_COUPLE)
            case KeepTo(), _ if move.turn <= self.turn:
                return replace(self, only=move.category), ()
            case Pick(), NeedCategory() if move.turn == self.turn:
                require(move.category in need.categories, CoupleRefusal.CATEGORY_USED_UP)
                return replace(self, picks=(*self.picks, move.category)), ()
            case Deal(), NeedCard() if move.turn == self.turn:
                partner = self.playing.players[(self.turn + 1) % 2]
                return replace(self, exchange=Exchange.dealt(move, self.guesser, partner)), ()
            case Switch(), NeedCard() | NeedSecret() | NeedGuess() if move.turn == self.turn:
                require(move.category in self.alternatives, CoupleRefusal.CATEGORY_USED_UP)
                return replace(self, picks=(*self.picks[:-1], move.category), exchange=None), ()
        if self.exchange is None:
            raise IllegalMove
        exchange, verdict = self.exchange.apply(move)
        if verdict is None or verdict.right is None:
            return replace(self, exchange=exchange), (verdict,) if verdict else ()
        state = replace(self, exchange=None, turn=self.turn + 1)
        if not verdict.right:
            return state, (verdict,)
        state = replace(state, matched=(*self.matched, self.guesser))
        beyond = state.matches[self.guesser] - self._steps_to_finish
        if beyond < 0:
            return state, (verdict,)
        return state, (verdict, WonRose(self.guesser) if beyond else Finished(self.guesser))
