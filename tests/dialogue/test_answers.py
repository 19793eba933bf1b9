"""What counts as an answer, and what the host does when it is unsure."""

from dataclasses import replace

import pytest

from tests.games.test_his_and_hers import on_the_other_deck
from tests.table import WRONG, Evening, couples, couples_cards, guys_first, trivia, trivia_cards, trivia_setup
from voicehost.core.cards import Question
from voicehost.core.inputs import Heard, Typed
from voicehost.core.readings import Answers, Given
from voicehost.dialogue.effects import Alarm
from voicehost.judge.evidence import Call, Doubt, Verdict
from voicehost.judge.judge import Judge


def starting_with(question, **options):
    first, *others = trivia_cards()
    return trivia((replace(first, questions=(question, *first.questions[1:])), *others), **options)


class DoubtingJudge(Judge):
    """The real judge, but unsure of "mumble" and "zebra roughly"."""

    def card(self, key, given):
        doubt = {"mumble": Doubt.HEARING, "zebra roughly": Doubt.MEANING}.get(given.text)
        return Verdict(Call.UNSURE, "doubtful", doubt) if doubt else super().card(key, given)


@pytest.fixture
def doubting():
    setup = trivia_setup()
    return Evening.playing(setup, board=guys_first(setup), judge=DoubtingJudge(lean=True))


@pytest.mark.parametrize("words", ["final answer, {}", "our answer is {}", "{}, final answer"])
def test_a_team_answers_by_marking_it(words):
    game = trivia(spoken=True)
    game.speak(words.format(game.answer))
    assert game.verdicts == [("Guys", "right")]


@pytest.mark.parametrize("right", [True, False])
def test_after_a_short_remark_and_three_quiet_seconds_the_host_asks_if_it_is_final_without_repeating_it(right):
    game = trivia(spoken=True)
    remark = game.answer if right else WRONG
    assert game.speak(remark) == ""
    assert game.alarms == {Alarm.REMARK: 3.0}
    assert game.keep_quiet() == "Is that final?"
    assert remark not in str(game.events)
    game.speak("yes")
    assert game.verdicts == [("Guys", "right" if right else "wrong")]


def test_is_that_final_is_asked_once_a_question():
    game = trivia(spoken=True)
    game.speak(WRONG)
    game.keep_quiet()
    game.speak("no")
    game.speak("giraffe")
    assert (game.asking, Alarm.REMARK in game.alarms, game.verdicts) == (("answer", "Guys"), False, [])


def test_is_that_final_takes_a_marked_answer_and_silence_goes_back_to_the_question():
    game = trivia(spoken=True)
    game.speak(WRONG)
    game.keep_quiet()
    game.speak(f"final answer {game.answer}")
    game.speak(WRONG)
    game.keep_quiet()
    assert game.keep_quiet() == ""
    assert (game.verdicts, game.asking) == ([("Guys", "right")], ("answer", "Guys"))


def test_a_nominee_and_a_quick_team_need_no_marker():
    game = on_the_other_deck()
    assert game.menu.answers is Answers.MARKED
    game.say("nominate Cy")
    assert game.menu.answers is Answers.QUICK
    assert trivia(quick_answers=True).menu.answers is Answers.QUICK


@pytest.mark.parametrize("talk", ["hmm, let me think", "go on, Bo", ""])
def test_fillers_and_heckles_never_count(talk):
    game = trivia(quick_answers=True, lean=False)
    game.say(talk)
    assert (game.verdicts, game.asking) == ([], ("answer", "Guys"))


def test_a_command_counts_only_as_a_whole_utterance_with_or_without_host():
    game = trivia(spoken=True)
    game.speak("pass the crisps")
    assert game.verdicts == []
    game.speak("host, pass")
    assert game.verdicts == [("Guys", "wrong")]


def test_a_marked_answer_is_never_a_command():
    game = starting_with(Question("A footballer who kicks to a team-mate makes a what?", "pass"))
    game.say("final answer, pass")
    assert game.verdicts == [("Guys", "right")]


@pytest.mark.parametrize("word", ["yes", "ready", "home"])
def test_yes_ready_and_categories_are_commands_only_where_asked_for(word):
    game = starting_with(Question("Which word is it?", word))
    game.say(word)
    assert game.verdicts == [("Guys", "right")]


def test_silence_never_costs_a_turn_and_the_host_nudges_once():
    game = trivia(spoken=True)
    assert "final answer" in game.keep_quiet()
    assert (game.alarms, game.verdicts, game.asking) == ({}, [], ("answer", "Guys"))


def test_a_typed_game_has_no_nudges():
    assert trivia().alarms == {}


def test_a_timer_makes_silence_a_pass_only_when_the_table_asks_for_one():
    game = trivia()
    game.say("timer on")
    assert "Time's up" in game.keep_quiet()
    assert game.asking == ("answer", "Girls")
    game.say("timer off")
    assert game.alarms == {}


