"""Keeping He & She to one category, and dealing its adult cards first."""

from dataclasses import replace
from random import Random

import pytest

from tests.dialogue.test_lobby import after
from tests.table import Evening, couples, couples_cards, couples_setup
from voicehost.core.setup import Pace, Secrecy
from voicehost.judge.judge import Judge

RUDE = tuple(
    replace(card, questions=(replace(card.questions[0], adult=True),))
    for card in couples_cards(12, "What do you hide in locker {}?")
)
CARDS = (*couples_cards(), *RUDE)


def questions(game):
    return [event for event in game.events if event["event"] == "question"]


def play_out(game):
    chance = Random(1)
    while game.asking[0] != "end":
        game.say(game.any_line(chance))
    return game


@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize("count", [1, 2])
def test_only_love_is_all_that_is_asked_and_nobody_is_asked_to_choose(count, pace):
    game = play_out(couples(count, pace=pace, category="love"))
    assert {each["category"] for each in questions(game)} == {"love"}
    assert {int(each["question"].split()[-1][:-1]) % 4 for each in questions(game)} == {0}
    assert not [event for event in game.events if event.get("for") in ("square", "category")]


@pytest.mark.parametrize("count", [1, 2])
def test_it_can_be_asked_for_and_given_up_in_play_and_outlasts_undo_and_a_restart(home, count):
    game = Evening.opened(home, couples_setup(count))
    game.say("home")
    assert "from the next card" in game.say("only love")
    for _ in range(6):
        game.guess(match=False)
    game.say("undo")
    resumed = Evening.opened(home)
    assert (resumed.match.state, "It's all Love." in resumed.said) == (game.match.state, True)
    assert {each["category"] for each in questions(game)[1:]} == {"love"}
    resumed.say("all categories")
    assert len({each["category"] for each in questions(play_out(resumed))}) > 1


def test_spicy_deals_the_adult_cards_until_they_run_out_and_says_so_once():
    game = couples(1, CARDS, adult=True)
    game.say("spicy", "only love")
    asked = [each["question"] for each in questions(play_out(game))]
    assert ["hide" in question for question in asked] == [True] * 3 + [False] * 13
    assert str(game.events).count("the last of the adult cards in Love") == 1


def test_a_skip_keeps_it_spicy_and_less_spicy_ends_it():
    game = couples(1, CARDS, adult=True, adult_first=True)
    game.say("home", "skip", "less spicy", "skip")
    assert ["hide" in each["question"] for each in questions(game)] == [True, True, False]


@pytest.fixture
def mixed(tmp_path):
    rows = [f"{card.pile},{card.questions[0].text},{'adult' * (card in RUDE)}" for card in (*CARDS[:20], *RUDE)]
    (tmp_path / "mixed.csv").write_text("\n".join(["category,question,rating", *rows]))
    return couples_setup(1, decks=(str(tmp_path / "mixed.csv"),))


@pytest.mark.parametrize(("reply", "is_adult"), [("yes", True), ("no", False), ("score", False)])
def test_in_play_it_adds_adult_cards_that_the_set_up_left_out_only_after_a_yes(home, mixed, reply, is_adult):
    game = Evening.opened(home, mixed)
    assert "aren't in this game. Shall I add them?" in game.say("spicy")
    game.say(reply, "home")
    assert ("hide" in game.wait["question"]) == is_adult


def test_cards_added_in_play_are_announced_on_resuming_and_give_way_to_no_adult(home, mixed):
    Evening.opened(home, mixed).say("spicy", "yes", "home")
    assert "Adult cards are in." in Evening.opened(home).said
    family = Evening(home, flagged=frozenset({"adult"}))
    family.carry_out(family.host.begin(family.box.resume(family_only=True), resumed=True))
    assert "I'll leave them out" in family.say("make it spicy")
    assert not [each for each in questions(play_out(family)) if "hide" in each["question"]]


def test_family_cards_in_play_swaps_the_open_card_and_holds_for_a_rematch(home, mixed):
    game = Evening.opened(home, replace(mixed, adult=True, adult_first=True))
    game.say("home", "family cards")
    play_out(game).say("play again")
    assert ["hide" in each["question"] for each in questions(game)].count(True) == 1
    assert not game.match.setup.adult


def test_spicy_says_so_where_the_deck_has_no_adult_cards_and_family_cards_where_it_has_no_others(home, tmp_path):
    (tmp_path / "tame.csv").write_text("category,question\nlove,Where did we meet?\n")
    assert "no adult cards" in Evening.opened(home, couples_setup(1, decks=(str(tmp_path / "tame.csv"),))).say("spicy")
    assert "Every question in this deck is rated adult" in couples(1, RUDE, adult=True).say("family cards")


def test_spicy_is_still_a_secret_and_a_guess():
    game = couples(1, CARDS, adult=True, secrecy=Secrecy.WHISPER)
    game.say("home", "spicy", "spicy")
    assert (game.verdicts, game.match.setup.adult_first) == ([("Ann", "right")], False)


@pytest.mark.parametrize(("lean", "lines"), [(True, ("spicy", "only love")), (False, ("make it spicy and only love",))])
def test_both_are_set_up_by_voice_but_same_as_last_time_brings_back_only_the_category(home, lean, lines):
    evening = after(home, "he and she", "Ann and Bob", "done", *lines, "yes", judge=Judge(lean=lean))
    said = evening.say("no")
    assert "Adult cards are in. It's spicy, so the adult cards come first. It's all Love." in said
    assert evening.match.state.need.asked.question.adult
    setup = after(home, "no", "yes", "yes").match.setup
    assert (setup.adult, setup.adult_first, setup.category) == (False, False, "love")
