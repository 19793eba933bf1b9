"""The rules of the quiz."""

from dataclasses import replace

import pytest

from tests.table import WRONG, Evening, quiz, quiz_setup, trivia_cards, trivia_setup
from voicehost.core.cards import Card, Level, Question
from voicehost.core.errors import HostError
from voicehost.core.setup import Length

OWN = {"decks": ("mine.csv",), "length": Length.NORMAL}


def deck(*questions):
    return tuple(Card("his-and-hers", "blue", "mine", (question,)) for question in questions)


def lockers(count, **fields):
    return deck(*(Question(f"What is inside box {n}?", str(700 + n), **fields) for n in range(count)))


def questions_of(game, player=None):
    return [e["question"] for e in game.events if e["event"] == "question" and player in (None, e["who"])]


def play_out(game):
    while game.asking[0] != "end":
        game.right()
    return game


def place_on_its_card(question):
    return int(question.split()[-1].rstrip("?")) % 4


def test_players_take_one_question_each_in_order_with_no_steals():
    game = quiz()
    answer = game.answer
    assert answer in game.say(WRONG)
    game.right()
    game.say("pass")
    assert game.verdicts == [("Ann", "wrong"), ("Bob", "right"), ("Max", "wrong")]
    assert (game.asking, game.place) == (("answer", "Ann"), {"Ann": 0, "Bob": 2, "Max": 0})


@pytest.mark.parametrize(("length", "rounds"), [(Length.SHORT, 5), (Length.NORMAL, 10), (Length.LONG, 15)])
def test_the_length_is_in_rounds_and_no_question_comes_twice(length, rounds):
    asked = questions_of(play_out(quiz(length=length)))
    assert len(asked) == len(set(asked)) == 3 * rounds


@pytest.mark.parametrize(
    ("size", "options", "asked"), [(47, {}, 47), (60, {}, 60), (61, {}, 30), (47, {"length_asked": True}, 30)]
)
def test_a_small_deck_of_the_tables_own_is_played_to_its_end(size, options, asked):
    assert len(set(questions_of(play_out(quiz(cards=lockers(size), **OWN, **options))))) == asked


def test_a_deck_too_small_for_the_length_says_so_and_one_too_small_for_a_round_is_refused():
    game = quiz(cards=lockers(7), length_asked=True, **OWN)
    assert "only 2 rounds" in game.said
    with pytest.raises(HostError, match=r"too few questions for 3 players.*built-in"):
        quiz(cards=lockers(2), **OWN)


def test_a_skip_never_costs_a_later_round_its_question():
    game = quiz(cards=lockers(7), **OWN)
    assert "no question to spare" in game.say("skip", "skip")
    asked = questions_of(play_out(game))
    assert len(asked) == len(set(asked)) == 7


def test_the_most_points_wins_and_a_tie_is_shared():
    game = quiz(cards=lockers(3), **OWN)
    game.right()
    game.say(WRONG)
    assert "Ann and Max share the win" in game.right()
    game.say("that was wrong")
    assert (game.wait["winners"], game.wait["roses"]) == (["Ann"], {})


def test_a_hint_halves_the_points_and_undo_does_not_unsay_it():
    game = quiz()
    game.say("hint", "hint")
    game.right()
    game.say("undo")
    game.right()
    assert game.place["Ann"] == 1
    game.right()
    assert game.place["Bob"] == 2


@pytest.mark.parametrize(
    ("answer", "hint"),
    [
        ("The Nile", "letter N, and has 4 letters."),
        ("New York", "letter N, and has 7 letters, in 2 words."),
        ("1066", "4 digits, and the first is 1."),
        ("7", "letter S, and has 5 letters."),
        ("K", "just one letter"),
    ],
)
def test_without_wrong_answers_a_hint_is_the_first_letter_and_the_length(answer, hint):
    assert hint in quiz(1, deck(Question("What is it?", answer)), **OWN).say("hint")


@pytest.mark.parametrize("seed", range(4))
def test_a_hints_choices_may_be_picked_by_position(seed):
    game = quiz(1, deck(Question("Where is it?", "Peru", wrong=("Chile", "Cuba"))), seed=seed, **OWN)
    hint = game.say("hint")
    place = sorted(("Peru", "Chile", "Cuba"), key=hint.index).index("Peru")
    game.say(f"the {('first', 'second', 'last')[place]} one")
    assert game.place == {"Ann": 1}


