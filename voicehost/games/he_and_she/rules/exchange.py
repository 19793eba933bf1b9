"""One question of He & She, from the secret to the verdict, however many couples play."""

from dataclasses import dataclass, replace
from typing import Self

from voicehost.engine.happenings import Judged
from voicehost.engine.moves import Answer, Deal, Move, Ruling, Swap
from voicehost.engine.needs import Asked, NeedRuling
from voicehost.engine.rules import IllegalMove, Refusal, require
from voicehost.games.he_and_she.rules.moves import Guess, NeedGuess, NeedReveal, NeedSecret, Secret
from voicehost.games.he_and_she.terms import Category


@dataclass(frozen=True)
class Exchange:
    turn: int
    category: Category
    guesser: str
    partner: str
    need: NeedSecret | NeedGuess | NeedReveal | NeedRuling

    @classmethod
    def dealt(cls, deal: Deal, guesser: str, partner: str) -> Self:
        asked = Asked((deal.draw, 0), deal.card.questions[0])
        return cls(deal.turn, Category(deal.pile), guesser, partner, NeedSecret(asked))

    def apply(self, move: Move) -> tuple[Self, Judged | None]:
        need, asked = self.need, self.need.asked
        require(getattr(move, "ref", None) == asked.ref)
        match move, need:
            case Swap(), _:
                require(not move.skipped or isinstance(need, NeedSecret), Refusal.ALREADY_ANSWERED)
                return replace(self, need=NeedSecret(Asked((move.draw, 0), move.question))), None
            case Secret(), NeedSecret():
                return replace(self, need=NeedGuess(asked, move.text)), None
            case Guess(), NeedGuess():
                return replace(self, need=NeedReveal(asked, move.text)), None
            case Answer(), NeedGuess() | NeedReveal() if move.by == self.guesser:
                return replace(self, need=NeedRuling(asked, move, self.partner)), self._judged(move, move.right)
            case Ruling(), NeedRuling():
                return self, self._judged(need.answer, move.right)
        raise IllegalMove

    def _judged(self, answer: Answer, right: bool | None) -> Judged:
        return Judged((self.turn, 0), answer.ref, self.guesser, self.guesser, right, answer.heard)
