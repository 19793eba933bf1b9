import numpy as np
import pytest

from tests.table import couples, couples_cards
from tests.voices import spoken
from voicehost.core.inputs import Heard
from voicehost.core.readings import Answers
from voicehost.core.setup import Secrecy
from voicehost.core.stage import Chime
from voicehost.dialogue.effects import PlayBack, Say
from voicehost.understanding.speech.ears import open_ears


def at_the_secret(secrecy=Secrecy.REVEAL, question="What do you keep in drawer {}?", **options):
    game = couples(2, couples_cards(text=question), secrecy=secrecy, **options)
    game.say("row 1")
    return game


def test_reveal_goes_ready_then_the_guess_then_the_answer():
    game, asked = at_the_secret(), []
    for line in ("ready", "socks", "my socks"):
        asked.append(game.asking)
        game.say(line)
    assert asked == [("secret", "Bob"), ("guess", "Ann"), ("reveal", "Bob")]
    assert game.verdicts == [("Ann", "right")]


def test_an_answer_blurted_before_ready_is_not_echoed():
    game = at_the_secret()
    game.say("marmalade")
    assert "marmalade" not in str(game.events)
    assert game.asking == ("secret", "Bob")


@pytest.mark.parametrize(
    ("line", "verdict"), [("that was right", "right"), ("that was wrong", "wrong"), ("yes", "right"), ("no", "wrong")]
)
def test_at_the_reveal_the_partner_may_settle_the_guess(line, verdict):
    game = at_the_secret()
    game.say("ready", "socks", line)
    assert game.verdicts == [("Ann", verdict)]


@pytest.mark.parametrize("question", ["Would you paint room {} pink?", "In house {}, do you snore?"])
def test_yes_and_no_are_answers_where_they_could_answer_the_question(question):
    game = at_the_secret(question=question)
    game.say("ready", "no", "no")
    assert game.verdicts == [("Ann", "right")]


def test_two_partners_who_both_say_me_disagree():
    game = at_the_secret(question="Who tidies room {}?")
    game.say("ready", "me", "me", "stay", "row 1", "ready", "you", "me")
    assert game.verdicts == [("Ann", "wrong"), ("Kim", "right")]


def test_a_whisper_is_confirmed_by_a_tone_and_the_guesser_is_called_back_loudly():
    game = at_the_secret(Secrecy.WHISPER, spoken=True)
    assert game.menu.secret
    game.speak("marmalade")
    assert Chime.NOTED in game.effects
    assert Say("Come back, Ann!", loudly=True) in game.effects
    assert "marmalade" not in str(game.events)
    assert "Bob said: marmalade." in game.speak("socks")


def test_scratch_that_replaces_the_secret():
    game = at_the_secret(Secrecy.WHISPER)
    game.say("marmalade", "scratch that", "socks", "socks")
    assert game.verdicts == [("Ann", "right")]
    assert "marmalade" not in str(game.events)


def test_when_unsure_the_host_reads_both_answers_and_the_table_decides():
    game = at_the_secret()
    said = game.say("ready", "old letters", "letters from my grandmother and some string", "yes")
    assert game.asking[0] == "ruling"
    assert "Ann said: old letters. Bob said: letters from my grandmother and some string." in said
    game.say("yes")
    assert game.verdicts == [("Ann", "right")]


def test_when_unsure_of_a_whisper_the_host_plays_it_back_after_the_guess(real_models):
    game, ears = at_the_secret(Secrecy.WHISPER, spoken=True), open_ears()
    ears.listen(game.menu)
    clip = spoken("letters from my grandmother and some string", "rms")
    (secret,) = ears.feed(np.pad(clip.samples, (0, 3 * clip.rate)), clip.rate)
    game.take(Heard(secret, game.wait["prompt"]))
    game.say("yes")  # a lean host asks whether that was the answer
    assert PlayBack(secret) not in game.effects
    game.say("old letters")
    assert PlayBack(secret) in game.effects


def test_the_microphone_cannot_give_a_secret_that_is_for_a_phone():
    game = at_the_secret(Secrecy.PHONE)
    assert game.menu.answers is Answers.NONE
    game.say("socks")
    assert game.asking == ("guess", "Ann")


def test_a_partner_without_a_phone_may_say_ready_instead():
    game = at_the_secret(Secrecy.PHONE)
    game.say("ready", "socks")
    assert game.asking == ("reveal", "Bob")
