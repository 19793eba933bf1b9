"""What counts as an answer, through the real recogniser."""

from dataclasses import replace

import pytest

from tests.listening import IN_GAME, MARKED, QUICK, answer, for_the_host, readings, speech, timed_readings
from voicehost.audio.samples import RATE
from voicehost.core.commands import Cost
from voicehost.core.readings import Answers, Given, Menu, Remark, Request
from voicehost.dialogue import commands
from voicehost.dialogue.lineup import names_in
from voicehost.games.he_and_she.commands import category_command, row_command
from voicehost.games.he_and_she.terms import Category
from voicehost.games.his_and_hers.commands import NOMINATE

pytestmark = pytest.mark.usefixtures("real_models")

DISCUSSION = (
    "I think it could be London, because my brother went there last summer",
    0.3,
    "and he said that the river was enormous, but you never listen to him",
    0.3,
    "so we should probably go with what the teacher told us at school",
)
CHATTER = (
    "pass the crisps",
    "he finally answered the door",
    "is that your final answer",
    "we reached our final destination",
    "the answer is probably in the newspaper",
    "we could play tennis on Sunday",
    "that was right at the end of the road",
    "what was the score in the football last night",
)


@pytest.mark.parametrize(
    "parts",
    [
        ("final answer, Germany",),
        ("our answer is Germany",),
        ("Germany, final answer",),
        ("final answer", 3.0, "Germany"),
        ("Germany", 0.5, "final answer"),
        ("Germany", 1.5, "final answer"),
        ("maybe London", 0.5, "final answer", 1.0, "Germany"),
        ("okay, final answer", 2.0, "Germany"),
        ("final answer", 0.5, "let me think", 2.0, "Germany"),
        (*DISCUSSION, 0.1, "final answer, Germany"),
        (*DISCUSSION, 0.4, "Germany, final answer"),
    ],
)
def test_only_the_marked_words_are_the_answer(parts):
    assert answer(speech(*parts, after=3.5), MARKED).text == "germany"


def test_a_marker_with_no_answer_comes_to_nothing():
    assert readings(speech("final answer", after=7.0), MARKED) == [Remark("final answer")]


def test_a_short_unmarked_remark_carries_what_to_judge_if_it_was_final():
    assert readings(speech("Germany"), MARKED) == [Remark("germany", Given("germany"))]


def test_a_long_remark_does_not():
    (remark,) = readings(speech(DISCUSSION[0]), MARKED)
    assert remark.answer is None


@pytest.mark.parametrize("line", CHATTER)
def test_chatter_is_no_answer_and_no_command(line):
    assert for_the_host(speech(line, after=3.0), MARKED) == []


def test_chatter_that_sounds_like_a_request_costs_only_a_moment():
    readings = for_the_host(speech("can you help me with this bottle", after=3.0), MARKED)
    assert {reading.command.cost for reading in readings} <= {Cost.A_MOMENT}


def test_chatter_does_not_wake_the_host_but_its_phrase_does():
    sound = speech(*(part for line in CHATTER[3:6] for part in (line, 1.5)), "let's play")
    assert [reading.command.name for reading in for_the_host(sound, Menu((commands.WAKE,)))] == ["wake"]


@pytest.mark.parametrize("voice", ["rms", "slt", "awb"])
@pytest.mark.parametrize(
    ("said", "name"),
    [("pass", "pass"), ("host, repeat please", "repeat"), ("that was right", "that was right"), ("undo", "undo")],
)
def test_commands_are_heard_even_when_misread(said, name, voice):
    (command,) = readings(speech(said, voice=voice), QUICK)
    assert command.command.name == name


@pytest.mark.parametrize("name", ["Siobhan", "Bo", "Al"])
def test_a_nominee_is_known_by_the_sound_of_the_name(name):
    menu = replace(MARKED, commands=IN_GAME + NOMINATE.naming(["Al", "Bo", "Siobhan"]))
    (command,) = readings(speech(f"nominate {name}", voice="awb"), menu)
    assert (command.command.name, command.command.value) == ("nominate", name)


@pytest.mark.parametrize(
    ("said", "heard"),
    [("yes", "yes"), ("no", "no"), ("row two", "row2"), ("past and future", "categorypast-and-future")],
)
def test_what_the_host_asked_for_is_heard(said, heard):
    menu = Menu((*IN_GAME, commands.YES, commands.NO, row_command(2), *map(category_command, Category)))
    (command,) = readings(speech(said), menu)
    assert command.command.name + command.command.value == heard


