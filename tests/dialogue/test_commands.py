"""The words that work everywhere."""

from random import Random
from statistics import mean

import pytest

from tests.table import WRONG, Evening, couples, couples_setup, trivia, trivia_cards, trivia_setup
from voicehost.core.inputs import Interrupted, Leave, Trouble
from voicehost.core.setup import Length, Pace, Secrecy
from voicehost.core.stage import Chime, Manner
from voicehost.dialogue.effects import Alarm, Exit, Say
from voicehost.dialogue.game import all_phrases
from voicehost.engine.rules import Refusal
from voicehost.games.he_and_she.rules.moves import CoupleRefusal
from voicehost.games.his_and_hers.moves import TeamRefusal
from voicehost.games.quiz.rules import QuizRefusal
from voicehost.games.registry import GAMES
from voicehost.store.settings.file import load_settings


def after(game, *lines):
    game.say(*lines)
    return game


def won():
    game = trivia()
    while game.asking[0] != "end":
        game.right()
    return game


PROMPTS = {
    "answer": trivia,
    "confirm": lambda: after(trivia(), WRONG, WRONG, "that was right"),
    "setup": lambda: after(trivia(), "add a player"),
    "square": couples,
    "category": lambda: couples(1),
    "secret": lambda: after(couples(), "row 1"),
    "guess": lambda: after(couples(), "row 1", "ready"),
    "reveal": lambda: after(couples(), "row 1", "ready", "cat"),
    "ruling": lambda: after(couples(), "row 1", "ready", "old letters", "letters and string"),
    "end": won,
}
ASIDES = (
    *("repeat", "score", "help", "rules", "slower", "faster", "louder", "quieter", "resume", "whose turn is it"),
    *("what did you hear", "spell that", "describe the picture", "who can we nominate", "change voice"),
)


@pytest.mark.parametrize("prompt", sorted(PROMPTS.keys() - {"confirm", "setup"}))
def test_asides_work_at_every_prompt_and_change_nothing(prompt):
    game = PROMPTS[prompt]()
    asking, state = game.asking, game.match.state
    assert asking[0] == prompt
    for lines in (*zip(ASIDES), ("pause", "resume"), ("quit", "no")):
        assert game.say(*lines)
        assert (game.asking, game.match.state) == (asking, state)


@pytest.mark.parametrize("prompt", PROMPTS)
def test_quit_asks_for_a_yes_at_every_prompt(prompt):
    game = after(PROMPTS[prompt](), "quit")
    assert game.asking[0] == "confirm"
    game.say("yes")
    assert game.effects[-1] == Exit()


def test_while_paused_nothing_moves_the_game():
    game = after(trivia(), "pause")
    for line in ("pass", "skip", "that was right", WRONG, "Eve joins the Girls"):
        game.say(line)
        assert game.asking == ("paused", None)
    assert ("It's level" in game.say("score"), game.asking) == (True, ("paused", None))
    game.say("quit", "no", "resume")
    assert (game.asking, game.verdicts) == (("answer", "Guys"), [])


def test_the_score_needs_no_board():
    game = trivia()
    game.right(2)
    assert game.say("score").startswith("Guys lead by 2 spaces. Guys are 23 spaces from the Winning Zone.")
    game = after(couples(), "row 1", "ready", "cat", "cat", "row 1")
    assert game.say("score").startswith("Ann and Bob lead by 1 step. Ann and Bob have 5 steps to go, and no roses.")


@pytest.mark.parametrize(
    ("reveal", "score"),
    [
        ("cat", "Ann and Bob lead by 1 step. Ann and Bob have 5 steps to go"),
        ("that was wrong", "It's level at the front. Ann and Bob have 6 steps to go"),
    ],
)
def test_the_score_is_up_to_date_while_the_next_square_is_chosen(reveal, score):
    game = after(couples(), "row 1", "ready", "cat", reveal)
    assert game.asking[0] == "square"
    assert game.say("score").startswith(score)


def test_help_says_what_can_be_said_now():
    assert "final answer" in trivia(spoken=True).say("help")
    assert "say ready" in after(couples(), "row 1").say("help")


def test_the_host_repeats_and_spells_what_it_heard():
    game = after(trivia(), WRONG)
    assert "I heard: zebra." in game.say("what did you hear")
    assert "Z, E, B, R, A" in game.say("spell that")


def test_speed_volume_and_voice_are_remembered():
    game = Evening.playing(trivia_setup(), voices=("british", "american"))
    game.say("slower", "louder", "change voice")
    assert Manner(0.85, 1.0, "american") in game.effects
    settings = load_settings()
    assert (settings.speed, settings.volume, settings.voice) == (0.85, 1.0, "american")
    assert "as far as I go" in game.say("louder")


