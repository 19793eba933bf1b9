"""Whatever a table asks for and however it is mixed with undoing, the game goes on, and resumes as it was."""

from random import Random

import pytest

from tests.cards.sheets import save
from tests.program import last_wait
from tests.table import Evening, couples_setup, quiz_setup, trivia_setup
from voicehost.core.setup import Length, Pace

ANYWHERE = ("undo", "skip", "that was right", "that was wrong", "the one before was wrong", "my record", "repeat")
OF_TRIVIA = ("red questions", "no green", "no red", "blue for Bob", "all topics", "no sound questions", "play it again")
OF_THE_QUIZ = ("Max is leaving", "Bob is seven", "mixed questions", "practice", "hard questions for Ann")
OF_COUPLES = ("only love", "only home", "all categories", "make it spicy", "less spicy", "brisk", "by the book")


@pytest.mark.parametrize("seed", range(16))
def test_a_game_ends_and_resumes_whatever_is_asked_for(home, tmp_path, seed):
    chance = Random(seed)
    save(tmp_path, "tempo 200\nC5 E5", "a.tune")
    cells = (("Red", "Green", "Blue"), ("", "", "a.tune"), ("", "", "", "adult"), ("", "", "hard", "child"))
    rows = (f"What is in box {n}?,{700 + n},{','.join(map(chance.choice, cells))}\n" for n in range(23))
    decks = (str(save(tmp_path, "question,answer,topic,sound,rating,level\n" + "".join(rows))),)
    setup, requests = [
        (quiz_setup(seed=seed, decks=decks, adult=True, length=Length.NORMAL), (*OF_TRIVIA, *OF_THE_QUIZ)),
        (quiz_setup(seed=seed, decks=decks, length=Length.NORMAL), (*OF_TRIVIA, *OF_THE_QUIZ)),
        (trivia_setup(seed, decks=decks), OF_TRIVIA),
        (couples_setup(1 + seed // 4 % 2, seed, adult=True, pace=chance.choice([*Pace])), OF_COUPLES),
    ][seed % 4]
    game = Evening.opened(home, setup, spoken=True)
    for _ in range(600):
        if game.asking[0] == "end":
            break
        is_asking = chance.random() < 0.3 and game.asking[0] != "confirm"
        game.say(chance.choice((*ANYWHERE, *requests)) if is_asking else game.any_line(chance))
        assert [event["event"] in ("wait", "end") for event in game.news].count(True) == 1
        if game.asking[0] == "answer" and chance.random() < 0.1:
            resumed = Evening.opened(home, spoken=True)
            assert last_wait(resumed.events) == last_wait(game.events)
            game = resumed
    assert game.asking[0] == "end"
