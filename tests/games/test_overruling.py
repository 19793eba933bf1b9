"""Overruling and undo."""

from dataclasses import replace

from tests.games.test_he_and_she import board, turns
from tests.games.test_his_and_hers import both_in_the_zone, on_the_other_deck, track
from tests.table import WRONG, couples, trivia, trivia_cards
from voicehost.core.setup import Secrecy
from voicehost.games.his_and_hers.terms import Colour


def test_that_was_right_during_the_steal_scores_and_closes_it():
    game = trivia()
    game.say(WRONG, "that was right")
    assert (game.place, game.asking, game.wait["colour"]) == ({"Guys": 1, "Girls": 0}, ("answer", "Guys"), "green")


def test_a_steal_that_should_never_have_opened_is_taken_back():
    game = trivia()
    game.say(WRONG, game.answer, "that was right")
    assert game.place == {"Guys": 1, "Girls": 0}


def test_when_either_answer_could_be_meant_the_host_asks_whose():
    game = trivia()
    game.say(WRONG, WRONG, "that was right")
    assert game.asking[0] == "confirm"
    game.say("Girls")
    assert game.place == {"Guys": 0, "Girls": 1}


def test_asked_whose_the_table_may_drop_it():
    game = trivia()
    game.say(WRONG, WRONG, "that was right", "never mind")
    assert (game.place, game.wait["colour"]) == ({"Guys": 0, "Girls": 0}, "green")


def test_that_was_wrong_takes_the_move_back_and_opens_the_steal():
    game = trivia()
    question = game.wait["question"]
    game.say(game.answer, "that was wrong")
    assert (game.place["Guys"], game.asking, game.wait["question"]) == (0, ("answer", "Girls"), question)


def test_no_steal_opens_once_the_cards_answer_has_been_read_out():
    first, *others = trivia_cards()
    loose = replace(first.questions[0], answer="a football", also=("leather ball",))
    game = trivia((replace(first, questions=(loose, *first.questions[1:])), *others))
    assert "football" in game.say("leather ball")
    game.say("that was wrong")
    assert (game.place["Guys"], game.asking, game.wait["colour"]) == (0, ("answer", "Guys"), "green")


def test_an_answer_overruled_to_right_scores_even_after_the_answer_was_read_out():
    game = trivia()
    game.say(WRONG, "pass", "that was right", "Guys")
    assert game.place["Guys"] == 1


def test_an_overruled_nominee_moves_the_other_team():
    game = on_the_other_deck()
    game.say("nominate Cy", WRONG, "that was right")
    assert game.place == {"Guys": 1, "Girls": 1}
    game.say("that was wrong")
    assert game.place == {"Guys": 5, "Girls": 0}


def test_a_win_is_taken_back_and_undoing_that_restores_it():
    game = trivia(board=track())
    game.right(3)
    assert "goes on" in game.say("that was wrong")
    assert game.asking == ("answer", "Girls")
    game.say("undo")
    assert game.wait["winners"] == ["Guys"]


def test_an_overruling_can_win_the_game():
    game = both_in_the_zone()
    game.right()
    game.say(WRONG, "that was right")
    assert game.wait["winners"] == ["Girls"]


def test_the_one_before_reaches_back_one_more_question_and_keeps_what_followed():
    game = trivia(board=track(Colour.GREEN, Colour.BLUE, Colour.GREEN, Colour.PINK))
    game.nobody_knows()
    game.right()
    assert game.place["Guys"] == 1
    game.say("the one before was right", "Guys")
    assert (game.place["Guys"], game.wait["colour"]) == (3, "pink")


def test_a_steal_that_the_one_before_opens_is_played_and_then_the_game_catches_up():
    game = trivia()
    game.right(2)
    game.say("the one before was wrong")
    assert (game.asking, game.wait["colour"]) == (("answer", "Girls"), "blue")
    assert "Guys are 23 spaces from the Winning Zone" in game.say("pass")
    assert (game.asking, game.wait["colour"]) == (("answer", "Guys"), "pink")


