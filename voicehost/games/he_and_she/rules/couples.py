"""The rules of He & She for two to four couples."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from voicehost.core.setup import Setup, Side, everyone
from voicehost.engine.happenings import Happenings
from voicehost.engine.moves import Deal, Depart, Move
from voicehost.engine.needs import Need, NeedCard, Over
from voicehost.engine.rules import IllegalMove, require
from voicehost.games.he_and_she.rules.board import ROWS, Board, Column
from voicehost.games.he_and_she.rules.exchange import Exchange
from voicehost.games.he_and_she.rules.moves import (
    CoupleRefusal,
    Finished,
    KeepTo,
    NeedGuess,
    NeedSecret,
    NeedSquare,
    Square,
    Step,
    Switch,
    WonRose,
)
from voicehost.games.he_and_she.terms import Category

MOST_COUPLES = 4
ROSES = 18
START = (0, 0)


@dataclass(frozen=True)
class HeAndShe:
    columns: tuple[Column, ...]
    seats: tuple[Side, ...]
    places: Mapping[str, tuple[int, int]]
    won_roses: Mapping[str, int]
    reach: Mapping[str, tuple[int, ...]]  # the rows among which each piece's square was chosen for it
    dropped_out: tuple[Side, ...] = ()
    turn: int = 0
    exchange: Exchange | None = None
    choice: NeedSquare | None = None
    winners: tuple[str, ...] = ()
    only: Category | None = None  # whatever the square

    @classmethod
    def opening(cls, setup: Setup, board: Board) -> Self:
        players = list(everyone(setup.sides))
        places, only = dict.fromkeys(players, START), Category(setup.category) if setup.category else None
        return cls(board.columns, setup.sides, places, dict.fromkeys(players, 0), {}, only=only)

    @property
    def sides(self) -> tuple[Side, ...]:
        return tuple(couple for couple in self.seats if couple not in self.dropped_out)

    @property
    def playing(self) -> Side:
        return self.seats[self.turn % len(self.seats)]

    @property
    def guesser(self) -> str:
        return self.playing.players[self.turn // len(self.seats) % 2]

    @property
    def partner(self) -> str:
        return next(player for player in self.playing.players if player != self.guesser)

    @property
    def piece(self) -> str:
        """The piece that this turn can move: the partner's, once the guesser is home."""
        return self.partner if self.places[self.guesser] == self.finish else self.guesser

    @property
    def finish(self) -> tuple[int, int]:
        return (len(self.columns) + 1, 0)

    @property
    def place(self) -> dict[str, tuple[int, int]]:
        return {player: self.places[player] for player in everyone(self.sides)}

    @property
    def roses(self) -> dict[str, int]:
        return {player: self.won_roses[player] for player in everyone(self.sides)}

    @property
    def on_joker(self) -> bool:
        column, row = self.places[self.piece]
        return row > 0 and self.columns[column - 1].joker == row

    @property
    def couples_home(self) -> tuple[Side, ...]:
        return tuple(couple for couple in self.sides if not self.steps_left(couple))

    @property
    def alternatives(self) -> tuple[Category, ...]:
        """What the guesser may switch to."""
        column, row = self.places[self.piece]
        rows = () if self.only else self.reach.get(self.piece, ())
        return tuple(self.category_at(column, other) for other in rows if other != row)

    def steps_left(self, couple: Side) -> int:
        """A step that is won counts at once, though the piece waits for its square to be chosen."""
        columns = {player: max(self.places[player][0], 1) for player in couple.players}
        if self.choice and self.choice.piece in columns:
            columns[self.choice.piece] = self.choice.column
        return sum(self.finish[0] - column for column in columns.values())

    def roses_of(self, couple: Side) -> int:
        return sum(self.won_roses[player] for player in couple.players)

    def category_at(self, column: int, row: int) -> Category:
        return self.columns[column - 1].categories[row - 1]

    @property
    def need(self) -> Need:
        if self.winners:
            return Over(self.winners)
        if self.choice:
            return self.choice
        if self.exchange:
            return self.exchange.need
        if self.places[self.piece] == START:
            return NeedSquare(self.turn, self.piece, 1, tuple(range(1, ROWS + 1)), Step.FIRST)
        return NeedCard(self.turn, (self.only or self.category_at(*self.places[self.piece])).value)

    def apply(self, move: Move) -> tuple[Self, Happenings]:
        need = self.need
        match move, need:
            case Depart(), _:
                return self._drop_out(move.player), ()
            case KeepTo(), _ if move.turn <= self.turn:
                return replace(self, only=move.category), ()
            case Deal(), NeedCard() if move.turn == self.turn:
                return replace(self, exchange=Exchange.dealt(move, self.guesser, self.partner)), ()
            case Square(), NeedSquare() if (move.turn, move.piece, move.column) == (need.turn, need.piece, need.column):
                require(move.row in need.rows, CoupleRefusal.OUT_OF_REACH)
                reach = {**self.reach, self.piece: need.rows if move.silent else ()}
                state = replace(self._put((move.column, move.row)), reach=reach)
                return state if need.step is Step.FIRST else state._next_turn(), ()
            case Switch(), NeedCard() | NeedSecret() | NeedGuess() if move.turn == self.turn:
                require(move.category in self.alternatives, CoupleRefusal.OUT_OF_REACH)
                column = self.places[self.piece][0]
                row = self.columns[column - 1].categories.index(move.category) + 1
                return replace(self._put((column, row)), exchange=None), ()
        if self.exchange is None:
            raise IllegalMove
        exchange, verdict = self.exchange.apply(move)
        if verdict is None or verdict.right is None:
            return replace(self, exchange=exchange), (verdict,) if verdict else ()
        state = replace(self, exchange=None)
        if not verdict.right:
            return state._miss(), (verdict,)
        state, happenings = state._match()
        return state, (verdict, *happenings)

    def _miss(self) -> Self:
        return self._offer(0, Step.SIDEWAYS) if self.piece == self.guesser else self._next_turn()

    def _match(self) -> tuple[Self, Happenings]:
        state = self
        happenings: Happenings = ()
        if self.on_joker and sum(self.won_roses.values()) < ROSES:
            state = replace(self, won_roses={**self.won_roses, self.guesser: self.won_roses[self.guesser] + 1})
            happenings = (WonRose(self.guesser),)
        if self.places[self.piece][0] == len(self.columns):
            return state._put(self.finish)._next_turn(), (*happenings, Finished(self.piece))
        return state._offer(1, Step.FORWARD), happenings

    def _offer(self, columns_ahead: int, step: Step) -> Self:
        column, row = self.places[self.piece]
        rows = tuple(near for near in (row - 1, row, row + 1) if 1 <= near <= ROWS)
        return replace(self, choice=NeedSquare(self.turn, self.piece, column + columns_ahead, rows, step))

    def _put(self, place: tuple[int, int]) -> Self:
        return replace(self, places={**self.places, self.piece: place})

    def _next_turn(self) -> Self:
        state = replace(self, turn=self.turn + 1, exchange=None, choice=None)
        if state.turn % len(self.seats) == 0 and (home := self.couples_home):
            most = max(map(self.roses_of, home))
            return replace(state, winners=tuple(everyone(tuple(c for c in home if self.roses_of(c) == most))))
        return state._next_turn() if state.playing in self.dropped_out else state

    def _drop_out(self, player: str) -> Self:
        require(not self.winners and player in everyone(self.sides))
        require(len(self.sides) > 1, CoupleRefusal.LAST_COUPLE)
        couple = next(couple for couple in self.sides if player in couple.players)
        state = replace(self, dropped_out=(*self.dropped_out, couple))
        return state._next_turn() if couple == self.playing else state
