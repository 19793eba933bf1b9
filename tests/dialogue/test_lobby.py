"""Setting a game up by conversation."""

import pytest

from tests.cards.sheets import save
from tests.table import Evening
from voicehost.cli.main import main
from voicehost.core.setup import Length, Secrecy, Side
from voicehost.core.stage import Manner
from voicehost.dialogue.game import all_phrases
from voicehost.games.registry import GAMES
from voicehost.judge.judge import Judge
from voicehost.voice.voice import open_voice

TEAMS = ("his and hers", "Al", "Bo", "done", "Cy and Di", "done")
OWN_DECK = "question,answer\n" + "".join(f"Mine {n}?,{n + 50}\n" for n in range(8))
COUPLE = ("couples", "Ann and Bob", "done")


def after(home, *lines, **options):
    evening = Evening.greeted(home, **options)
    evening.say(*lines)
    return evening


def finish(evening):
    while evening.asking[0] != "end":
        evening.guess(match=True)


def test_a_team_game_is_set_up_by_voice(home):
    evening = Evening.greeted(home, spoken=True)
    for words in ("teams", "al", "bo", "that's everyone", "cy", "di", "done", "yes", "no"):
        assert evening.asking[0] == "setup"
        evening.speak(words)
    assert evening.match.setup.sides == (Side("Guys", ("Al", "Bo")), Side("Girls", ("Cy", "Di")))
    assert evening.asking[0] == "answer"


def test_every_option_can_be_set_on_request(home):
    options = ("long game", "adult cards", "quick answers", "20 second timer", "strict orange")
    setup = after(home, *TEAMS, "options", *options, "start", "no").match.setup
    assert (setup.length, setup.adult, setup.quick_answers, setup.timer) == (Length.LONG, True, True, 20)
    assert setup.house_rules == ("strict-orange",)


def test_secrets_can_be_whispered_but_phones_need_the_screen(home):
    evening = after(home, *COUPLE, "whisper")
    assert "need the screen" in evening.say("phone secrets")
    evening.say("yes", "no")
    assert evening.match.setup.secrecy is Secrecy.WHISPER


def test_an_installed_deck_is_picked_by_name(home, tmp_path):
    deck = save(tmp_path, OWN_DECK, "family quiz.csv")
    assert main(["decks", "add", str(deck)]) == 0
    evening = after(home, *TEAMS)
    assert "family quiz" in evening.say("decks")
    evening.say("use family quiz", "yes", "no")
    assert evening.wait["question"].startswith("Mine")


