"""The moves, needs, happenings and refusals that only His and Hers has. The moves' fields are a stored format."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from voicehost.engine.happenings import Happening, Judged
from voicehost.engine.moves import Move, Ref
from voicehost.engine.needs import Asked, NeedReply


@dataclass(frozen=True)
class Nominate(Move):
    ref: Ref
    player: str


@dataclass(frozen=True)
class NoSteal(Move):
    """Closes a steal whose answer has already been read out."""

    ref: Ref

    def may_be_undone(self, is_read_out: Callable[[Ref], bool]) -> bool:
        return False


class Role(Enum):
    FIRST = auto()
    STEAL = auto()
    NOMINEE = auto()
    HANDED = auto()  # both teams are in the zone, and a steal has earned this question


@dataclass(frozen=True)
class NeedAnswer(NeedReply):
    team: str
    who: str
    role: Role


@dataclass(frozen=True)
class TeamJudged(Judged):
    role: Role


@dataclass(frozen=True)
class Advanced(Happening):
    team: str
    place: int


@dataclass(frozen=True)
class EnteredZone(Happening):
    team: str


@dataclass(frozen=True)
class Unanswered(Happening):
    """The question is over, and nobody got it."""

    asked: Asked


class TeamRefusal(Enum):
    NO_SKIPS_LEFT = auto()
    SKIP_IN_ZONE = auto()
    SKIP_AFTER_NOMINATING = auto()
    NOMINATE_ON_OWN_DECK = auto()
    NOMINATE_IN_ZONE = auto()
    NOMINATE_TOO_LATE = auto()
    NOMINATE_TEAM_MATE = auto()
    NOMINATED_BEFORE = auto()
    TEAM_TOO_SMALL = auto()
