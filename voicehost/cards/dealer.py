"""Shuffle once, then deal: unheard cards first, and no question twice until every one has been drawn."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import filterfalse
from random import Random

from voicehost.core.cards import Card, Question


class Supply(Enum):
    FRESH = auto()
    BORROWED = auto()  # its own pile has run out
    RECYCLED = auto()  # every pile has


def fingerprint(question: Question) -> str:
    """How the card history knows a question, whichever file or card it is on."""
    return hashlib.sha256(f"{question.text}\n{question.answer}".casefold().encode()).hexdigest()[:12]


def shuffled(cards: Iterable[Card], seed: int, heard: Sequence[str]) -> tuple[Card, ...]:
    """Cards never heard, in a seeded order, then the rest with the longest ago first."""
    order = list(cards)
    Random(f"cards {seed}").shuffle(order)
    when = {question: number for number, question in enumerate(heard)}
    return tuple(sorted(order, key=lambda card: max(when.get(fingerprint(q), -1) for q in card.questions)))


def in_order(cards: Iterable[Card], written: Sequence[Question]) -> tuple[Card, ...]:
    places = {question: number for number, question in reversed(list(enumerate(written)))}
    return tuple(sorted(cards, key=lambda card: places[card.questions[0]]))


def family_cards(cards: Iterable[Card]) -> list[Card]:
    return without(cards, lambda question: question.adult)


def without(cards: Iterable[Card], is_unwanted: Callable[[Question], bool]) -> list[Card]:
    kept = []
    for card in cards:
        questions = tuple(filterfalse(is_unwanted, card.questions))
        if questions:
            kept.append(card if len(questions) == len(card.questions) else replace(card, questions=questions))
    return kept


@dataclass(frozen=True)
class Dealer:
    """Deals from cards in their shuffled order, given the questions drawn so far in this game."""

    cards: Sequence[Card]
    drawn: Sequence[Question]
    card_size: int

    def card(self, pile: str) -> tuple[Card, Supply]:
        when, size = self._when_drawn(), self.card_size
        cards = self._own_pile_first(pile)
        for card in cards:
            if len(card.questions) == size and not any(question in when for question in card.questions):
                return card, Supply.FRESH if card.pile == pile else Supply.BORROWED
        questions = dict.fromkeys(question for card in cards for question in card.questions)
        stalest = sorted(questions, key=lambda question: when.get(question, -1))
        if stalest[0] not in when:
            # Short cards, and cards that a skip broke into, leave loose questions.
            loose = _filled((), stalest, size)
            supply = Supply.RECYCLED if any(question in when for question in loose) else Supply.FRESH
            return replace(cards[0], name="loose questions", questions=loose), supply
        own = [card for card in cards if card.pile == pile] or cards
        oldest = min(own, key=lambda card: max(when[question] for question in card.questions))
        return replace(oldest, questions=_filled(oldest.questions, stalest, size)), Supply.RECYCLED

    def spare(self, pile: str, position: int, instead_of: Question) -> tuple[Question, Supply]:
        """One question, as hard as the one that it replaces, and from a Pot Luck card where there is one."""
        when = self._when_drawn()

        def fitness(place: tuple[Card, int]) -> tuple[int, ...]:
            card, number = place
            question = card.questions[number]
            return (
                question == instead_of,
                when.get(question, -1),
                card.pile != pile,
                bool(question.theme or question.description),
                number != position,
            )

        card, number = min(((card, n) for card in self.cards for n in range(len(card.questions))), key=fitness)
        question = card.questions[number]
        return question, Supply.RECYCLED if question in when else Supply.FRESH if card.pile == pile else Supply.BORROWED

    def keeping_to(self, suits: Callable[[Question], bool]) -> "Dealer":
        """With only the cards that suit throughout, until those have all been drawn from."""
        cards, drawn = [card for card in self.cards if all(map(suits, card.questions))], set(self.drawn)
        is_any_left = any(len(c.questions) == self.card_size and drawn.isdisjoint(c.questions) for c in cards)
        return replace(self, cards=cards) if is_any_left else self

    def _when_drawn(self) -> dict[Question, int]:
        return {question: number for number, question in enumerate(self.drawn)}

    def _own_pile_first(self, pile: str) -> list[Card]:
        return sorted(self.cards, key=lambda card: card.pile != pile)


def _filled(questions: tuple[Question, ...], spares: list[Question], size: int) -> tuple[Question, ...]:
    distinct = [*questions, *(spare for spare in spares[: 2 * size] if spare not in questions)]
    return tuple((distinct * size)[:size])