def test_a_deck_on_a_stick_is_mentioned_once_with_the_words_that_pick_it(home, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_STICKS", str(tmp_path / "media"))
    save(tmp_path, OWN_DECK, "media/STICK/picnic.csv")
    evening = after(home, *TEAMS[:-1])
    assert "I found picnic on a USB stick. You can say: use picnic." in evening.say("done")
    assert "USB stick" not in evening.say("use picnic")
    evening.say("yes", "no")
    assert evening.wait["question"].startswith("Mine")


@pytest.mark.parametrize("line", ["let's have the xmas one off the stick", "I want the xmas deck"])
def test_a_deck_is_picked_in_peoples_own_words(home, tmp_path, monkeypatch, line):
    monkeypatch.setenv("VOICEHOST_STICKS", str(tmp_path / "media"))
    for name in ("picnic", "xmas"):
        save(tmp_path, OWN_DECK, f"media/STICK/{name}.csv")
    assert after(home, "quiz", "Meg and Raj", "done", judge=Judge()).say(line).startswith("Playing with xmas.")


def test_teams_can_be_renamed(home):
    evening = after(home, *TEAMS, "rename the teams", "owls", "done", "yes", "no")
    assert list(evening.place) == ["Owls", "Girls"]


def test_any_step_can_be_undone(home):
    evening = after(home, "teams", "Al", "undo", "undo")
    assert "Which game" in evening.said
    evening.say(*COUPLE, "long game", "undo", "yes", "no")
    assert (evening.match.setup.game, evening.match.setup.length) == ("he-and-she", Length.SHORT)


def test_a_misheard_name_is_corrected_and_in_the_end_becomes_a_nickname(home):
    evening = after(home, "couples", "shove on")
    assert "spell it" in evening.say("no")
    assert "nickname: Tiger" in evening.say("chiffon", "no", "she von", "that was wrong")
    evening.say("nickname", "done", "yes", "no")
    assert list(evening.place) == ["Tiger", "Captain"]


@pytest.mark.parametrize(
    ("lines", "cure"),
    [
        (("teams", "Al", "done"), "at least two"),
        (("teams", "Al", "al"), "taken"),
        (("couples", "Ann", "done"), "at least two"),
        (("couples", "a, b, c, d, e, f, g, h, j"), "Four couples"),
        (("couples", "well I think it was on the left"), "long name"),
        (("chess",), "teams, or couples"),
    ],
)
def test_a_slip_gets_its_cure_and_set_up_goes_on(home, lines, cure):
    evening = after(home, *lines)
    assert cure in evening.said
    assert evening.asking[0] == "setup"


def test_the_tutorial_is_offered_once_and_can_be_skipped(home):
    evening = after(home, *COUPLE, "yes")
    assert "eight guesses, two in each" in evening.say("yes")
    finish(evening)
    assert after(home, "yes", "yes").asking[0] == "category"


@pytest.mark.parametrize("lesson", ["rules his-and-hers", "rules he-and-she", "rules one couple"])
def test_a_tutorial_takes_under_a_minute(lesson):
    voice = open_voice(lean=True, manner=Manner())
    try:
        assert 15 < sum(clip.seconds for clip in voice.speech(all_phrases(GAMES.values())[lesson])) < 60
    finally:
        voice.close()


def test_an_unfinished_game_is_offered_first_and_then_the_same_table(home):
    question = after(home, *TEAMS, "yes", "no").wait["question"]
    evening = Evening.greeted(home)
    assert "unfinished game of His and Hers, with Al, Bo, Cy and Di" in evening.said
    assert "Same as last time?" in evening.say("no")
    evening.say("undo", "yes")
    assert evening.wait["question"] == question


def test_a_rematch_has_the_same_players_and_new_cards(home):
    evening = after(home, *COUPLE, "yes", "no")
    finish(evening)
    assert "play again" in evening.said
    evening.say("play again")
    finish(evening)
    questions = [event["question"] for event in evening.events if event["event"] == "question"]
    assert len(set(questions)) == len(questions) == 32


def test_more_time_is_remembered(home):
    after(home, *COUPLE, "give Bob more time", "yes", "no")
    evening = after(home, "yes", "love", spoken=True)
    assert evening.menu.patient


def test_an_appliance_idles_until_it_hears_the_wake_phrase_and_after_a_game(home):
    evening = Evening.greeted(home, spoken=True, appliance=True)
    heeded = ["wake", "his and hers", "he and she", "quiz", "what games", "shut down", "copy to the stick"]
    heeded += ["restore from the stick", "louder", "quieter", "quit"]
    assert [command.id for command in evening.menu.commands] == heeded
    assert evening.alarms == {}
    evening.say("let's play", *COUPLE, "yes", "no")
    finish(evening)
    assert "let's play" in evening.keep_quiet()
    assert "let's play" in evening.say("let's play", "quit", "yes")


def test_an_appliance_offers_an_interrupted_game_at_once(home):
    after(home, *COUPLE, "yes", "no")
    assert "unfinished game" in Evening.greeted(home, spoken=True, appliance=True).said


def test_a_game_that_was_passed_over_is_not_offered_again(home):
    after(home, *TEAMS, "yes", "no")
    finish(after(home, "no", "no", *COUPLE, "yes", "no"))
    assert "unfinished" not in Evening.greeted(home).said


def test_yes_and_ready_are_not_names(home):
    assert list(after(home, "couples", "Ann", "yes", "Bob", "ready", "yes", "no").place) == ["Ann", "Bob"]


def test_one_couple_are_promised_no_length(home):
    evening = after(home, *COUPLE)
    assert evening.said.startswith("He & She. Ann and Bob.")
    assert evening.say("short game").startswith("One couple always get sixteen questions.")


def test_the_options_that_are_read_out_are_those_on_offer(home):
    said = after(home, *TEAMS, "options").said
    assert ("Strict orange or usual rules." in said, "brisk" in said.lower()) == (True, False)
