"""What goes into the judge, and what comes out."""

from dataclasses import dataclass, replace
from enum import StrEnum

from voicehost.core.readings import Given
from voicehost.english.written_answers import as_meant


@dataclass(frozen=True)
class CardKey:
    """What a card accepts. `answers[0]` is the card's own answer."""

    question: str
    answers: tuple[str, ...]
    vague: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    sounds_like: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()  # all that were offered, in that order

    def as_meant(self) -> "CardKey":
        """With "b) Lift or elevator - it goes up" as two answers."""
        meant = [as_meant(answer, self.question) for answer in self.answers]
        answers = tuple(dict.fromkeys(answer for each in meant for answer in each.accepted))
        others = (
            choice for choice in self.choices if choice.casefold() not in map(str.casefold, (*self.answers, *answers))
        )
        wrong = (*self.wrong, *others, *(wrong for each in meant for wrong in each.refused))
        return replace(self, answers=answers, wrong=tuple(dict.fromkeys(wrong)))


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
    is_exact: bool = False  # by a rule that no model may overrule
