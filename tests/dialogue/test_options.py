"""Questions with options, and notes."""

import re

import pytest

from tests.dialogue.test_answers import starting_with
from tests.dialogue.test_lobby import TEAMS
from tests.games.test_quiz import OWN, deck
from tests.table import WRONG, Evening, quiz, trivia_setup
from voicehost.core.cards import Question

MOO = Question("What moos?", "Cow", choices=("Hen", "Pig", "Owl"))


def letter_of(option, said):
    return re.findall(rf"([A-D]): {option}\.", said)[-1]


@pytest.mark.parametrize("lean", [True, False])
@pytest.mark.parametrize("way", ["{letter}", "I think it's {letter}", "option {letter}", "the {place} one", "{option}"])
@pytest.mark.parametrize(("option", "verdict"), [("Cow", "right"), ("Pig", "wrong")])
def test_an_option_is_picked_by_its_words_letter_or_place(way, option, verdict, lean):
    game = starting_with(MOO, lean=lean)
    letter = letter_of(option, game.said)
    place = dict(zip("ABCD", ("first", "second", "third", "last"), strict=True))[letter]
    game.say(way.format(letter=letter, place=place, option=option))
    assert game.verdicts == [("Guys", verdict)]


def test_the_order_is_seeded_and_the_same_each_time_it_is_read():
    games = [quiz(1, deck(MOO), seed=seed, **OWN) for seed in range(8)]
    firsts = [letter_of("Cow", game.said) for game in games]
    assert len(set(firsts)) > 2
    assert [letter_of("Cow", game.say("what were the options")) for game in games] == firsts


def test_which_of_these_is_asked_with_the_cards_wrong_answers():
    assert "Trout." in starting_with(Question("Which of these is no fish?", "Whale", wrong=("Trout", "Cod"))).said
    assert "Trout" not in starting_with(Question("What is the largest animal?", "Whale", wrong=("Trout",))).said


def test_all_of_the_above_stays_last():
    assert (
        "C: All of the above."
        in starting_with(Question("What flies?", "All of the above", choices=("Bat", "Owl"))).said
    )


def test_a_hint_leaves_two_options_and_true_or_false_has_none():
    game = quiz(1, deck(MOO, Question("True or false: cows fly.", "False")), **OWN)
    hint = game.say("hint")
    assert (" B: " in hint, " C: " in hint) == (True, False)
    game.say(letter_of("Cow", hint))
    assert "no hint" in game.say("hint")
    game.say("no")
    assert game.place == {"Ann": 3}


def test_a_note_waits_until_nobody_may_answer():
    game = starting_with(Question("What moos?", "Cow", note="A cow has four stomachs."))
    assert "stomachs" not in game.say(WRONG)
    assert game.say("cow").count("stomachs") == 1


def test_a_table_is_offered_a_deck_without_its_spoilt_rows(home, tmp_path):
    path = tmp_path / "deck.csv"
    path.write_text("question,answer\nWho?,\n" + "".join(f"What is in box {n}?,{n + 50}\n" for n in range(8)))
    evening = Evening.greeted(home, defaults=trivia_setup(sides=(), decks=(str(path),)))
    assert "1 row that I can't read" in evening.say(*TEAMS, "yes", "no")
    evening.say("yes")
    assert evening.asking[0] == "answer"
