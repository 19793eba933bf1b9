"""Making a deck by talking."""

import errno
import os

import pytest

from tests.cards.sheets import read_deck
from tests.dialogue.test_lobby import after
from tests.games.test_quiz import play_out, questions_of
from tests.program import Program, events_of, run
from tests.table import Evening, quiz_setup, trivia_setup
from voicehost.cards.shelf import installed_decks
from voicehost.core.inputs import Typed
from voicehost.core.setup import Length
from voicehost.english.questions import could_be_yes_or_no, names_its_choices
from voicehost.judge.judge import Judge


def kept(name="about jake"):
    deck = read_deck(installed_decks()[name])
    assert deck.problems == []
    return [row.question for row in deck.rows]


def answers(name="about jake"):
    return [question.answer for question in kept(name)]


def tell(evening, *replies):
    """As a page sends them, each to a question that has no choices and is no yes or no."""
    for reply in replies:
        open_question(evening)
        evening.take(Typed(reply, is_answer=True))
    return evening.said


def open_question(evening):
    while evening.menu.choices or could_be_yes_or_no(evening.wait["question"]):
        evening.say("skip")
    return evening


def test_ten_answers_are_said_back_and_become_a_deck_that_is_played_as_about_somebody(home):
    evening = after(home, "interview Jake")
    assert evening.asking == ("secret", "Jake")
    assert "You said: the sofa." in tell(evening, "the sofa")
    assert "I have 10 answers, in the deck: about Jake" in tell(evening, *map(str, range(11, 20)))
    evening.say("yes", "Ann and Bob", "done", "yes")
    said = evening.say("no")
    assert ("They're all about Jake" in said, f"I asked Jake: {kept()[0].text}" in said) == (True, True)
    assert "Jake said: the sofa" in evening.say("the couch")
    assert (evening.verdicts, len(play_out(evening).verdicts)) == ([("Ann", "right")], 10)


@pytest.mark.parametrize(
    "answer", ["tea or coffee", "01/02/2024", "=1+1", "a|b", "#N/A", "true", "B", 'the "big" one, I think', "<b>x</b>"]
)
def test_an_answer_is_kept_in_its_own_words(home, answer):
    tell(after(home, "interview Jake"), answer)
    assert [(question.answer, question.also) for question in kept()] == [(answer, ())]
    Evening.opened(home, quiz_setup(1, about="Jake", length=Length.NORMAL))
    assert Evening.opened(home).answer == answer


def test_a_choice_is_kept_with_the_others_but_an_answer_outside_them_without(home):
    evening = after(home, "interview Jake")
    for is_a_choice in (True, False):
        while names_its_choices(evening.menu.question, evening.menu.choices):
            evening.say("skip")
        choices = evening.menu.choices
        evening.take(Typed(choices[-1].upper() if is_a_choice else "zebra", is_answer=True))
        assert (kept()[-1].answer, kept()[-1].choices) == ((choices[-1], choices) if is_a_choice else ("zebra", ()))
    assert kept()[-1].say.endswith(f" or {choices[-1]}?")


def test_choices_that_the_question_names_are_not_read_twice(home):
    evening = after(home, "interview Jake")
    while not (evening.menu.choices and names_its_choices(evening.menu.question, evening.menu.choices)):
        evening.say("skip")
    assert evening.said.endswith(evening.wait["question"])


@pytest.mark.parametrize("line", ["scratch that", "no", "undo", "that was wrong", "that wasn't my answer"])
def test_an_answer_can_be_taken_back(home, line):
    evening = after(home, "interview Jake")
    tell(evening, "cats", "hats")
    question = kept()[1].text
    open_question(evening).say(line)
    assert (evening.wait["question"], answers()) == (question, ["cats"])
    evening.say("bats")
    assert answers() == ["cats", "bats"]


def test_or_corrected_in_one_go_even_the_last(home):
    evening = after(home, "interview Jake, two questions")
    tell(evening, "cats")
    evening.say("no, I said hats")
    tell(evening, "dogs")
    evening.say("change that to frogs")
    assert (answers(), evening.asking) == (["hats", "frogs"], ("confirm", None))


def test_a_yes_after_an_answer_is_said_back_is_no_answer(home):
    evening = after(home, "interview Jake")
    tell(evening, "cats")
    open_question(evening).say("yes", "that's right")
    assert answers() == ["cats"]


