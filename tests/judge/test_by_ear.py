"""Spoken answers, through the real recogniser and judge."""

from dataclasses import replace

import numpy as np
import pytest

from tests.listening import MARKED, QUICK, answer, as_samples, speech
from voicehost.core.readings import Given
from voicehost.judge.evidence import Call, CardKey, Doubt, PartnerKey
from voicehost.judge.judge import Judge

pytestmark = pytest.mark.usefixtures("real_models")

JUDGE = Judge(lean=True)


def verdict_on(said, *answers, voice="rms", menu=QUICK, **card):
    given = answer(speech(said, voice=voice, after=2.5), replace(menu, likely=answers, lean=JUDGE.lean))
    return JUDGE.card(CardKey("What is it?", answers, **card), given)


def in_a_room(sound):
    chance = np.random.default_rng(2)
    echo = chance.normal(0, 0.02, 4000) * np.exp(-np.arange(4000) / 800)
    echo[0] = 1
    return as_samples(np.convolve(sound, echo)[: len(sound)] * 0.7 + chance.normal(0, 150, len(sound)))


@pytest.mark.parametrize("name", ["Reykjavik", "mascarpone", "Nefertiti", "pashmina", "Caravaggio", "didgeridoo"])
def test_hard_names_are_accepted_close_and_in_a_room(name):
    key = CardKey("What is it?", (name,))
    for sound in (speech(name), in_a_room(speech(name))):
        assert JUDGE.card(key, answer(sound, replace(QUICK, likely=(name,)))).call is Call.RIGHT


def test_what_was_heard_owes_nothing_to_the_card():
    given = answer(speech("pashmina"), replace(QUICK, likely=("pashmina",)))
    assert given.text == answer(speech("pashmina")).text


@pytest.mark.parametrize(
    ("said", "card"),
    [
        ("final answer, Caravaggio", "Caravaggio"),
        ("final answer, I think it's Caravaggio", "Caravaggio"),
        ("final answer, nineteen sixty six", "1966"),
        ("final answer, Z. I. N. C.", "zinc"),
    ],
)
def test_right_answers_however_given(said, card):
    assert verdict_on(said, card, menu=MARKED).call is Call.RIGHT


def test_a_misread_surname_is_enough():
    given = answer(speech("Solzhenitsyn"))
    assert JUDGE.card(CardKey("Who wrote it?", ("Aleksandr Solzhenitsyn",)), given).call is Call.RIGHT


def test_sounds_like_corrects_a_guessed_pronunciation():
    assert verdict_on("chum lee", "Cholmondeleigh").call is Call.WRONG
    assert verdict_on("chum lee", "Cholmondeleigh", sounds_like=("chumley",)).call is Call.RIGHT


POORLY_READ = {
    ("Australia", "slt"),
    ("air or water", "rms"),
    ("air or water", "slt"),
    ("Henry the sixth", "slt"),
    ("Germany, no, London", "rms"),
}


@pytest.mark.parametrize("voice", ["rms", "slt"])
@pytest.mark.parametrize(
    ("said", "card"),
    [
        ("Australia", "Austria"),
        ("fifty", "15"),
        ("fifteen", "50"),
        ("chair", "air"),
        ("not air", "air"),
        ("air or water", "air"),
        ("nineteen sixty five", "1966"),
        ("nineteen sixty six", "1960"),
        ("North Korea", "South Korea"),
        ("Henry the sixth", "Henry VIII"),
        ("Germany, no, London", "Germany"),
    ],
)
def test_a_near_miss_is_wrong_or_if_poorly_read_is_asked_for_again(said, card, voice):
    assert verdict_on(said, card, voice=voice).call is (Call.UNSURE if (said, voice) in POORLY_READ else Call.WRONG)


def test_a_clear_miss_is_wrong():
    assert verdict_on("Germany", "Reykjavik").call is Call.WRONG


def test_a_vague_answer_asks_for_more():
    assert verdict_on("Henry", "Henry VIII", vague=("Henry",)).doubt is Doubt.VAGUE


def whispered(text, voice="slt"):
    return answer(as_samples(speech(text, voice=voice) / 40), replace(QUICK, secret=True))


@pytest.mark.parametrize(("guess", "call"), [("Caravaggio", Call.RIGHT), ("Rembrandt", Call.UNSURE)])
def test_a_misread_secret_is_matched_by_its_sound_and_any_other_guess_goes_to_the_table(guess, call):
    key = PartnerKey("Which painter do you like best?", whispered("Caravaggio"))
    assert JUDGE.partner(key, answer(speech(guess))).call is call


def test_a_spoken_guess_is_checked_against_a_typed_secret():
    key = PartnerKey("What would you wear?", Given("a pashmina"))
    assert JUDGE.partner(key, answer(speech("a pashmina"))).call is Call.RIGHT


def test_two_partners_who_both_say_me_disagree():
    key = PartnerKey("Who is tidier?", whispered("me"), "Ann", "Bob")
    assert JUDGE.partner(key, answer(speech("me"))).call is Call.WRONG
