"""Two things said in one breath are both done."""

import pytest

from tests.dialogue.test_lobby import TEAMS, after
from tests.table import WRONG, quiz, trivia
from voicehost.core.setup import Length, Side
from voicehost.judge.judge import Judge


def obeyed(game):
    return [event.get("command") for event in game.news if event["event"] == "heard"]


@pytest.mark.parametrize(
    ("line", "lean"),
    [("long game and adult cards", True), ("make it a long one please, and give us the rude cards", False)],
)
def test_two_options_are_both_set_and_the_host_asks_once(home, line, lean):
    evening = after(home, *TEAMS, line, judge=Judge(lean=lean))
    assert (evening.host.evening.setup.length, evening.host.evening.setup.adult) == (Length.LONG, True)
    assert evening.said.count("Shall we start?") == 1


@pytest.mark.parametrize("line", ["timer on, yes", "yes, and timer on"])
def test_an_option_is_set_before_the_start_whichever_was_said_first(home, line):
    evening = after(home, *TEAMS, line)
    assert evening.said == "Timer on: 30 seconds an answer. Would you like to hear how to play?"


@pytest.mark.parametrize(
    ("line", "lean"), [("Al and Bo, that's all", True), ("it's Al and Bo and that's our lot", False)]
)
def test_names_may_end_with_done(home, line, lean):
    evening = after(home, "quiz", line, judge=Judge(lean=lean))
    assert (evening.host.evening.sides, "Shall we start?" in evening.said) == ((Side.of(["Al"]), Side.of(["Bo"])), True)


def test_a_game_and_its_players_come_together(home):
    evening = after(home, "we'll do the quiz and it's Ruth and Sam playing", judge=Judge())
    assert evening.host.evening.players == ("Ruth", "Sam")


def test_an_answer_is_judged_and_then_the_request_is_met():
    game = quiz(lean=False)
    game.say(f"{game.answer} and can you tell us the scores")
    assert (game.verdicts, obeyed(game)) == ([("Ann", "right")], [None, "score"])


def test_the_second_thing_never_answers_a_question_that_has_not_been_heard():
    game = trivia()
    game.say("quit and yes")
    assert game.asking == ("confirm", None)
    game.say("no", WRONG)
    assert game.say("pass, pass").endswith("Do you want to pass?")
    assert len(game.verdicts) == 2


@pytest.mark.parametrize("line", ["pass the salt", "salt and pepper", "rinse and repeat"])
def test_one_thing_is_not_cut_in_two(line):
    game = quiz()
    game.say(line)
    assert [event["text"] for event in game.news if event["event"] == "heard"] == [line]


def test_a_question_is_not_read_twice_for_two_requests():
    game = quiz()
    assert game.say("slower and repeat").count(game.wait["question"]) == 1


@pytest.mark.parametrize("opening", ["yeah", "yep"])
def test_a_yes_that_runs_on_into_a_setting_does_both_once_with_no_model(home, opening):
    said = after(home, *TEAMS).say(f"{opening} let's have a long game")
    assert (said.count("A long game."), said.count("how to play")) == (1, 1)
