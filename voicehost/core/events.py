"""The one stream of events that the terminal, the JSON output and the screen all show.

Each but a `ForTheScreen` is a line of `--json`, so its kind and fields are public: see docs/reference.md.
"""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from enum import StrEnum
from typing import Any, ClassVar, Protocol

from voicehost.core.setup import Side
from voicehost.core.view import Asking, View

Details = Mapping[str, Any]  # the fields that belong to one game, such as `place`
_PRIVATE = {"private": True}  # for the displays, but not a field of the JSON


@dataclass(frozen=True)
class Event:
    kind: ClassVar[str]

    def as_json(self) -> dict[str, Any]:
        values = asdict(self)
        public = {each.metadata.get("name", each.name): values[each.name] for each in fields(self) if _is_public(each)}
        details = public.pop("details", {})
        return {"event": self.kind, **public, **details}


def _is_public(each: Any) -> bool:
    return not each.metadata.get("private")


@dataclass(frozen=True)
class Button:
    label: str
    text: str  # to type instead
    command: str  # its id


@dataclass(frozen=True)
class GameStarted(Event):
    kind = "start"
    game: str
    seed: int
    board: Details
    sides: tuple[Side, ...]
    secret: str
    resumed: bool
    details: Details


@dataclass(frozen=True)
class ScreenOpened(Event):
    kind = "screen"
    url: str


@dataclass(frozen=True)
class HostSaid(Event):
    kind = "say"
    text: str
    written: str = field(default="", metadata=_PRIVATE)  # where `text` is respelled for the voice


@dataclass(frozen=True)
class PlayerSaid(Event):
    """Only in the demo."""

    kind = "player"
    who: str
    text: str


@dataclass(frozen=True)
class QuestionAsked(Event):
    kind = "question"
    question: str
    who: str
    side: str
    details: Details
    wants_secret: bool = field(default=False, metadata=_PRIVATE)


@dataclass(frozen=True)
class AnswerTaken(Event):
    kind = "heard"
    text: str
    typed: bool


@dataclass(frozen=True)
class RequestTaken(Event):
    kind = "heard"
    text: str
    typed: bool
    command: str


@dataclass(frozen=True)
class VerdictGiven(Event):
    kind = "verdict"
    who: str
    heard: str
    verdict: str
    overruled: bool


@dataclass(frozen=True)
class AnswerOut(Event):
    kind = "answer"
    text: str


@dataclass(frozen=True)
class PieceMoved(Event):
    kind = "move"
    details: Details


@dataclass(frozen=True)
class SidesChanged(Event):
    kind = "sides"
    sides: tuple[Side, ...]


@dataclass(frozen=True)
class Waiting(Event):
    kind = "wait"
    purpose: str = field(metadata={"name": "for"})
    who: str | None
    prompt: int
    replies: tuple[Button, ...] = ()
    side: str | None = None
    players: tuple[str, ...] = ()
    typing: bool = False
    details: Details = field(default_factory=dict)
    wants_secret: bool = field(default=False, metadata=_PRIVATE)


@dataclass(frozen=True)
class GameEnded(Event):
    kind = "end"
    prompt: int
    replies: tuple[Button, ...] = ()
    details: Details = field(default_factory=dict)


@dataclass(frozen=True)
class ForTheScreen(Event):
    pass


@dataclass(frozen=True)
class Redrawn(ForTheScreen):
    view: View
    asking: Asking | None = None  # just before a wait


@dataclass(frozen=True)
class Stepped(ForTheScreen):
    """The host has taken an input, and is about to say what came of it."""

    moment: str
    asking: str  # that will then be open
    controls: tuple[str, ...]  # that can be used meanwhile


@dataclass(frozen=True)
class TimeLeft(ForTheScreen):
    seconds: float


class Fate(StrEnum):
    COUNTED = "counted"
    WITHDRAWN = "withdrawn"
    LATE = "late"
    NOT_YOURS = "not yours"
    UNASKED = "unasked"
    UNKNOWN = "unknown"  # it was for a game that this run of the host has not played


@dataclass(frozen=True)
class Settled(ForTheScreen):
    """What became of something that a page sent. Whatever it changed has been saved."""

    receipt: str
    fate: Fate
    newcomer: str = ""  # the one player whom it added


class Display(Protocol):
    def show(self, event: Event) -> None:
        """Take an event, without blocking."""