def test_a_marked_answer_is_never_a_command():
    given = answer(speech("final answer, pass"), MARKED)
    assert (given.text, given.marked) == ("pass", True)


def test_a_marked_answer_is_table_talk_where_none_was_asked_for():
    assert [type(reading) for reading in readings(speech("final answer, pass"), Menu(IN_GAME))] == [Remark]


def test_an_expected_answer_is_not_taken_for_a_command_that_sounds_like_it():
    assert isinstance(readings(speech("rules"), QUICK)[0], Request)
    assert isinstance(readings(speech("rules"), replace(QUICK, likely=("Roolz",)))[0], Given)


@pytest.mark.parametrize("line", ["hmm, let me think", "go on, Dave", "come on, you know this", "I don't know"])
def test_fillers_and_heckles_never_count(line):
    assert [given for given in for_the_host(speech(line), QUICK) if not given.doubtful] == []


@pytest.mark.parametrize("line", ["go on, Dave", "come on, you know this"])
def test_nor_are_they_asked_about_once_the_table_is_talking(line):
    assert for_the_host(speech("let me think", 1.5, line), QUICK) == []


@pytest.mark.parametrize("line", ["Dave", "me", "yes", "no"])
def test_a_name_or_a_yes_can_be_an_answer(line):
    assert answer(speech(line)).text == line.lower()


@pytest.mark.parametrize(
    ("first", "rest", "whole"),
    [
        ("nineteen", "sixty six", "nineteen sixty six"),
        ("the", "Beatles", "the beatles"),
        ("salt and", "pepper", "salt and pepper"),
        ("United", "Kingdom", "united kingdom"),
    ],
)
def test_half_a_second_does_not_end_an_unfinished_phrase(first, rest, whole):
    assert answer(speech(first, 0.5, rest), replace(QUICK, likely=("United Kingdom",))).text == whole


def test_a_change_of_mind_survives_its_commas():
    given = answer(speech("London", 0.3, "no", 0.3, "Germany"), replace(QUICK, likely=("Germany",)))
    assert given.text == "london no germany"


def test_a_finished_answer_ends_within_a_third_of_a_second():
    sound = speech("final answer, Germany", after=1.0)
    ((_, heard_at),) = timed_readings(sound, replace(MARKED, likely=("Germany",)))
    assert heard_at - (len(sound) / RATE - 1.0) <= 0.33


def test_a_player_with_more_time_may_pause_for_four_seconds():
    sound = speech("chocolate", 4.0, "cake", after=5.0)
    assert answer(sound, replace(QUICK, patient=True)).text == "chocolate cake"


def test_and_repeated_sounds_are_ignored():
    sound = speech("choc", 0.6, "chocolate", 0.6, "chocolate", after=5.0)
    assert answer(sound, replace(QUICK, patient=True)).text == "chocolate"


def test_table_talk_keeps_no_words_while_a_secret_is_awaited():
    assert readings(speech("let me think"), replace(QUICK, secret=True)) == [Remark("")]


@pytest.mark.parametrize(
    ("said", "names"),
    [
        ("Ann and Bob", "ann and bob"),
        ("Sarah, Tom and Priya", "sarah, tom and priya"),
        ("S. I. O. B. H. A. N.", "siobhan"),
    ],
)
def test_names_are_read_as_names(said, names):
    assert names_in(answer(speech(said, after=2.5), Menu(IN_GAME, Answers.NAMES)).text) == names_in(names)


@pytest.mark.parametrize(("word", "voice"), [("help", "slt"), ("slower", "awb")])
def test_a_misread_harmless_command_is_not_judged_as_an_answer(word, voice):
    (reading,) = readings(speech(word, voice=voice, after=2.0), QUICK)
    assert (type(reading), reading.command.name) == (Request, word)
    assert reading.text != word


@pytest.mark.parametrize("talk", ["I would never have asked her", "I hope not", "that is what you said"])
def test_an_answer_is_asked_about_where_the_sentence_before_may_have_disowned_its_marker(talk):
    given = answer(speech(talk, 0.4, "final answer, Germany"), MARKED)
    assert (given.text, given.doubtful) == ("germany", True)
