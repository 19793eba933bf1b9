"""What goes into the judge, and what comes out."""

from dataclasses import dataclass
from enum import StrEnum

from voicehost.core.readings import Given


@dataclass(frozen=True)
class CardKey:
    """What a card accepts. `answers[0]` is the card's own answer."""

    question: str
    answers: tuple[str, ...]
    vague: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    sounds_like: tuple[str, ...] = ()


@dataclass(frozen=True)
class PartnerKey:
    """The partner's answer, which a guess must match."""

    question: str
    secret: Given
    partner: str = ""
    guesser: str = ""
    choices: tuple[str, ...] = ()


class Call(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNSURE = "unsure"


class Doubt(StrEnum):
    """Why the judge is unsure, which decides what the host does next."""

    HEARING = "hearing"
    VAGUE = "vague"
    MEANING = "meaning"


@dataclass(frozen=True)
class Verdict:
    call: Call
    reason: str  # may name the card's answer, so a game shows it only once the question is over
    doubt: Doubt | None = None
    loose: bool = False  # right, but not in the card's own words
