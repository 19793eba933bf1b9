"""What is remembered of each player. These classes' fields are a stored format."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from itertools import count

from voicehost.cards.dealer import fingerprint
from voicehost.core.cards import Question
from voicehost.english.plain import plain_words

MOST_PLAYERS_KEPT, MOST_MISSES, MOST_TOPICS = 50, 60, 60
GAMES_KEPT_APART = 20  # as many as are saved, since any of those may yet be resumed or overruled


@dataclass(frozen=True)
class Tally:
    right: int = 0
    asked: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.right + other.right, self.asked + other.asked)


@dataclass(frozen=True)
class Score:
    points: int
    most: int


@dataclass(frozen=True)
class Performance:
    """One player's part in one game, as it stands."""

    player: str
    got: tuple[str, ...]  # the fingerprints of the questions
    missed: tuple[Question, ...]
    topics: tuple[tuple[str, Tally], ...] = ()
    score: Score | None = None  # once a game that counts is over


@dataclass(frozen=True)
class Performances:
    players: tuple[Performance, ...]
    game: str = ""  # the name of its save


@dataclass(frozen=True)
class PlayerRecord:
    name: str
    games: int = 0
    bests: tuple[Score, ...] = ()  # one for each length of game
    topics: tuple[tuple[str, Tally], ...] = ()
    missed: tuple[Question, ...] = ()  # oldest first
    last_score: Score | None = None
    last_tally: Tally = Tally()

    def best_of(self, most: int) -> int | None:
        return next((each.points for each in self.bests if each.most == most), None)

    def with_score(self, score: Score) -> "PlayerRecord":
        best = Score(max(score.points, self.best_of(score.most) or 0), score.most)
        bests = (*(each for each in self.bests if each.most != score.most), best)
        return replace(self, games=self.games + 1, bests=bests)

    def after(self, played: Performance) -> "PlayerRecord":
        topics, got = dict(self.topics), set(played.got)
        for topic, tally in played.topics:
            topics[topic] = topics.pop(topic, Tally()) + tally
        missed = {fingerprint(question): question for question in (*self.missed, *played.missed)}
        return replace(
            self.with_score(played.score) if played.score else self,
            topics=tuple(topics.items())[-MOST_TOPICS:],
            missed=tuple(question for mark, question in missed.items() if mark not in got)[-MOST_MISSES:],
            last_score=played.score,
            last_tally=Tally(len(played.got), len(played.got) + len(played.missed)),
        )


@dataclass(frozen=True)
class Records:
    players: tuple[PlayerRecord, ...] = ()  # up to the recent games, with the latest to play last
    recent: tuple[Performances, ...] = ()
    has_earlier_games: bool = False  # those that were stored before there were records

    def of(self, name: str, *, without: str | None = None) -> PlayerRecord:
        games = (game for game in self.recent if game.game != without)
        own = (each for game in games for each in game.players if _key(name) == _key(each.player))
        return reduce(PlayerRecord.after, own, _among(self.players, name))

    def with_game(self, played: Performances) -> "Records":
        """In place of how it stood before."""
        games = {game.game: game for game in (*self.recent, played)}.values()
        recent, players = [game for game in games if game.players], self.players
        for each in (each for game in recent[:-GAMES_KEPT_APART] for each in game.players):
            record = _among(players, each.player)
            players = (*(other for other in players if other is not record), record.after(each))
        return replace(self, players=players[-MOST_PLAYERS_KEPT:], recent=tuple(recent[-GAMES_KEPT_APART:]))

    def with_name_freed(self, game: str) -> "Records":
        """Where saves have been deleted, a new one may be given an old one's name."""
        taken = {each.game for each in self.recent}
        other = next(name for number in count() if (name := f"{game} {number}") not in taken)
        return replace(self, recent=tuple(replace(g, game=other) if g.game == game else g for g in self.recent))


def first_records(bests: Iterable[tuple[str, Score]], saved: Iterable[Performances]) -> Records:
    """From lone players' best scores, and the games that are still saved."""
    records = reduce(Records.with_game, saved, Records(has_earlier_games=True))
    for name, score in bests:
        if (known := records.of(name).best_of(score.most)) is None or known < score.points:
            record = _among(records.players, name)
            others = (other for other in records.players if other is not record)
            records = replace(records, players=(*others, record.with_score(score))[-MOST_PLAYERS_KEPT:])
    return records


def _among(players: Iterable[PlayerRecord], name: str) -> PlayerRecord:
    return next((each for each in players if _key(name) == _key(each.name)), PlayerRecord(name))


def _key(name: str) -> list[str]:
    """Case and accents cannot be heard."""
    return plain_words(name) or [name]
