"""A question that the host has put, and what it offers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from voicehost.core.commands import Command
from voicehost.core.readings import Answers, Given, Request
from voicehost.dialogue.commands import NO, YES

Action = Callable[[], object]


@dataclass(frozen=True)
class PlaySound:
    file: str


Piece = str | PlaySound  # of what the host says


@dataclass(frozen=True)
class Taking:
    """An action that needs the request's names or number."""

    take: Callable[[Request], object]


@dataclass(frozen=True)
class Offer:
    command: Command
    action: Action | Taking
    label: str = ""  # its button, for one that makes sense now
    is_pick: bool = False  # one of those that the host has asked the table to choose from
    chosen: bool | None = None  # for a setting, whether it is in force
    makes_sense: bool = True  # or else the host never suggests it, and it only gets a reason


@dataclass(frozen=True)
class Answering:
    """What becomes of words that are no command. `Menu` says what most of these are for."""

    take: Callable[[Given], object]
    by_ear: Answers = Answers.QUICK
    choices: tuple[str, ...] = ()
    likely: tuple[str, ...] = ()
    couple: tuple[str, ...] = ()
    single_name: bool = False
    rehearse: Callable[[Given], object] | None = None
    give_up: Action | None = None  # when a timer runs out
    subject: object = None  # the same for every prompt about one question


@dataclass(frozen=True)
class Silence:
    seconds: float
    action: Action | None = None  # or else the host nudges, once


NUDGE = Silence(20.0)


class AsideKind(Enum):
    QUESTION = auto()
    CHECK = auto()  # of whether something was meant
    LAPSED = auto()  # a check that got no reply, but still takes a late yes


@dataclass(frozen=True)
class Aside:
    kind: AsideKind
    main: "Prompt"  # all that it offers may still be said


@dataclass(frozen=True)
class Prompt:
    kind: str  # the `for` of its wait event, or "end"
    who: str | None
    brief: str  # the ask alone, said again after anything else
    help: str
    offers: tuple[Offer, ...] = ()
    answering: Answering | None = None
    again: tuple[Piece, ...] = ()  # all that `repeat` says, where that is more than `brief`
    question: str = ""  # that replies are read beside, where that is not `brief`
    players: tuple[str, ...] = ()  # who may reply, or empty for anybody
    fields: Mapping[str, object] = field(default_factory=dict)
    silence: Silence | None = NUDGE
    exclusive: bool = False  # only its own offers are heeded
    aside: Aside | None = None
    is_said_back: bool = False  # so that, even as a "secret", it is kept from nobody who is here

    @property
    def main(self) -> "Prompt":
        return self.aside.main if self.aside else self

    @property
    def is_secret(self) -> bool:
        return self.is_confided and not self.main.is_said_back

    @property
    def is_confided(self) -> bool:
        """One person's answer about themselves, which may be quiet and slow in coming."""
        return self.main.kind == "secret" and not self.is_aside(AsideKind.QUESTION)

    def is_aside(self, *kinds: AsideKind) -> bool:
        return self.aside is not None and self.aside.kind in kinds


def yes_or_no(yes: Action, no: Action, *, agreeing: Command = YES, refusing: Command = NO) -> tuple[Offer, ...]:
    return Offer(agreeing, yes, "Yes"), Offer(refusing, no, "No")