def test_a_player_given_more_time_gets_long_pauses_and_no_nudge_or_timer():
    game = trivia(spoken=True, timer=20)
    game.say("give Bo more time")
    assert (game.menu.patient, game.alarms) == (True, {})
    game.say("pass")
    assert (game.menu.patient, list(game.alarms)) == (False, [Alarm.OUT_OF_TIME])


def test_a_clear_miss_is_announced_at_once_and_the_answer_only_after_the_steal():
    game = trivia()
    answer = game.answer
    assert answer not in game.say(WRONG)
    assert game.verdicts == [("Guys", "wrong")]
    assert answer in game.say(WRONG)


def test_doubting_what_it_heard_the_host_asks_once_to_hear_it_again(doubting):
    assert "once more" in doubting.say("mumble")
    assert doubting.asking == ("answer", "Guys")
    doubting.say("mumble")
    assert (doubting.asking, doubting.verdicts) == (("answer", "Girls"), [])


@pytest.mark.parametrize("more", ["Serena Williams", "Serena"])
def test_a_vague_answer_is_asked_once_for_more(more):
    game = starting_with(Question("Which sister won 23 singles majors?", "Serena Williams", vague=("Williams",)))
    assert game.say("Williams") == "Can you tell me more?"
    game.say(more)
    assert game.verdicts == [("Guys", "right")]


@pytest.mark.parametrize(("ruling", "place"), [("yes", {"Guys": 1, "Girls": 0}), ("no", {"Guys": 0, "Girls": 1})])
def test_a_held_ruling_takes_the_steal_then_asks_the_question_master(doubting, ruling, place):
    answer = doubting.answer
    said = doubting.say("zebra roughly")
    assert answer not in said
    assert "close" not in said
    assert answer in doubting.say(answer)
    assert (doubting.asking, doubting.verdicts) == (("ruling", "Cy"), [])
    doubting.say(ruling)
    assert doubting.place == place


def test_two_held_answers_are_ruled_on_in_turn(doubting):
    doubting.say("zebra roughly", "zebra roughly", "no")
    assert "Girls say" in doubting.said
    doubting.say("that was right")
    assert doubting.verdicts == [("Guys", "wrong"), ("Girls", "right")]


def test_anyone_may_answer_for_an_absent_referee(doubting):
    doubting.say("zebra roughly", "pass")
    doubting.take(Typed("yes", player="Al", is_request=True))
    assert doubting.place["Guys"] == 1


def test_a_reply_to_an_earlier_prompt_is_dropped():
    game = trivia(spoken=True)
    stale = game.wait["prompt"]
    game.say("pass")
    game.take(Heard(Given(WRONG), stale))
    assert (game.news, game.asking) == ([], ("answer", "Girls"))


def test_a_picture_is_always_described_and_a_theme_read_out():
    game = starting_with(Question("What colour is it?", "red", theme="Fruit", description="An apple on a plate."))
    assert "Picture this. An apple on a plate. The theme is: Fruit." in game.said
    assert "An apple on a plate." in game.say("describe the picture")
    assert "Pot luck" in game.say("skip")


def test_the_say_column_is_read_and_the_card_is_reported():
    game = starting_with(Question("Who sang in AC/DC?", "Bon Scott", say="Who sang in ay see dee see?"))
    assert "ay see dee see" in game.said
    assert game.wait["question"] == "Who sang in AC/DC?"


def test_pink_and_blue_are_always_said_as_a_deck_or_a_question():
    game = trivia()
    words = (game.said + " " + game.right(12)).lower().replace(".", " ").split()
    assert {words[n + 1].strip(",") for n, word in enumerate(words) if word in ("pink", "blue")} == {"deck", "question"}


@pytest.mark.parametrize(
    ("question", "guess", "echo"),
    [
        ("Where would you go on day {}?", "I think it's Paris", "Paris"),
        ("Where would you go on day {}?", "oh he would pick New York, he never stops going on about it", "New York"),
        ("Who is tidier on day {}?", "me, obviously", "Ann"),
        ("Who is tidier on day {}?", "he is, I leave socks everywhere", "Bob"),
    ],
)
def test_the_guess_is_said_back_in_a_few_words(question, guess, echo):
    game = couples(cards=couples_cards(text=question), lean=False)
    assert f"Ann guesses: {echo}. " in game.say("row 1", "ready", guess)


def test_reactions_differ_within_a_game_and_between_evenings():
    def reactions(seed):
        game = couples(1, seed=seed)
        return [game.guess(match=True).split("Ann?")[-1].split("Bob?")[-1][:22] for _ in range(10)]

    evenings = [reactions(seed) for seed in range(10)]
    assert len(set(map(tuple, evenings))) == 10
    assert all(len(set(evening)) >= 8 for evening in evenings)