def test_skips_do_not_count_and_enough_ends_it(home):
    evening = after(home, "interview Jake", "skip", "pass", "I don't know", "3 questions")
    tell(evening, "cats", "hats")
    assert evening.say("score").startswith("That's 2 of 3.")
    assert "I have 2 answers" in evening.say("that's enough")
    assert "Which game" in evening.say("no")


def test_with_no_answers_there_is_no_deck(home):
    evening = after(home, "interview Jake")
    tell(evening, "cats")
    assert "there's no deck" in evening.say("undo", "that's enough")
    assert installed_decks() == {}


def test_a_power_cut_loses_nothing_and_a_second_interview_adds_to_the_first(home):
    with Program("interview", "Jake", "--text", "--seed", "1") as program:
        asked = [program.next()["question"], program.reply("final answer cats")["question"]]
        program.reply("final answer hats")
    assert [(question.text, question.answer) for question in kept()] == [*zip(asked, ("cats", "hats"), strict=True)]
    arguments = ("interview", "jake", "--questions", "1", "--text", "--json", "--seed", "1")
    events = events_of(run(*arguments, typed="final answer bats\n"))
    assert [event["for"] for event in events if event["event"] == "wait"] == ["secret", "confirm"]
    assert (answers(), len({question.text for question in kept()})) == (["cats", "hats", "bats"], 3)
    assert installed_decks()["about jake"].stat().st_mode & 0o077 == 0


def test_a_full_disk_is_said_once_and_the_answers_are_written_when_there_is_room(home, monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    evening = after(home, "interview Jake", "2 questions")
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", refuse)
        assert "No space left" in tell(evening, "cats")
        assert tell(evening, "hats").endswith("Shall I try again? If not, they are lost.")
    evening.say("yes")
    assert answers() == ["cats", "hats"]


def test_adult_cards_come_only_on_request_and_stay_rated_adult(home):
    evening = after(home, "interview Jake", "40 questions")
    tell(evening, *["cats"] * 30)
    evening.say("make it spicy")
    tell(evening, "hats")
    assert [question.adult for question in kept()] == [False] * 30 + [True]
    game = Evening.opened(home, quiz_setup(1, decks=("about Jake",), length=Length.NORMAL))
    assert len(questions_of(play_out(game))) == 30


def test_a_misheard_name_can_be_mended(home):
    evening = after(home, "interview Jack")
    tell(evening, "cats")
    evening.say("change Jack to Jake")
    assert (list(installed_decks()), kept()[0].own_answer_of) == (["about jake"], "Jake")


@pytest.mark.parametrize("lean", [True, False])
@pytest.mark.parametrize("line", ["It's a hen party", "it's their anniversary"])
@pytest.mark.parametrize("before", [(), ("quiz",), ("quiz", "Ann", "done")])
def test_a_party_leads_there(home, before, line, lean):
    evening = after(home, *before, judge=Judge(lean=lean))
    assert "guest of honour" in evening.say(line)
    evening.say("Jake")
    assert evening.asking == ("secret", "Jake")


def test_so_does_one_in_other_words(home):
    assert "guest of honour" in after(home, judge=Judge()).say("we're all here for Sue's hen night")


def test_the_deck_is_offered_by_name_on_another_day(home):
    tell(after(home, "interview Jake"), "cats")
    evening = after(home)
    assert "I have a quiz about Jake. To play it, say: about Jake." in evening.said
    evening.say("about Jake", "Ann", "done", "yes", "no")
    assert evening.answer == "cats"


def test_a_game_in_play_is_taken_up_again_afterwards(home):
    game = Evening.opened(home, trivia_setup())
    asked = game.wait["question"]
    game.say("interview Jake")
    tell(game, "cats")
    game.say("that's enough", "no")
    assert game.wait["question"] == asked
    assert game.say("Interview with the Vampire") == "Who shall I interview?"


@pytest.mark.parametrize("line", ["I'd rather not answer that", "that's a bit too private"])
def test_declining_a_question_skips_it_and_keeps_the_last_answer(home, line):
    evening = after(home, "interview Jake", judge=Judge())
    tell(evening, "the sofa")
    declined = open_question(evening).wait["question"]
    evening.say(line)
    assert (answers(), evening.asking, evening.wait["question"] != declined) == (["the sofa"], ("secret", "Jake"), True)
