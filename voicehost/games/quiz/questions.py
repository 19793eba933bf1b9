"""Trivia cards as single questions, each with a level, and how many rounds they will last."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

from voicehost.cards.dealer import Dealer, Supply
from voicehost.cards.library import ALL_FOR_CHILDREN, Loaded
from voicehost.cards.shelf import BUILT_IN
from voicehost.cards.topics import Taste
from voicehost.core.cards import Card, Level
from voicehost.core.errors import HostError
from voicehost.core.setup import Length, Ordering, Setup
from voicehost.engine.record import GameRecord
from voicehost.english.wording import counted
from voicehost.games.quiz.rules import NAME, Quiz, levels_of

ROUNDS = {Length.SHORT: 5, Length.NORMAL: 10, Length.LONG: 15}
LONGEST_PLAYED_THROUGH = 60  # questions
EASY_ON_A_CARD = 2
ALL_ADULT = "Every question in this deck is rated adult, so none suits a child. Choose another deck."


def as_dealt(setup: Setup, cards: tuple[Card, ...]) -> Loaded:
    if setup.practice:  # each card holds one player's misses, and a question's is named after their seat
        misses = ((seat, q) for seat, card in enumerate(cards) for q in card.questions[: ROUNDS[setup.length]])
        return Loaded(tuple(Card(NAME, Level.EASY, str(seat), (question,)) for seat, question in misses), ())
    if setup.about and not _is_own_deck(setup):
        raise HostError(
            f"A quiz about {setup.about} needs a deck of their answers, and no built-in cards. "
            f"Say: interview {setup.about}. Or write them in a spreadsheet, and give it with --deck."
        )
    singles = {
        question: Card(
            NAME, question.level or (Level.EASY if at < EASY_ON_A_CARD else Level.HARD), card.name, (question,)
        )
        for card in cards
        for at, question in enumerate(card.questions)
    }
    dealt = _within_the_childrens_share(setup, tuple(singles.values()))
    rounds, usable = rounds_for(setup, dealt), _usable(setup, dealt)
    if not usable:
        raise HostError(ALL_FOR_CHILDREN)
    if not rounds:
        players = counted(len(setup.sides), "player")
        raise HostError(
            f"This deck has too few questions for {players} to have one each. "
            "Add more, or add the built-in cards, or play in teams."
        )
    is_cut_short = rounds < ROUNDS[setup.length] and not is_played_through(setup, dealt)
    note = f"This deck lasts only {counted(rounds, 'round')}. For more, add questions, or add the built-in cards."
    return Loaded(dealt, (note,) * is_cut_short)


def opening_of(record: GameRecord) -> Quiz:
    setup, cards = record.setup, record.cards
    if not setup.practice:
        return Quiz.opening(setup, rounds_for(setup, cards))
    quotas = Counter(setup.sides[int(card.name)].name for card in cards)
    return replace(Quiz.opening(setup, max(quotas.values())), quotas=dict(quotas))


def rounds_for(setup: Setup, cards: Sequence[Card]) -> int:
    grown_ups = sum(level is not Level.CHILD for level in levels_of(setup).values())

    def lasting(cards: Sequence[Card]) -> int:
        most = _usable(setup, cards) // len(setup.sides)
        return min(most, sum(card.pile != Level.CHILD for card in cards) // grown_ups) if grown_ups else most

    taste = Taste.of(setup.topics)
    most = lasting([card for card in cards if not taste.avoids(card.questions[0])]) or lasting(cards)
    return most if is_played_through(setup, cards) else min(most, ROUNDS[setup.length])


def is_in_order(setup: Setup, cards: Sequence[Card]) -> bool:
    return setup.order is Ordering.WRITTEN if setup.order else is_played_through(setup, cards)


def left_over(dealer: Dealer, levels: Collection[Level], taste: Taste) -> list[Card]:
    """Those that may be put to all these players at once."""
    cards = undrawn(dealer, [Level.CHILD if Level.CHILD in levels else Level.ANY])
    return [card for card in cards if not taste.avoids(card.questions[0])]


def undrawn(dealer: Dealer, levels: Collection[Level]) -> list[Card]:
    """Those that players at some of these levels may be asked."""
    drawn = set(dealer.drawn)
    return [c for c in dealer.cards if c.questions[0] not in drawn and any(_suits(c, level) for level in {*levels})]


def draw(
    dealer: Dealer, level: Level, taste: Taste, round_number: int, children_to_come: int, *, in_order: bool
) -> tuple[Card, Supply]:
    """Mixed questions are easy and hard in alternate rounds, so that everybody gets as many of each."""
    wanted = level or (Level.EASY if round_number % 2 else Level.HARD)
    order = (wanted, Level.EASY, Level.HARD)

    def unfitness(card: Card) -> tuple[int, ...]:
        """A topic counts for more than a level, but for a child's."""
        question, is_too_old = card.questions[0], level is Level.CHILD and card.pile != level
        # In order, only a level that was both asked for and written down takes a question out of its turn.
        is_other_level = bool(level) and question.level not in (level, Level.ANY)
        mismatch = is_other_level if in_order else order.index(Level(card.pile))
        return taste.avoids(question), is_too_old, taste.misfit(question), mismatch

    if fresh := undrawn(dealer, [level]):
        if level is not Level.CHILD and len(undrawn(dealer, [Level.CHILD])) <= children_to_come:
            fresh = [card for card in fresh if not _suits(card, Level.CHILD)] or fresh
        card = min(fresh, key=unfitness)
        is_borrowed = level and card.pile != level and not (taste.wanted or in_order)
        return card, Supply.BORROWED if is_borrowed else Supply.FRESH
    when = {question: number for number, question in enumerate(dealer.drawn)}
    allowed = (card for card in dealer.cards if level is not Level.CHILD or _suits(card, level))
    return min(allowed, key=lambda card: when.get(card.questions[0], -1)), Supply.RECYCLED


def _suits(card: Card, level: Level) -> bool:
    if level is Level.CHILD:
        return not card.questions[0].adult
    return card.pile != Level.CHILD


def _within_the_childrens_share(setup: Setup, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """With no more adult questions than the grown-ups can be asked while the children still have others."""
    children = sum(level is Level.CHILD for level in levels_of(setup).values())
    adult = [card for card in cards if card.questions[0].adult]
    if not (children and adult):
        return cards
    if len(adult) == len(cards):
        raise HostError(ALL_ADULT)
    rounds = (len(cards) - len(adult)) // children
    spare = set(adult[rounds * (len(setup.sides) - children) :])
    return tuple(card for card in cards if card not in spare)


def _usable(setup: Setup, cards: Sequence[Card]) -> int:
    has_a_child = Level.CHILD in levels_of(setup).values()
    return sum(has_a_child or card.pile != Level.CHILD for card in cards)


def _is_own_deck(setup: Setup) -> bool:
    return bool(setup.decks) and BUILT_IN not in setup.decks


def is_played_through(setup: Setup, cards: Sequence[Card]) -> bool:
    return _is_own_deck(setup) and not setup.length_asked and len(cards) <= LONGEST_PLAYED_THROUGH