def test_a_player_joins_by_voice_and_a_misheard_name_can_be_corrected():
    game = trivia(spoken=True)
    for words in ("add a player", "eat", "no", "eve", "the girls"):
        game.speak(words)
    assert game.match.state.sides[1].players == ("Cy", "Di", "Eve")
    assert game.asking == ("answer", "Guys")


def test_a_newcomer_cannot_take_a_name_in_use():
    assert "taken" in trivia().say("al joins the Guys")


def test_after_an_interruption_the_host_listens_and_if_nothing_comes_asks_again():
    game = after(couples(spoken=True), "row 1", "ready", "pass")
    assert game.take(Interrupted()) == ""
    assert list(game.alarms) == [Alarm.CARRY_ON]
    assert "stay" in game.keep_quiet()


def test_after_a_fault_the_same_question_is_asked_again_and_no_timer_runs_meanwhile():
    game = trivia(spoken=True, timer=10)
    assert game.take(Trouble("The microphone has gone.", lasting=True)) == "The microphone has gone."
    assert game.alarms == {}
    assert game.wait["question"] in game.take(Trouble("The microphone is back."))
    assert game.verdicts == []


def test_leaving_says_that_the_game_is_saved():
    game = trivia()
    assert "saved" in game.take(Leave())
    assert game.effects[-1] == Exit()


def test_rules_are_explained_once_when_they_first_matter():
    game = trivia()
    assert "goes to the other team" not in game.said
    assert "goes to the other team" in game.nobody_knows()
    assert "goes to the other team" not in game.nobody_knows(3)


def test_the_host_varies_its_lines_notices_a_streak_and_ends_with_a_recap():
    game = won()
    said = [event["text"] for event in game.events if event["event"] == "say"]
    assert len(set(said) & set(all_phrases(GAMES.values())["right"].split("|"))) > 4
    assert "4 in a row!" in said
    assert "with no steals" in game.said


def test_the_host_notices_a_comeback():
    game = trivia(length=Length.LONG)
    game.right(4)
    game.nobody_knows(4)
    game.right(4)
    said = ""
    while game.place["Girls"] <= game.place["Guys"]:
        said = game.say("pass") if game.asking[1] == "Guys" else game.right()
    assert "comeback" in said


def test_every_chime_comes_with_words():
    game, chance, chimes = trivia(), Random(1), set()
    while game.asking[0] != "end":
        game.say(game.any_line(chance))
        sounds = [effect for effect in game.effects if isinstance(effect, Chime | Say)]
        chimes |= {sound for sound in sounds if isinstance(sound, Chime)}
        assert all(isinstance(sounds[n + 1], Say) for n, sound in enumerate(sounds) if isinstance(sound, Chime))
    assert chimes == {Chime.RIGHT, Chime.WRONG, Chime.STEAL, Chime.WIN}


def words_per_question(setup):
    """Beyond the question itself, for each question of a game after the first four."""
    game, chance, counts, question = Evening.playing(setup, spoken=True), Random(setup.seed), [], None
    while game.asking[0] != "end":
        game.say(game.any_line(chance))
    for event in game.events:
        if event["event"] == "question":
            question = event["question"]
            counts.append(0)
        elif event["event"] == "say" and counts and event["text"] != question:
            counts[-1] += len(event["text"].split())
    return counts[4:-1]


@pytest.mark.parametrize("seed", range(3))
def test_the_host_is_never_wordy(seed):
    assert mean(words_per_question(trivia_setup(seed, length=Length.NORMAL))) <= 20
    for secrecy in (Secrecy.REVEAL, Secrecy.WHISPER):
        assert mean(words_per_question(couples_setup(2, seed, length=Length.NORMAL, secrecy=secrecy))) <= 38
    assert mean(words_per_question(couples_setup(2, seed, length=Length.NORMAL, pace=Pace.BRISK))) <= 28


def test_the_forecast_holds_the_lines_that_follow_and_changes_nothing():
    game = trivia(spoken=True)
    for _ in range(6):
        forecast = game.host.forecast()
        game.right()
        assert {effect.text for effect in game.effects if isinstance(effect, Say)} <= set(forecast)


def test_every_refusal_has_its_words():
    assert all(
        refusal.name in all_phrases(GAMES.values())
        for refusal in (*Refusal, *TeamRefusal, *CoupleRefusal, *QuizRefusal)
    )


def test_a_typed_game_says_when_its_deck_runs_out_and_recycles_it():
    game = trivia(trivia_cards(2), decks=("mine.csv",))
    first = game.wait["question"]
    assert "run out" in game.nobody_knows(8)
    assert game.wait["question"] == first


@pytest.mark.parametrize("reply", ["yes", "no"])
def test_a_spoken_game_offers_to_top_its_deck_up(reply):
    game = trivia(trivia_cards(2), decks=("mine.csv",), spoken=True)
    assert "top it up" in game.nobody_knows(8)
    game.say(reply)
    assert game.asking == ("answer", "Guys")
    assert ("locker" in game.wait["question"]) == (reply == "no")
