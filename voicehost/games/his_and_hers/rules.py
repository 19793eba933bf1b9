"""The rules of His and Hers."""

from dataclasses import dataclass, replace
from typing import Self

from voicehost.core.setup import Setup, Side, everyone
from voicehost.engine.happenings import Happenings
from voicehost.engine.moves import Answer, Deal, Depart, Join, Move, Ruling, Swap
from voicehost.engine.needs import Asked, Need, NeedCard, NeedRuling, Over
from voicehost.engine.rules import IllegalMove, Refusal, require
from voicehost.games.his_and_hers.board import Space, Track
from voicehost.games.his_and_hers.moves import (
    Advanced,
    EnteredZone,
    NeedAnswer,
    Nominate,
    NoSteal,
    Role,
    TeamJudged,
    TeamRefusal,
    Unanswered,
)
from voicehost.games.his_and_hers.terms import STRICT_ORANGE, Colour, Deck

COLOURS = tuple(Colour)
SKIPS = 2
SMALLEST_TEAM = 2


@dataclass(frozen=True)
class Team:
    name: str
    players: tuple[str, ...]
    deck: Deck
    place: int = 0
    skips: int = SKIPS


@dataclass(frozen=True)
class Attempt:
    need: NeedAnswer
    answer: Answer


@dataclass(frozen=True)
class Hand:
    """The card in play, and how far it has got."""

    deal: Deal
    position: int
    asked: Asked
    nominee: str = ""
    attempts: tuple[Attempt, ...] = ()
    steal_closed: bool = False
    handed: bool = False
    on_a_run: str = ""  # the team that got the last question from inside the zone
    entered_early: tuple[str, ...] = ()  # teams that entered the zone on this card's blue or green


