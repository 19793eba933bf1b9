"""A game as a list of entries that only grows. Resuming, undoing and overruling are all replay."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeVar

from voicehost.core.cards import Card
from voicehost.core.setup import everyone
from voicehost.engine.happenings import Happenings, Judged
from voicehost.engine.moves import SHARED_MOVES, Answer, Deal, Depart, Move, Ref, Swap
from voicehost.engine.needs import Asked, NeedCard, NeedReply, NeedRuling
from voicehost.engine.renaming import Rename
from voicehost.engine.rules import IllegalMove, State

S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Overrule:
    ref: Ref
    by: str
    right: bool


@dataclass(frozen=True)
class Undo:
    """Takes back entry number `entry`, and whatever the players did after it."""

    entry: int


@dataclass(frozen=True)
class ReadOut:
    """The answer has been said aloud, which nothing takes back."""

    ref: Ref


@dataclass(frozen=True)
class TopUp:
    """More cards for decks that ran out."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Change:
    """New values for some fields of the game's `Setup`."""

    values: Mapping[str, Any]


Entry = Move | Overrule | Undo | ReadOut | TopUp | Change | Rename
SHARED_ENTRIES = (*SHARED_MOVES, Overrule, Undo, ReadOut, TopUp, Change, Rename)


class History(Generic[S]):
    def __init__(self, opening: S, entries: Iterable[Entry] = ()) -> None:
        self.opening = opening
        self.entries: tuple[Entry, ...] = ()  # under the latest names
        for entry in entries:
            self._append(entry)
        self._states: tuple[S, ...] = (opening,)  # after each move that stands
        self.happenings: Happenings = ()
        self._has_unplayed_moves = False
        self._displaced: tuple[Deal, ...] = ()
        self._confirmed_in_vain: frozenset[Ref] = frozenset()
        self._replay()

    @property
    def state(self) -> S:
        return self._states[-1]

    def when_asking(self, ref: Ref | None) -> tuple[Self, Asked] | None:
        """As it was when that question, or else the latest, was last open."""
        for count in range(len(self._states), 0, -1):
            need = self._states[count - 1].need
            if isinstance(need, NeedReply | NeedRuling) and ref in (None, need.asked.ref):
                then = self.fork()
                then._states = self._states[:count]
                return then, need.asked
        return None

    def fork(self) -> Self:
        """An independent copy. Every field is immutable, so a shallow one will do."""
        return copy(self)

    def add(self, entry: Entry) -> Happenings:
        """Raises IllegalMove, and changes nothing, if the entry is a move that does not fit."""
        if not isinstance(entry, Move):
            self._append(entry)
            if isinstance(entry, Overrule | Undo | Rename):
                self._replay()
            return ()
        happenings = self._apply(entry)
        self.entries += (entry,)
        if self._has_unplayed_moves:
            self._replay()
        return happenings

    def is_read_out(self, ref: Ref) -> bool:
        return ReadOut(ref) in self.entries

    def is_spoiled(self, ref: Ref) -> bool:
        """The answer has been read out, or was confirmed as right in a move that an overruling has since voided."""
        return self.is_read_out(ref) or ref in self._confirmed_in_vain

    def verdicts(self, questions_back: int = 0) -> list[Judged]:
        """The verdicts on the latest question that had any, or on an earlier one."""
        by_question: dict[tuple[int, int], dict[str, Judged]] = {}
        for happening in self.happenings:
            if isinstance(happening, Judged):
                by_question.setdefault(happening.slot, {})[happening.by] = happening
        questions = list(by_question.values())
        return list(questions[-1 - questions_back].values()) if questions_back < len(questions) else []

    def is_overruled(self, verdict: Judged) -> bool:
        return Overrule(verdict.ref, verdict.by, bool(verdict.right)) in self._standing().values()

    def settled_verdicts(self) -> list[Judged]:
        return [each for each in self.happenings if isinstance(each, Judged) and each.right is not None]

    def asked(self, ref: Ref) -> Asked | None:
        for entry in self.entries:
            if isinstance(entry, Deal | Swap) and entry.draw == ref[0]:
                return Asked(ref, entry.card.questions[ref[1]] if isinstance(entry, Deal) else entry.question)
        return None

    def latest_undoable(self, *, answers_only: bool = False) -> int | None:
        for number, entry in reversed(self._standing().items()):
            if self._undoable(entry) and (not answers_only or (isinstance(entry, Move) and entry.is_an_answer)):
                return number
        return None

    def displaced_deal(self, pile: str) -> Deal | None:
        """A card that was drawn for a turn that then went another way, and so is still next on its pile."""
        touched = {entry.ref[0] for entry in self.entries if hasattr(entry, "ref")}
        return next((deal for deal in self._displaced if deal.pile == pile and deal.draw not in touched), None)

    def next_draw(self) -> int:
        return 1 + max((entry.draw for entry in self.entries if isinstance(entry, Deal | Swap)), default=0)

    def _apply(self, move: Move) -> Happenings:
        state, happenings = self.state.apply(move)
        self._states += (state,)
        self.happenings += happenings
        return happenings

    def _append(self, entry: Entry) -> None:
        if isinstance(entry, Rename):
            self.opening = entry.in_opening(self.opening)
            self.entries = tuple(map(entry.in_entry, self.entries))
        self.entries += (entry,)

    def _undoable(self, entry: Entry) -> bool:
        if isinstance(entry, Depart) and entry.player in everyone(self.state.sides):
            return False  # they have joined again
        return entry.may_be_undone(self.is_read_out) if isinstance(entry, Move) else isinstance(entry, Overrule)

    def _standing(self) -> dict[int, Entry]:
        standing: dict[int, Entry] = {}
        for number, entry in enumerate(self.entries):
            if isinstance(entry, Undo):
                standing.pop(entry.entry, None)
                standing = {n: kept for n, kept in standing.items() if n < entry.entry or _outlives_undo(kept)}
            else:
                standing[number] = entry
        return standing

    def _replay(self) -> None:
        moves = _as_overruled(list(self._standing().values()))
        answered = _answered_draws(moves)
        deals = {move.draw: move for move in moves if isinstance(move, Deal)}
        # A card may have been dealt again for a later turn, and never pushes an answered card out of its turn.
        taken_turns = {deal.turn for deal in deals.values() if deal.draw in answered}
        pushed_out = [deal for deal in deals.values() if deal.draw not in answered and deal.turn in taken_turns]
        moves = [m for m in moves if not isinstance(m, Deal) or (deals[m.draw] is m and m not in pushed_out)]
        self._states, self.happenings = (self.opening,), ()
        while self._play_first_that_fits(moves, answered):
            pass
        self._displaced = tuple(deal for deal in deals.values() if deal in pushed_out or deal in moves)
        self._confirmed_in_vain = frozenset(move.ref for move in moves if isinstance(move, Answer) and move.right)
        self._has_unplayed_moves = bool(moves or pushed_out)

    def _play_first_that_fits(self, moves: list[Move], answered: set[int]) -> bool:
        need = self.state.need
        for number, move in enumerate(moves):
            # A card that has been answered stays, even where an overruling has changed which pile it should be from.
            if isinstance(move, Deal) and move.draw not in answered and need != NeedCard(move.turn, move.pile):
                continue
            try:
                self._apply(move)
            except IllegalMove:
                continue
            del moves[number]
            return True
        return False


def _outlives_undo(entry: Entry) -> bool:
    return entry.outlives_undo if isinstance(entry, Move) else not isinstance(entry, Overrule)


def _as_overruled(entries: list[Entry]) -> list[Move]:
    overruled = {(entry.ref, entry.by): entry.right for entry in entries if isinstance(entry, Overrule)}
    return [
        replace(move, right=overruled[move.ref, move.by])
        if isinstance(move, Answer) and (move.ref, move.by) in overruled
        else move
        for move in entries
        if isinstance(move, Move)
    ]


def _answered_draws(moves: list[Move]) -> set[int]:
    answered = {move.ref[0] for move in moves if isinstance(move, Answer)}
    for move in reversed(moves):
        if isinstance(move, Swap) and move.draw in answered:
            answered.add(move.ref[0])
    return answered
