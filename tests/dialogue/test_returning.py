"""Players' records, and practice on what they missed."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from tests.cards.sheets import save
from tests.dialogue.test_lobby import after
from tests.games.test_quiz import play_out, questions_of
from tests.table import WRONG, Evening, quiz_setup, trivia_setup
from voicehost.core.cards import Level, Question
from voicehost.core.setup import Length, Side
from voicehost.dialogue import records
from voicehost.dialogue.records import Performance, Performances, Records, Score, Tally

FIXTURES = Path(__file__).parent.parent / "fixtures"
BOXES = [f"What is in box {n}?" for n in range(6)]


@pytest.fixture
def play(home, tmp_path):
    """Six questions in order, three on sheds and three on ponds. Each letter is right or wrong."""
    rows = "".join(f"{box},{700 + n},{('Sheds', 'Ponds')[n // 3]}\n" for n, box in enumerate(BOXES))
    deck = save(tmp_path, f"question,answer,topic\n{rows}")

    def play(results, players=1, **options):
        game = Evening.opened(home, quiz_setup(players, decks=(str(deck),), length=Length.NORMAL, **options))
        for result in results:
            game.say(game.answer if result == "r" else WRONG)
        return game

    return play


def practised(game):
    game.events.clear()
    game.say("practice")
    return game


def test_a_record_has_the_games_the_best_score_and_the_strongest_and_weakest_topics(home, play):
    play("rrrwwr")
    play("rwrwww")
    assert after(home).say("my record").split(". ")[:5] == [
        "Ann has finished 2 games of the quiz",
        "The best score is 8 out of 12",
        "The strongest topic is sheds, with 5 right out of 6",
        "The weakest is ponds, with 1 right out of 6",
        "Say practice to go over 4 questions that you missed",
    ]


def test_whose_record_is_plain_in_play_and_asked_otherwise(home, play):
    game = play("r", players=2)
    assert game.say("my record").startswith("I have no record for Bob")
    assert game.say("Ann's record").startswith("Ann has finished no games")
    assert play_out(game).say("my record") == "Whose record: Ann or Bob?"
    assert "6 out of 6" in game.say("Bob")
    assert "6 out of 6" in after(home, "no", "quiz", "my record").say("ann")


def test_a_game_counts_once_however_it_is_overruled_undone_and_resumed(home, play):
    game = play("rrrrww")
    game.say("that was right", "undo", "the one before was right", "undo", "undo")
    Evening.opened(home).right()
    record = Evening(home).box.record_of("ann")
    assert (record.games, record.bests, [each.text for each in record.missed]) == (1, (Score(10, 12),), [BOXES[4]])


def test_practice_deals_the_misses_oldest_first_until_they_are_right(home, play, tmp_path):
    play("rrrww")
    play("w")
    (tmp_path / "quiz.csv").unlink()
    evening = practised(after(home, "no"))
    assert "That leaves 1 question to practise" in evening.say("703", WRONG, "700")
    assert questions_of(evening) == [BOXES[3], BOXES[4], BOXES[0]]
    assert "all of them learnt" in practised(evening).right()
    assert questions_of(evening) == [BOXES[4]]
    assert evening.say("practice").startswith("There are no missed questions")
    assert evening.box.record_of("Ann").games == 0


def test_each_player_practises_their_own_and_then_they_all_play_again(home, play):
    game = practised(play("wwrwrr", players=3))
    game.right()
    resumed = Evening.opened(home)
    play_out(resumed)
    asked = [(e["who"], e["question"]) for e in resumed.events if e["event"] == "question"]
    assert (questions_of(game)[0], asked) == (BOXES[0], [("Bob", BOXES[1]), ("Ann", BOXES[3])])
    assert [side.name for side in resumed.box.memory.last.sides] == ["Ann", "Bob", "Max"]
    play_out(game).say("play again")
    assert (list(game.place), game.match.setup.practice) == (["Ann", "Bob", "Max"], False)


def test_a_game_under_way_is_not_left_for_practice_without_a_yes(home, play):
    game = play("w")
    assert game.say("practice") == "Leave this game, and practise?"
    game.say("no")
    assert game.wait["question"] == BOXES[1]
    assert "Practice is for the quiz" in Evening.opened(home, trivia_setup()).say("practice")


@pytest.mark.parametrize(("options", "asked"), [({}, False), ({"adult": True}, True)])
def test_a_missed_adult_question_comes_back_only_on_request(home, tmp_path, options, asked):
    deck = save(tmp_path, "question,answer,rating\nWhat is under the bed?,Slippers,adult\n")
    Evening.opened(home, quiz_setup(1, decks=(str(deck),), adult=True)).say("pass")
    assert ("under the bed" in Evening.opened(home, quiz_setup(1, **options)).say("practice")) is asked
    assert "under the bed" not in Evening.opened(home, quiz_setup(1, level=Level.CHILD, **options)).say("practice")


def test_a_lone_player_is_greeted_once_with_something_true(home, play):
    assert "back" not in play("").said
    play("rrrrww")
    evening = after(home)
    assert "Good to have you back, Ann. Last time, you scored 8 out of 12." in evening.said
    assert "Last time" not in evening.say("yes", "yes", "no")
    play("rw")
    assert "Last time, you got 1 right out of 2." in play("").said
    assert "Last time" not in play("", players=2).said


def test_the_saves_and_best_scores_of_an_earlier_release_start_the_records(home):
    shutil.copytree(FIXTURES / "home-2/quiz", home, dirs_exist_ok=True)
    table = json.loads((home / "table.json").read_text())
    table["table"]["bests"] = [["Kim", 5, 8], ["Kim", 10, 6]]
    (home / "table.json").write_text(json.dumps(table))
    game = Evening.opened(home, quiz_setup(sides=(Side.of(["Kim"]),)))
    assert "Good to have you back, Kim. Your best is 8 out of 10." in game.said
    assert "Your best so far is 8" in game.say(*["pass"] * 5)
    box = Evening(home).box
    assert (box.record_of("Kim").games, box.record_of("Ann").last_tally) == (3, Tally(1, 1))


def test_deleting_the_saves_loses_no_record(home, play):
    for _ in range(3):
        play("rrrrrr")
        shutil.rmtree(home / "games")
    assert Evening(home).box.record_of("Ann").games == 3


def test_a_damaged_file_is_set_aside_and_made_again_from_the_saves(home, play):
    play("rrrrrw")
    (home / "players.json").write_text("{")
    assert "set it aside" in (evening := after(home)).said
    assert evening.box.record_of("Ann").bests == (Score(10, 12),)


def test_what_is_kept_is_bounded_and_older_games_still_count():
    kept = Records()
    for game in range(200):
        missed = tuple(Question(f"What is in box {game} {n}?", "Air") for n in range(5))
        regular = Performance("Ann", (), missed, ((f"topic {game}", Tally(0, 5)),), Score(game % 7, 10))
        kept = kept.with_game(Performances((regular, replace(regular, player=f"Guest {game}")), str(game)))
    ann = kept.of("Ann")
    assert (len(kept.players), len(kept.recent)) == (records.MOST_PLAYERS_KEPT, records.GAMES_KEPT_APART)
    assert (ann.games, ann.bests, len(ann.topics)) == (200, (Score(6, 10),), records.MOST_TOPICS)
    assert (len(ann.missed), ann.missed[-1].text) == (records.MOST_MISSES, "What is in box 199 4?")


def test_the_first_format_of_records_still_opens_whole(home):
    shutil.copy(FIXTURES / "home-3/quiz/players.json", home)
    record = Evening(home).box.record_of("Ann")
    assert (record.games, record.bests, dict(record.topics)["ponds"]) == (1, (Score(4, 6),), Tally(0, 1))
    assert [question.text for question in record.missed] == ["What is in box 4?"]
