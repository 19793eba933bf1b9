"""A question that the host has put, and what each reply to it does."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial

from voicehost.core.commands import Command
from voicehost.core.readings import Answers, Given, Request
from voicehost.dialogue import commands

Action = Callable[[], object]


class Topic(StrEnum):
    """The headings of a page's menu, in order."""

    LENGTH = "Length"
    CARDS = "Cards"
    DECKS = "Decks"
    LEVEL = "Level"
    ANSWERS = "Answers"
    SECRETS = "Secrets"
    RULES = "House rules"
    PACE = "Pace"
    TIMER = "Timer"
    PLAYERS = "Players"
    MENDING = "Put it right"
    ASKING = "Ask the host"
    VOICE = "The host's voice"
    GAME = "This game"


@dataclass(frozen=True)
class Reply:
    command: Command
    action: Action
    label: str = ""  # its button, for a reply that makes sense now
    with_names: Callable[[Request, bool], object] | None = None  # instead, given any: those, and whether typed
    topic: Topic | None = None  # where a page's menu offers it
    chosen: bool | None = None  # for a setting, whether it is in force


@dataclass(frozen=True)
class Prompt:
    kind: str  # the `for` of its wait event, or "end"
    who: str | None
    brief: str  # the ask alone, said again after an aside
    help: str
    again: tuple[str, ...] = ()  # all that `repeat` says, where that is more than `brief`
    replies: tuple[Reply, ...] = ()
    on_answer: Callable[[Given], None] | None = None
    rehearse: Callable[[Given], object] | None = None  # see `Menu`
    by_ear: Answers = Answers.NONE
    single_name: bool = False  # one name is wanted, however many words it has
    question: str = ""  # that replies are read beside, where that is not `brief`
    choices: tuple[str, ...] = ()
    couple: tuple[str, ...] = ()  # the two whom the question is about
    likely: tuple[str, ...] = ()
    players: tuple[str, ...] = ()  # who may reply, or empty for anybody
    fields: Mapping[str, object] = field(default_factory=dict)
    on_silence: Action | None = None
    silence: float = 0.0
    on_time_up: Action | None = None
    secret: bool = False
    exclusive: bool = False  # only `replies` are heeded
    nudge: bool = True
    subject: object = None  # the same for every prompt about one question
    aside_from: "Prompt | None" = None  # what `repeat` goes back to
    lapsed_from: "Prompt | None" = None  # this is that one, but for a late yes, until somebody speaks

    @property
    def main(self) -> "Prompt":
        return self.aside_from or self.lapsed_from or self


def ruling(who: str, question: str, help: str, settle: Callable[[bool], object]) -> Prompt:
    replies = (
        Reply(commands.COUNTS, partial(settle, True), "Yes"),
        Reply(commands.DOES_NOT_COUNT, partial(settle, False), "No"),
    )
    return Prompt("ruling", who, question, help, replies=replies, question="Does that count?")


def yes_or_no(kind: str, who: str | None, question: str, help: str, yes: Action, no: Action) -> Prompt:
    return Prompt(kind, who, question, help, replies=(Reply(commands.YES, yes, "Yes"), Reply(commands.NO, no, "No")))