@dataclass(frozen=True)
class HisAndHers:
    track: tuple[Space, ...]
    teams: tuple[Team, ...]
    toss: int
    strict_orange: bool
    turn: int = 0
    hand: Hand | None = None
    nominated: frozenset[str] = frozenset()
    winner: str = ""

    @classmethod
    def opening(cls, setup: Setup, board: Track) -> Self:
        teams = tuple(Team(side.name, side.players, deck) for side, deck in zip(setup.sides, Deck, strict=True))
        return cls(board.track, teams, board.toss, STRICT_ORANGE in setup.house_rules)

    @property
    def sides(self) -> tuple[Side, ...]:
        return tuple(Side(team.name, team.players) for team in self.teams)

    @property
    def playing(self) -> Side:
        return Side(self.batting.name, self.batting.players)

    @property
    def batting(self) -> Team:
        return self.teams[(self.toss + self.turn) % 2]

    @property
    def fielding(self) -> Team:
        return self.teams[(self.toss + self.turn + 1) % 2]

    @property
    def place(self) -> dict[str, int]:
        return {team.name: team.place for team in self.teams}

    @property
    def zone(self) -> int:
        return len(self.track) + 1

    @property
    def both_in_zone(self) -> bool:
        return all(team.place == self.zone for team in self.teams)

    @property
    def referee(self) -> str:
        return self.fielding.players[self.turn // 2 % len(self.fielding.players)]

    @property
    def nominees(self) -> tuple[str, ...]:
        if self.why_not_nominate():
            return ()
        return tuple(player for player in self.fielding.players if player not in self.nominated)

    def team(self, name: str) -> Team:
        return next(team for team in self.teams if team.name == name)

    def oval(self, team: Team, space: Space) -> Deck:
        return team.deck if space.own_deck else next(deck for deck in Deck if deck is not team.deck)

    @property
    def need(self) -> Need:
        if self.winner:
            return Over((self.winner,))
        hand = self.hand
        if hand is None:
            return NeedCard(self.turn, self._deck_for_turn().value)
        if not hand.attempts:
            return self._first_answer(hand)
        if self._steal_is_open(hand):
            return NeedAnswer(hand.asked, self.fielding.name, self.fielding.name, Role.STEAL)
        held = next(attempt for attempt in hand.attempts if attempt.answer.right is None)
        return NeedRuling(held.need.asked, held.answer, self.referee)

    def why_not_nominate(self) -> TeamRefusal | None:
        hand = self.hand
        if hand is None or hand.attempts or hand.nominee:
            return TeamRefusal.NOMINATE_TOO_LATE
        if self.batting.place == self.zone:
            return TeamRefusal.NOMINATE_IN_ZONE
        return TeamRefusal.NOMINATE_ON_OWN_DECK if hand.deal.pile == self.batting.deck else None

    def apply(self, move: Move) -> tuple[Self, Happenings]:
        need, hand = self.need, self.hand
        match move, need:
            case Join() | Depart(), _:
                return self._change_roster(move), ()
            case Deal(), NeedCard() if move.turn == self.turn:
                return replace(self, hand=Hand(move, 0, Asked((move.draw, 0), move.card.questions[0]))), ()
            case Swap(), NeedAnswer() if hand and move.ref == hand.asked.ref:
                return self._swap(hand, move), ()
            case Nominate(), NeedAnswer() if hand and move.ref == hand.asked.ref:
                return self._nominate(hand, move.player), ()
            case Answer(), NeedAnswer() if hand and (move.ref, move.by) == (need.asked.ref, need.team):
                return self._after(hand, replace(hand, attempts=(*hand.attempts, Attempt(need, move))))
            case NoSteal(), NeedAnswer(role=Role.STEAL) if hand and move.ref == hand.asked.ref:
                return self._after(hand, replace(hand, steal_closed=True))
            case Ruling(), NeedRuling() if hand and (move.ref, move.by) == (need.answer.ref, need.answer.by):
                ruled = replace(need.answer, right=move.right)
                attempts = tuple(replace(a, answer=ruled) if a.answer is need.answer else a for a in hand.attempts)
                return self._after(hand, replace(hand, attempts=attempts))
        raise IllegalMove

    def _deck_for_turn(self) -> Deck:
        team = self.batting
        if self.turn < len(self.teams) or team.place in (0, self.zone):
            return team.deck
        return self.oval(team, self.track[team.place - 1])

    def _first_answer(self, hand: Hand) -> NeedAnswer:
        if hand.nominee:
            return NeedAnswer(hand.asked, self.fielding.name, hand.nominee, Role.NOMINEE)
        team, role = (self.fielding, Role.HANDED) if hand.handed else (self.batting, Role.FIRST)
        return NeedAnswer(hand.asked, team.name, team.name, role)

    @staticmethod
    def _steal_is_open(hand: Hand) -> bool:
        first, *later = hand.attempts
        return first.need.role is Role.FIRST and not first.answer.right and not later and not hand.steal_closed

    def _swap(self, hand: Hand, move: Swap) -> Self:
        state = self
        if move.skipped:
            require(not hand.attempts, Refusal.ALREADY_ANSWERED)
            require(not hand.nominee, TeamRefusal.SKIP_AFTER_NOMINATING)
            require(self.batting.place != self.zone, TeamRefusal.SKIP_IN_ZONE)
            require(self.batting.skips > 0, TeamRefusal.NO_SKIPS_LEFT)
            state = self._with(replace(self.batting, skips=self.batting.skips - 1))
        return replace(state, hand=replace(hand, asked=Asked((move.draw, 0), move.question)))

    def _nominate(self, hand: Hand, player: str) -> Self:
        if refusal := self.why_not_nominate():
            raise IllegalMove(refusal)
        require(player in self.fielding.players, TeamRefusal.NOMINATE_TEAM_MATE)
        require(player not in self.nominated, TeamRefusal.NOMINATED_BEFORE)
        return replace(self, hand=replace(hand, nominee=player), nominated=self.nominated | {player})

    def _after(self, before: Hand, hand: Hand) -> tuple[Self, Happenings]:
        """Announce what has become known, and close the question once nobody is left to answer or rule."""
        known = self._verdicts(hand)
        news: Happenings = tuple(verdict for verdict in known if verdict not in self._verdicts(before))
        if self._steal_is_open(hand) or known[-1].right is None:
            return replace(self, hand=hand), news
        if known[-1].right:
            scorer = self.team(known[-1].by)
        else:
            news += (Unanswered(hand.asked),)
            if not hand.nominee:
                return self._next_question(replace(hand, on_a_run="", handed=False)), news
            scorer = self.batting
        state, scored = self._score(hand, scorer, stolen=known[-1].role is Role.STEAL)
        return state, news + scored

    def _verdicts(self, hand: Hand) -> list[TeamJudged]:
        """A steal counts only once the first answer is known to be wrong."""
        verdicts = []
        for attempt in hand.attempts:
            need, answer = attempt.need, attempt.answer
            slot = (self.turn, hand.position)
            verdicts.append(TeamJudged(slot, answer.ref, need.team, need.who, answer.right, answer.heard, need.role))
            if answer.right is not False:
                break
        return verdicts

    def _score(self, hand: Hand, team: Team, *, stolen: bool) -> tuple[Self, Happenings]:
        colour = COLOURS[hand.position]
        if team.place == self.zone:
            orange_wins = not (self.strict_orange and team.name in hand.entered_early)
            if hand.on_a_run == team.name or (colour is Colour.ORANGE and orange_wins):
                return replace(self, hand=None, winner=team.name), ()
            return self._next_question(replace(hand, on_a_run=team.name, handed=stolen and self.both_in_zone)), ()
        ahead = (place for place, space in enumerate(self.track, 1) if place > team.place and space.colour is colour)
        place = next(ahead, self.zone)
        hand = replace(hand, on_a_run="", handed=False)
        if place == self.zone and colour in (Colour.BLUE, Colour.GREEN):
            hand = replace(hand, entered_early=(*hand.entered_early, team.name))
        happening = EnteredZone(team.name) if place == self.zone else Advanced(team.name, place)
        return self._with(replace(team, place=place))._next_question(hand), (happening,)

    def _next_question(self, hand: Hand) -> Self:
        position = hand.position + 1
        if position == len(COLOURS):
            return replace(self, hand=None, turn=self.turn + 1)
        asked = Asked((hand.deal.draw, position), hand.deal.card.questions[position])
        fresh = replace(hand, position=position, asked=asked, nominee="", attempts=(), steal_closed=False)
        return replace(self, hand=fresh)

    def _change_roster(self, move: Join | Depart) -> Self:
        if isinstance(move, Join):
            require(move.player not in everyone(self.sides), Refusal.NAME_TAKEN)
            team = self.team(move.side)
            return self._with(replace(team, players=(*team.players, move.player)))
        require(move.player in everyone(self.sides))
        team = next(team for team in self.teams if move.player in team.players)
        require(len(team.players) > SMALLEST_TEAM, TeamRefusal.TEAM_TOO_SMALL)
        state = self._with(replace(team, players=tuple(player for player in team.players if player != move.player)))
        if self.hand and self.hand.nominee == move.player and not self.hand.attempts:
            return replace(state, hand=replace(self.hand, nominee=""))
        return state

    def _with(self, changed: Team) -> Self:
        return replace(self, teams=tuple(changed if team.name == changed.name else team for team in self.teams))
