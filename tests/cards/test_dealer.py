from dataclasses import replace

from tests.table import trivia_cards
from voicehost.cards.dealer import Dealer, Supply, fingerprint, shuffled


def deal(cards, piles):
    drawn, dealt = [], []
    for pile in piles:
        card, supply = Dealer(cards, drawn, 4).card(pile)
        drawn += card.questions
        dealt.append((card, supply))
    return dealt


def test_the_shuffle_depends_on_the_seed_alone():
    cards = trivia_cards()
    assert shuffled(cards, 1, []) == shuffled(cards, 1, []) != shuffled(cards, 2, [])


def test_cards_not_yet_heard_come_first_and_then_the_longest_ago():
    cards = trivia_cards(10)
    heard = [fingerprint(cards[n].questions[2]) for n in (7, 3)]
    assert shuffled(cards, 1, heard)[-2:] == (cards[7], cards[3])


def test_a_card_comes_round_again_only_when_the_decks_in_play_have_run_out():
    cards = trivia_cards(4)
    dealt = deal(cards, ["blue"] * 5)
    assert [card.name for card, _ in dealt] == ["card 0", "card 2", "card 1", "card 3", "card 0"]
    assert [supply for _, supply in dealt] == [Supply.FRESH] * 2 + [Supply.BORROWED] * 2 + [Supply.RECYCLED]


def test_a_short_card_is_filled_so_that_none_of_its_questions_is_lost():
    whole, short = trivia_cards(2)
    short = replace(short, questions=short.questions[:1])
    _, (card, _) = deal((whole, short), ["blue", "pink"])
    assert card.questions[0] == short.questions[0]
    assert len(set(card.questions)) == 4


def test_even_a_deck_of_one_question_can_be_dealt():
    (card,) = trivia_cards(1)
    cards = (replace(card, questions=card.questions[:1]),)
    assert [len(card.questions) for card, _ in deal(cards, ["pink"] * 3)] == [4, 4, 4]


def test_a_spare_question_is_fresh_as_hard_and_from_a_pot_luck_card():
    first, _, themed, _, plain = trivia_cards(5)
    themed = replace(themed, questions=tuple(replace(question, theme="Doors") for question in themed.questions))
    spare = Dealer((first, themed, plain), first.questions, 4).spare("blue", 2, instead_of=first.questions[2])
    assert spare == (plain.questions[2], Supply.FRESH)
