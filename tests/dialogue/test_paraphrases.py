"""Commands as people really put them."""

import pytest

from tests.dialogue.test_answers import starting_with
from tests.dialogue.test_lobby import after
from tests.games.test_his_and_hers import on_the_other_deck
from tests.table import WRONG, couples, trivia
from voicehost.core.cards import Question
from voicehost.core.setup import Secrecy


def obeyed(game):
    return [event["text"] for event in game.news if event["event"] == "heard"]


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("can you repeat that, please?", "repeat"),
        ("sorry, what?", "repeat"),
        ("what was the question again", "repeat"),
        ("what are the scores", "score"),
        ("can we skip this one", "skip"),
        ("go back", "undo"),
        ("let's take a break", "pause"),
        ("I want to quit", "quit"),
        ("we'd like to nominate Cy", "nominate Cy"),
        ("pass it to Di", "nominate Di"),
        ("Bo has to go", "Bo is leaving"),
        ("Tom wants to join", "add a player"),
        ("you're too fast", "slower"),
        ("no, that was right", "that was right"),
        ("that was actually wrong", "that was wrong"),
        ("we were right", "that was right"),
        ("that's not what I said", "that wasn't my answer"),
    ],
)
def test_a_typed_command_in_other_words_is_obeyed(line, command):
    game = on_the_other_deck()
    game.say(line)
    assert obeyed(game) == [command]


@pytest.mark.parametrize("talk", ["go back", "let's pass", "that's right", "can we skip", "stop", "sorry, what?"])
def test_conferring_is_not_mistaken_for_a_command(talk):
    game = trivia(spoken=True)
    game.say(WRONG)
    assert game.speak(talk) == ""


@pytest.mark.parametrize(
    ("talk", "command"), [("no, that was right", "that was right"), ("could you read it again", "repeat")]
)
def test_a_protest_or_a_request_is_heard_while_conferring(talk, command):
    game = trivia(spoken=True)
    game.say(WRONG)
    game.speak(talk)
    assert obeyed(game) == [command]


@pytest.mark.parametrize("talk", ["that's right", "could you open a window"])
def test_an_aside_is_no_answer_even_where_no_marker_is_needed(talk):
    game = trivia(spoken=True, quick_answers=True)
    assert game.speak(talk) == ""


def test_the_cards_answer_and_a_marked_answer_are_never_paraphrases():
    game = starting_with(Question("What does a red light tell you to do?", "Stop"))
    game.say("stop", "final answer, go back")
    assert game.verdicts == [("Guys", "right"), ("Guys", "wrong")]


def test_a_request_does_not_become_the_secret():
    game = couples(secrecy=Secrecy.WHISPER, spoken=True)
    game.say("row 1")
    game.speak("can you repeat that")
    assert game.asking == ("secret", "Bob")


@pytest.mark.parametrize(
    ("line", "verdict"), [("yes, that's right", "right"), ("close enough", "right"), ("wrong", "wrong")]
)
def test_the_partner_settles_a_guess_in_their_own_words(line, verdict):
    game = couples()
    game.say("row 1", "ready", "pizza", line)
    assert game.verdicts == [("Ann", verdict)]


def test_a_choice_may_come_in_a_sentence(home):
    evening = after(home, "we want to play he & she", "Ann", "Bob", "Kim", "Lee", "nobody else", "make it a short one")
    evening.say("yes", "no", "I'll take the past, please", "I've got one")
    assert (evening.asking, evening.wait["category"]) == (("guess", "Ann"), "past-and-future")
    assert (len(evening.place), evening.match.setup.length) == (4, "short")


def test_no_is_never_taken_for_yes():
    game = trivia()
    game.say("quit", "no, okay")
    assert game.asking[0] == "confirm"
