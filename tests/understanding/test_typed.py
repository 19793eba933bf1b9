from dataclasses import replace

import pytest

from voicehost.core.readings import Answers, Given, Menu, Remark
from voicehost.dialogue import commands
from voicehost.english.questions import could_be_yes_or_no
from voicehost.games.he_and_she.commands import category_command, row_command
from voicehost.games.he_and_she.terms import Category
from voicehost.games.his_and_hers.commands import NOMINATE
from voicehost.understanding.understand import understand

OPTIONS = (
    *commands.EVERYWHERE,
    commands.PASS,
    row_command(2),
    category_command(Category.PAST_AND_FUTURE),
    *NOMINATE.naming(["Zoë", "R2", "李"]),
)
MENU = Menu(OPTIONS, Answers.QUICK, question="What is the name?", typed=True)


def read_typed(line, menu):
    return understand(line, menu).reading


@pytest.mark.parametrize(
    ("line", "name", "value"),
    [
        ("PASS!", "pass", ""),
        ("Host, repeat please.", "repeat", ""),
        ("whats the score", "score", ""),
        ("host stop", "stop", ""),
        ("row 2", "row", "2"),
        ("Row two", "row", "2"),
        ("past-and-future", "category", "past-and-future"),
        ("Past & Future", "category", "past-and-future"),
        ("nominate zoe", "nominate", "Zoë"),
        ("nominate R2", "nominate", "R2"),
        ("nominate 李", "nominate", "李"),
    ],
)
def test_commands_forgive_case_and_punctuation(line, name, value):
    request = read_typed(line, MENU)
    assert (request.command.name, request.command.value, request.text) == (name, value, line)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("Paris", "Paris"),
        ("final answer, Paris", "Paris"),
        ("Final answer...Paris", "Paris"),
        ("Our answer is B.B.C.", "B.B.C."),
        ("Paris - final answer!", "Paris"),
        ("maybe Lyon. Final answer: Paris", "Paris"),
        ("final answer, Paris, final answer", "Paris"),
        ("final answer: -5", "-5"),
        ("final answer, pass", "pass"),
        ("final answer, pass the parcel", "pass the parcel"),
        ("Dave", "Dave"),
        ("me", "me"),
        ("π", "π"),
    ],
)
def test_answers_keep_their_writing_and_lose_their_marker(line, answer):
    given = read_typed(line, MENU)
    assert given == Given(answer)
    assert given.marked == ("answer" in line)


@pytest.mark.parametrize(
    "line",
    ["", "?", "ummm", "hmm, let me think", "pass the crisps", "final answer"],
)
def test_fillers_never_count(line):
    assert read_typed(line, MENU) == Remark(line)


@pytest.mark.parametrize("lean", [False, True])
@pytest.mark.parametrize("line", ["Go on, Dave!", "Mary Jane, hurry up", "Come on, Dave, you know this!"])
def test_a_heckle_is_at_most_asked_about(line, lean):
    reading = read_typed(line, replace(MENU, question="What is the capital of France?", lean=lean))
    assert isinstance(reading, Remark) or reading.doubtful


def test_an_expected_answer_counts_even_if_it_sounds_like_a_heckle():
    assert read_typed("Come on Eileen", replace(MENU, likely=("Come On Eileen",))) == Given("Come on Eileen")


@pytest.mark.parametrize("word", ["yes", "no"])
def test_yes_and_no_are_answers_where_they_could_be(word):
    assert read_typed(word, replace(MENU, question="Have you ever been skiing?")) == Given(word)


@pytest.mark.parametrize(
    ("question", "is_open"),
    [
        ("Which metal, liquid at room temperature, was used in thermometers?", True),
        ("Quito, high in the Andes, is the capital of what?", True),
        ("Where, off Africa, did the dodo live?", True),
        ("In 1966, did England win the World Cup?", False),
        ("When Rome burned, was Nero the emperor?", False),
        ("If you won a million, would you know what to buy?", False),
    ],
)
def test_an_aside_does_not_make_a_question_one_of_yes_or_no(question, is_open):
    assert could_be_yes_or_no(question) is not is_open


def test_a_stray_no_is_asked_about_after_a_question_with_an_aside():
    question = "The fastest animal of all, diving at two hundred miles an hour, is which hunter?"
    assert read_typed("no", replace(MENU, question=question)) == Given("no", doubtful=True)


def test_no_answer_is_taken_where_none_was_asked_for():
    assert read_typed("final answer, Paris", Menu(OPTIONS)) == Remark("final answer, Paris")


def test_names_are_kept_as_typed():
    assert read_typed(" O'Neill and DJ-K ", Menu(OPTIONS, Answers.NAMES, typed=True)) == Given("O'Neill and DJ-K")


@pytest.mark.parametrize("line", ["Paris", "is that your final answer", "that's not our final answer, Paris"])
def test_words_that_stand_for_speech_need_a_marker(line):
    assert isinstance(read_typed(line, replace(MENU, answers=Answers.MARKED, typed=False)), Remark)
