"""Misheard sentences, through both real recognisers: which readings are weighed, and what they may not excuse."""

from dataclasses import replace

import pytest

from tests.listening import MARKED, QUICK, speech
from tests.understanding.test_both_ears import ears, heard, loaded  # noqa: F401
from voicehost.core.readings import Answers, Given
from voicehost.core.recording import Recording, Word
from voicehost.judge.card.misheard_sentence import with_answer_in_mind
from voicehost.judge.evidence import Call, CardKey, Doubt, PartnerKey
from voicehost.judge.judge import Judge
from voicehost.judge.mending import mends
from voicehost.judge.partners import by_ear
from voicehost.judge.partners.expecting import expected_beside
from voicehost.judge.partners.readings import Readings
from voicehost.understanding.speech.second_reading import context_of

pytestmark = pytest.mark.usefixtures("real_models")

DRINK, SEAT = "What do you drink first thing?", "Where do you doze off?"


@pytest.fixture
def reply_to(ears):  # noqa: F811
    def reply(question, said, voice="rms", menu=QUICK, **more):
        (given,) = heard(ears, speech(said, voice=voice, after=2.5), replace(menu, question=question, **more))
        return given

    return reply


@pytest.mark.parametrize(
    ("question", "secret", "guess", "call"),
    [
        (DRINK, "a strong coffee, every single morning", "he always has a coffee", Call.RIGHT),
        (DRINK, "a strong coffee, every single morning", "he always has a cup of tea", Call.WRONG),
        (SEAT, "on the sofa, most evenings", "it has to be the couch", Call.RIGHT),
        (SEAT, "on the sofa, most evenings", "it has to be the train", Call.WRONG),
        (SEAT, "bed", "train", Call.WRONG),
        ("What is your lucky number?", "twelve", "five", Call.WRONG),
    ],
)
def test_two_spoken_partners_are_ruled_on_what_they_meant(reply_to, question, secret, guess, call):
    key = PartnerKey(question, reply_to(question, secret), "Mark", "Anna")
    assert Judge().partner(key, reply_to(question, guess, "slt")).call is call


@pytest.mark.parametrize(
    ("guesses", "call"),
    [
        (Readings({"coffee": 0.9, "toffee": 0.1}), Call.RIGHT),
        (Readings({"tea": 0.6, "coffee": 0.4}), Call.UNSURE),
        (Readings({"tea": 0.9, "coffee": 0.1}), Call.WRONG),
        (Readings({"tea": 1.0}, trust=0.3), Call.UNSURE),
    ],
)
def test_each_reading_counts_for_as_much_as_it_is_likely(guesses, call):
    verdict = by_ear._weighed(PartnerKey(DRINK, Given("coffee")), Readings({"coffee": 1.0}), guesses, None)
    assert verdict.call is call
    assert call is not Call.UNSURE or verdict.doubt is Doubt.HEARING


def test_other_names_for_one_partners_answer_are_listened_for_in_the_others():
    assert {"sofa", "couch"} <= set(expected_beside(Given("the sofa"), PartnerKey(SEAT, Given("")), None))


def test_a_mend_keeps_the_rest_of_the_sentence_and_its_stops():
    assert max(mends("It's the sofer, most nights.", "sofa")).text == "It's the sofa, most nights."


@pytest.mark.parametrize(
    ("asked", "hint"),
    [
        ({"question": "How do you pay?", "choices": ("cash", "card", "phone")}, "Cash, card or phone?"),
        ({"question": "Cash or card?", "choices": ("cash", "card")}, ""),
        ({"question": "Who snores?", "couple": ("Mark", "Anna")}, "Mark or Anna? Me, him or her?"),
        ({"question": DRINK, "couple": ("Mark", "Anna"), "likely": ("coffee",)}, ""),
        ({"question": "How do you pay?", "choices": ("cash", "card"), "answers": Answers.NONE}, ""),
    ],
)
def test_whisper_is_first_told_only_what_the_table_was(asked, hint):
    assert context_of(Recording(speech(0.1), 16000), replace(QUICK, **asked)).hint == hint


@pytest.mark.parametrize(
    ("read", "opening"),
    [("final answer toronto", "Final answer,"), ("our answer is toronto", "Our answer is"), ("toronto", "")],
)
def test_whisper_is_given_the_marker_as_it_would_be_written(read, opening):
    words = tuple(Word(word, at, at + 1) for at, word in enumerate(read.split()))
    assert context_of(Recording(speech(0.1), 16000, words=words), MARKED).opening == opening


def test_an_answer_run_on_from_its_marker_is_not_read_as_more_of_that_sentence(reply_to):
    assert reply_to("Which is it?", "final answer Istanbul", menu=MARKED, likely=("Mascarpone",)).text == "istanbul"


SPIRIT = CardKey("Which plant is tequila made from?", ("Agave",), wrong=("Cactus",))
VITAMIN = CardKey("Which vitamin does sunlight give?", ("Vitamin D",))


@pytest.mark.parametrize("said", ["I read that it is a cactus of some kind", "it must be sugar cane, like rum is"])
def test_being_told_the_answer_puts_it_in_no_clear_sentence(reply_to, said):
    given = reply_to(SPIRIT.question, f"final answer, {said}", menu=MARKED, likely=SPIRIT.answers)
    assert with_answer_in_mind(SPIRIT, given.recording.opinion)[0] == ""
    assert Judge().card(SPIRIT, given).call is Call.WRONG


@pytest.mark.parametrize(
    ("key", "said", "is_right"),
    [
        (SPIRIT, "it's agave, not cactus", True),
        (SPIRIT, "it's cactus, not agave", False),
        (VITAMIN, "I think that it's vitamin D", True),
        (VITAMIN, "I think that it's vitamin E", False),
    ],
)
def test_a_few_words_round_the_answer_neither_hide_nor_make_it(reply_to, key, said, is_right):
    given = reply_to(key.question, f"final answer, {said}", menu=MARKED, likely=key.answers)
    assert (Judge().card(key, given).call is Call.RIGHT) == is_right
