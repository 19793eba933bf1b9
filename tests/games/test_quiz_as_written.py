"""A table's own quiz is asked as it was written."""

import pytest

from tests.cards.sheets import save
from tests.games.test_quiz import OWN, lockers, play_out, questions_of
from tests.program import events_of, run
from tests.table import WRONG, Evening, quiz, quiz_setup
from voicehost.core.cards import Level
from voicehost.core.setup import Length, Ordering
from voicehost.core.wishes import Wish

QUIZ = """Gran's Birthday Quiz

Round 1: The Garden
1. What grows by the shed? Rhubarb
2. What lives in the pond? Newts
3. What colour is the gate? Green

Round 2: Holidays
4. Where did she lose her hat? Whitby
5. Who drove to Wales? Grandad
6. What did she win at the fair? A coconut
7. Where was the tent pitched? Skye
8. What did the gull steal? Chips
"""
QUESTIONS = [line[3 : line.index("?") + 1] for line in QUIZ.splitlines() if "?" in line]


@pytest.fixture
def opened(home, tmp_path):
    def open_it(players=3, text=QUIZ, name="gran.txt", **options):
        decks = (str(save(tmp_path, text, name)),)
        return Evening.opened(home, quiz_setup(players, decks=decks, length=Length.NORMAL, **options))

    return open_it


def lines_of(game):
    return [event["text"] for event in game.events if event["event"] == "say"]


def test_it_is_asked_in_order_under_its_title_and_its_rounds(opened):
    game = play_out(opened())
    told = [line for line in lines_of(game) if line in QUESTIONS or line.endswith(("Quiz.", "Garden.", "Holidays."))]
    first, second = QUESTIONS[:3], QUESTIONS[3:]
    assert told == [
        "This is: Gran's Birthday Quiz.",
        "We start with: The Garden.",
        *first,
        "Next up: Holidays.",
        *second,
    ]
    assert not [line for line in lines_of(game) if line.startswith("Round")]


def test_what_is_left_over_goes_to_everybody_for_no_points(opened):
    game = opened()
    game.right(5)
    assert "2 questions left over, for everybody" in game.say(WRONG)
    assert (game.asking, game.wait["players"]) == (("answer", "Everybody"), ())
    game.right()
    game.say("hint", WRONG, "that was right")
    assert (game.wait["winners"], game.place) == (["Ann", "Bob"], {"Ann": 4, "Bob": 4, "Max": 2})


def test_a_question_for_everybody_can_be_resumed_and_earlier_verdicts_still_change(home, opened):
    opened().right(7)
    game = Evening.opened(home)
    assert (game.asking, game.wait["question"]) == (("answer", "Everybody"), QUESTIONS[-1])
    game.say("the one before was wrong")
    assert (game.place["Max"], game.wait["question"]) == (2, QUESTIONS[-1])
    assert play_out(game).wait["winners"] == ["Ann", "Bob"]


def test_the_questions_of_somebody_who_leaves_are_not_lost(opened):
    game = opened()
    game.say("Max is leaving", "yes")
    assert questions_of(play_out(game)) == [QUESTIONS[0], *QUESTIONS]


def test_neither_cards_nor_decks_nor_levels_nor_an_earlier_game_change_the_order(opened):
    rows = [f"What is in box {n}?,{700 + n},{('blue', 'pink')[n % 2]},{('hard', 'easy', '')[n % 3]}" for n in range(12)]
    for seed in range(2):
        game = opened(2, "\n".join(["question,answer,deck,level", *rows]), "boxes.csv", seed=seed)
        assert questions_of(play_out(game)) == [row.partition(",")[0] for row in rows]


def test_the_order_can_be_changed_either_way(opened):
    shuffled = questions_of(play_out(opened(order=Ordering.SHUFFLED)))
    assert (shuffled != QUESTIONS, sorted(shuffled)) == (True, sorted(QUESTIONS))
    short = opened(1, order=Ordering.WRITTEN, length_asked=True)
    assert questions_of(play_out(short)) == QUESTIONS


def test_the_flag_puts_any_games_cards_in_order(tmp_path):
    path = save(tmp_path, "question,answer,deck\n" + "".join(f"What is in box {n}?,{n}7,blue\n" for n in range(40)))
    teams = ("--team", "Al,Bo", "--team", "Cy,Di")
    result = run(
        "play", "his-and-hers", *teams, "--deck", path, "--order", "written", "--text", "--json", typed="pass\n" * 9
    )
    asked = [event["question"] for event in events_of(result) if event["event"] == "question"]
    assert asked == [f"What is in box {n}?" for n in range(5)]


def test_a_round_that_is_left_out_is_not_asked_whether_before_the_start_or_after(opened):
    assert questions_of(play_out(opened(2, topics=(Wish("garden", wanted=False),)))) == QUESTIONS[3:]
    game = opened(2)
    game.say("no holidays")
    assert questions_of(play_out(game)) == QUESTIONS[:3]
    assert "I don't have enough questions left for another round, so we'll stop there." in lines_of(game)


def test_an_adult_question_is_never_put_to_everybody_where_a_child_plays():
    cards = (*lockers(4), *lockers(5, adult=True)[4:])
    game = play_out(quiz(2, cards, adult=True, levels=(("Bob", Level.CHILD),), **OWN))
    assert (len(questions_of(game)), "What is inside box 4?" in questions_of(game)) == (4, False)