def test_an_overruling_that_changes_the_oval_changes_the_unanswered_card():
    game = trivia(board=track(*Colour, *Colour, own=False))
    game.nobody_knows(7)
    game.say("pass", game.answer)
    assert game.wait["deck"] == "pink"
    game.say("that was wrong")
    assert (game.asking, game.wait["deck"]) == (("answer", "Guys"), "blue")


def test_a_verdict_that_already_stands_is_left_alone():
    game = trivia()
    assert "no verdict" in game.say("that was right")
    assert "already" in game.say(game.answer, "that was right")
    assert game.place["Guys"] == 1


def test_undo_asks_the_same_question_again():
    game = trivia()
    question = game.wait["question"]
    game.say(WRONG, "undo")
    assert (game.asking, game.wait["question"]) == (("answer", "Guys"), question)


def test_undo_asks_a_fresh_question_where_the_answer_has_been_read_out():
    game = trivia()
    question = game.wait["question"]
    game.say(WRONG, WRONG, "undo")
    assert (game.asking, game.wait["colour"]) == (("answer", "Girls"), "blue")
    assert game.wait["question"] != question
    game.say("undo")
    assert game.asking == ("answer", "Guys")
    assert game.wait["question"] != question


def test_undo_gives_back_a_nomination_and_a_skip():
    game = on_the_other_deck()
    before = game.wait
    game.say("skip", "nominate Cy", "undo", "undo")
    assert game.wait == {**before, "prompt": game.wait["prompt"]}
    assert "1 skip left" in game.say("skip")


def test_undoing_an_overruling_restores_the_game_as_it_was():
    game = trivia()
    game.say(WRONG, game.answer)
    before = game.match.state
    game.say("that was right", "undo")
    assert game.match.state == before


def test_that_wasnt_my_answer_takes_back_what_was_picked_up():
    game = couples(secrecy=Secrecy.WHISPER, spoken=True)
    game.say("row 1", "17", "94")
    game.keep_quiet()
    game.say("that wasn't my answer")
    assert (game.asking, game.place["Ann"]) == (("secret", "Bob"), (1, 1))


def test_a_miss_overruled_after_the_next_turn_began_gets_its_square_and_play_resumes():
    game = couples(board=board(0, 4, 4))
    game.say("row 1", "ready", "pass", "row 2", "row 3", "ready")
    waiting = game.wait["question"]
    game.say("that was right")
    assert (game.asking, game.wait["rows"]) == (("square", "Ann"), [1, 2])
    assert waiting in game.say("row 1")
    assert (game.asking, game.place["Ann"], game.place["Kim"]) == (("guess", "Kim"), (2, 1), (1, 3))


def test_an_overruled_match_gives_its_rose_back():
    game = couples(board=board(0, 1, 4))
    turns(game, True, False, False, False, True)
    assert "gives a rose back" in game.say("that was wrong")
    assert (game.wait["roses"]["Ann"], game.wait["column"]) == (0, 2)


def test_while_a_guess_is_open_the_one_before_is_the_last_verdict():
    game = couples(1)
    game.say("love", "ready", "pass", "love", "ready", "cat", "the one before was right")
    assert (game.place["Ann"], game.asking) == ((1, 1), ("reveal", "Ann"))


def test_undo_walks_back_through_a_square_a_verdict_and_a_category():
    game = couples(1)
    game.say("love")
    question = game.wait["question"]
    game.say("ready", "cat", "cat", "undo")
    assert (game.asking, game.place["Ann"]) == (("secret", "Bob"), (0, 0))
    assert game.wait["question"] != question
    game.say("undo")
    assert game.asking == ("category", "Ann")
    assert "nothing to undo" in game.say("undo")


def test_a_question_whose_confirmed_answer_an_overruling_voids_is_not_asked_again():
    game = both_in_the_zone()
    game.nobody_knows(2)
    game.say("pass", game.answer)
    orange = game.wait["question"]
    game.right()
    game.say("the one before was wrong")
    assert (game.asking, game.wait["colour"]) == (("answer", "Girls"), "orange")
    assert game.wait["question"] != orange
    game.say("undo")
    assert game.wait["winners"] == ["Guys"]
