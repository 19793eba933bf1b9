"""What the dialogue is given: what it remembers of the table, how it is run, and where its cards come from."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from voicehost.cards.library import OfferedDeck
from voicehost.cards.own_answers import OwnAnswers
from voicehost.core.cards import Card
from voicehost.core.errors import HostError
from voicehost.core.readings import Given
from voicehost.core.setup import Setup
from voicehost.core.wishes import Wish
from voicehost.dialogue.copies import Copies
from voicehost.dialogue.records import PlayerRecord
from voicehost.engine.record import GameRecord
from voicehost.judge.evidence import CardKey, PartnerKey, Verdict

MOST_WISHES = 200


@dataclass(frozen=True)
class TableMemory:
    """Kept between games, so its fields are a stored format."""

    last: Setup | None = None
    explained: tuple[str, ...] = ()
    patient: tuple[str, ...] = ()  # players who are given more time
    pronounced: tuple[tuple[str, str], ...] = ()  # a name, and how it sounds
    bests: tuple[tuple[str, int, int], ...] = ()  # from before there were records: a name, rounds and points
    topics: tuple[Wish, ...] = ()  # each player's own, the latest last

    def with_topics(self, before: Sequence[Wish], after: Sequence[Wish]) -> "TableMemory":
        """Of the players who have just changed theirs."""
        changed = {each.player for each in {*before} ^ {*after}} - {""}
        kept = (each for each in self.topics if each.player not in changed)
        return replace(self, topics=(*kept, *(each for each in after if each.player in changed))[-MOST_WISHES:])

    def recalled(self, setup: Setup) -> Setup:
        """With the players' own topics, but for any that go against those that a flag gave."""
        named, has_its_own = {each.topic for each in setup.topics}, any(each.wanted for each in setup.topics)
        own = (each for each in self.topics if each.topic not in named and not (each.wanted and has_its_own))
        return replace(setup, topics=(*setup.topics, *own))

    def as_said(self, text: str) -> str:
        sounds = dict(self.pronounced)
        names = "|".join(map(re.escape, sorted(sounds, key=len, reverse=True)))
        return re.sub(rf"(?<!\w)(?:{names})(?!\w)", lambda name: sounds[name[0]], text) if sounds else text


@dataclass(frozen=True)
class OpenedGame:
    record: GameRecord
    notes: tuple[str, ...] = ()  # to be said before play starts


class NothingMissed(HostError):
    """So there is nothing to practise."""


class Box(Protocol):
    """The game box. Its methods raise HostError where a deck or a save cannot be used."""

    @property
    def memory(self) -> TableMemory: ...

    def open_game(self, setup: Setup) -> OpenedGame: ...

    def topics(self, setup: Setup) -> tuple[str, ...]:
        """Of as many of its decks as can be read."""

    def record_of(self, player: str, *, before_this_game: bool = False) -> PlayerRecord: ...

    def own_answers(self, person: str) -> OwnAnswers: ...

    def interviewed(self) -> Mapping[str, str]:
        """Each person in lower case, with their deck."""

    def personal_cards(self, seed: int) -> tuple[Card, ...]:
        """The built-in ones that are put to somebody about themselves, the adult ones too."""

    def can_play(self, sound: str) -> bool: ...

    def take_notes(self) -> tuple[str, ...]:
        """What the table has yet to be told about its files."""

    def unfinished(self) -> GameRecord | None: ...

    def resume(self, *, family_only: bool = False) -> OpenedGame: ...

    def builtin_cards(self, setup: Setup) -> tuple[Card, ...]: ...

    def adult_cards(self, setup: Setup) -> tuple[Card, ...]: ...

    def decks(self, game: str) -> Sequence[OfferedDeck]: ...


class Judging(Protocol):
    lean: bool

    def card(self, key: CardKey, given: Given) -> Verdict: ...

    def partner(self, key: PartnerKey, given: Given) -> Verdict: ...

    def short_answer(self, key: PartnerKey) -> str: ...


@dataclass(frozen=True)
class Table:
    box: Box
    judge: Judging
    defaults: Setup  # the options that set-up by conversation starts from, with no game or players
    spoken: bool
    phones: bool = False  # whether there is a screen
    appliance: bool = False
    power_off: Callable[[], bool] | None = None  # for a machine that is only a host: whether that was allowed
    copies: Copies | None = None
    turn_mixer: Callable[[bool], bool] = lambda up: False  # whether the system's volume moved
    voices: Sequence[str] = ()
    invite: Callable[[], tuple[str, str]] | None = None  # a short address for phones, and a fresh code for it
    flagged: frozenset[str] = frozenset()  # the fields of `defaults` that this run's flags settled

    @property
    def family_only(self) -> bool:
        return "adult" in self.flagged and not self.defaults.adult
