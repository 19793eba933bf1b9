"""What a game waits for next."""

from dataclasses import dataclass

from voicehost.core.cards import Question
from voicehost.engine.moves import Answer, Ref


@dataclass(frozen=True)
class Asked:
    ref: Ref
    question: Question


class Need:
    """A game may add its own."""


@dataclass(frozen=True)
class NeedReply(Need):
    """A question is open."""

    asked: Asked


@dataclass(frozen=True)
class NeedCard(Need):
    turn: int
    pile: str


@dataclass(frozen=True)
class NeedRuling(Need):
    asked: Asked
    answer: Answer
    referee: str


@dataclass(frozen=True)
class Over(Need):
    winners: tuple[str, ...]