def test_a_cards_first_two_questions_are_easy_and_its_last_two_hard():
    game = play_out(quiz(levels=(("Ann", Level.EASY), ("Bob", Level.HARD))))
    places = [set(map(place_on_its_card, questions_of(game, player))) for player in game.place]
    assert (places[0] <= {0, 1}, places[1] <= {2, 3}) == (True, True)
    assert (bool(places[2] & {0, 1}), bool(places[2] & {2, 3})) == (True, True)


@pytest.mark.parametrize("words", ["children's questions for Lily", "Lily is seven", "Lily is 7 years old"])
def test_childrens_questions_go_only_to_a_player_who_asks(words):
    game = quiz(4, (*lockers(30, level=Level.CHILD), *trivia_cards()))
    game.right(3)
    game.say(words)
    assert "box" in game.wait["question"]
    play_out(game)
    assert [question for question in questions_of(game) if "box" in question] == questions_of(game, "Lily")[1:]


@pytest.mark.parametrize("level", [Level.ANY, Level.CHILD])
def test_his_and_hers_deals_childrens_cards_only_on_request(home, level):
    record = Evening(home).box.open_game(replace(trivia_setup(), level=level)).record
    assert {question.level for card in record.cards for question in card.questions} == {level}


def test_a_question_keeps_its_theme_and_description():
    said = quiz(1, deck(Question("What is it?", "Oak", theme="trees", description="A leaf.")), **OWN).said
    assert "A leaf. The theme is: trees. What is it?" in said


def test_no_marker_is_needed_unless_it_is_asked_for():
    for marker_asked, verdicts in ((False, [("Ann", "right")]), (True, [])):
        game = quiz(spoken=True, marker_asked=marker_asked)
        game.speak(game.answer)
        assert game.verdicts == verdicts


def test_when_the_judge_is_unsure_the_next_player_decides():
    game = quiz(2, deck(*[Question(f"Who wrote book {n}?", "Anne Bronte", vague=("Bronte",)) for n in (1, 2)]), **OWN)
    assert "more" in game.say("Bronte")
    assert "Anne Bronte" in game.say("Bronte")
    assert game.asking == ("ruling", "Bob")
    game.say("yes")
    assert game.place["Ann"] == 2


def test_somebodys_own_answers_are_judged_as_a_partners_and_always_read_out():
    cards = deck(Question("Where does he nap?", "the sofa"), Question("Who is tidier?", "me"))
    game = quiz(1, cards, about="Dave", **OWN)
    assert "Dave said: the sofa" in game.say("the couch")
    assert "Dave said: me" in game.say("me")
    assert game.verdicts == [("Ann", "right"), ("Ann", "wrong")]


def test_a_quiz_about_somebody_needs_their_deck():
    with pytest.raises(HostError, match="--deck"):
        quiz(about="Dave")


def test_a_player_may_leave_but_not_the_last():
    game = quiz(2)
    game.say("Ann is leaving", "yes")
    assert "only one playing" in game.say("Bob is leaving")
    assert (game.asking, list(play_out(game).place)) == (("answer", "Bob"), ["Bob"])


def test_somebody_alone_is_told_their_best_so_far(home):
    def result(right):
        game = Evening.opened(home, quiz_setup(1))
        game.right(right)
        return game.say(*["pass"] * (5 - right))

    assert "6 out of 10. That's your best so far" in result(3)
    assert "Your best so far is 6" in result(1)
    assert "That's your best so far! It was 6" in result(4)


def test_a_best_score_that_was_undone_is_gone_after_a_restart(home):
    game = Evening.opened(home, quiz_setup(1))
    game.right(5)
    game.say("undo")
    assert "8 out of 10. That's your best so far, and the score to beat" in Evening.opened(home).say("pass")


def test_a_quiz_resumes_with_its_hint_and_levels(home):
    game = Evening.opened(home, quiz_setup())
    game.right()
    game.say("Max is six", "hint")
    resumed = Evening.opened(home)
    assert (resumed.match.state, resumed.wait["hinted"]) == (game.match.state, True)


def test_nought_is_nobodys_best(home):
    assert "best" not in Evening.opened(home, quiz_setup(1)).say(*["pass"] * 5)
