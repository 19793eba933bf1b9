"""Whole sentences and pauses, through both real recognisers and the judge."""

from dataclasses import replace

import numpy as np
import pytest

from tests.games.test_his_and_hers import on_the_other_deck
from tests.listening import IN_GAME, MARKED, QUICK, as_samples, shared_ears, speech
from voicehost.audio.samples import RATE
from voicehost.core.readings import Answers, Given, Menu, Remark, Request
from voicehost.dialogue.commands import NO, YES
from voicehost.hearing.phrases import evenly_timed, texts
from voicehost.hearing.vosk.recogniser import VoskRecogniser
from voicehost.hearing.whisper.network import WhisperNetwork
from voicehost.judge.evidence import Call, CardKey, PartnerKey
from voicehost.judge.judge import Judge
from voicehost.understanding.speech.ears import open_ears

pytestmark = pytest.mark.usefixtures("real_models")

CHEESE = CardKey("Which cheese goes into tiramisu?", ("Mascarpone",), wrong=("Ricotta",))
GUESS = replace(QUICK, question="What is your favourite pudding?")


@pytest.fixture(scope="module")
def loaded():
    return open_ears("both")


@pytest.fixture
def ears(loaded):
    loaded.change_room()
    return loaded


def heard(ears, sound, menu):
    ears.listen(menu)
    readings = (each for block in np.array_split(sound, len(sound) // 320) for each in ears.feed(block, RATE))
    return [reading for reading in readings if not isinstance(reading, Remark)]


def in_noise(sound):
    return as_samples(sound + np.random.default_rng(0).normal(0, np.abs(sound).max() / 40, len(sound)))


def call_on(ears, said):
    (given,) = heard(ears, speech(said, after=2.5), replace(MARKED, question=CHEESE.question, likely=CHEESE.answers))
    return Judge().card(CHEESE, given).call


@pytest.mark.parametrize("said", ["ricotta, no, mascarpone", "M. A. S. C. A. R. P. O. N. E."])
def test_an_answer_may_be_corrected_or_spelled(ears, said):
    assert call_on(ears, f"final answer, {said}") is Call.RIGHT


def test_a_hard_word_is_found_in_a_sentence(ears):
    assert call_on(ears, "final answer, it's mascarpone, my aunt makes it every Christmas") is Call.RIGHT


@pytest.mark.parametrize("said", ["ricotta", "cheddar", "it's not mascarpone, it's ricotta"])
def test_a_second_recogniser_makes_no_wrong_answer_right(ears, said):
    assert call_on(ears, f"final answer, {said}") is Call.WRONG


@pytest.mark.parametrize(("softer", "calls"), [(8, [Call.RIGHT]), (12, [Call.RIGHT]), (20, [])])
def test_an_answer_that_sinks_into_the_noise_after_its_marker_is_found_or_not_judged(ears, softer, calls):
    marker, answer = speech("final answer", after=0.1), speech("mascarpone", before=0.05, after=3.0)
    sound = np.concatenate([marker, answer / softer])
    noisy = as_samples(sound + np.random.default_rng(0).normal(0, 150, len(sound)))
    readings = heard(ears, noisy, replace(MARKED, question=CHEESE.question, likely=CHEESE.answers))
    assert [Judge().card(CHEESE, given).call for given in readings] == calls


def test_names_are_found_in_a_spoken_sentence(ears):
    menu = Menu(IN_GAME, Answers.NAMES, question="Who is playing?")
    (given,) = heard(ears, speech("I'm Dave, and this is my wife Sarah", after=2.5), menu)
    assert given.text == "dave, sarah"


def test_a_player_is_nominated_aloud_once_the_host_knows_how_the_name_is_said(ears):
    game = on_the_other_deck(lean=False)
    game.say("change Cy to Gijs", "Gijs is pronounced Gice")
    (request,) = heard(ears, speech("nominate Gice", after=2.5), game.menu)
    assert request.command.id == "nominate Gijs"


def test_a_clear_right_answer_does_not_wait_for_whisper(ears, monkeypatch):
    monkeypatch.setattr(WhisperNetwork, "hear", lambda *_: pytest.fail("Whisper was asked"))
    (given,) = heard(ears, speech("final answer, London"), replace(MARKED, likely=("London",)))
    assert Judge().card(CardKey("Which city?", ("London",)), given).call is Call.RIGHT


@pytest.mark.parametrize("pause", [0.5, 0.75])
@pytest.mark.parametrize(("start", "end"), [("ice", "cream"), ("apple", "crumble"), ("chocolate", "cake")])
def test_a_pause_does_not_cut_a_guess_in_two(ears, start, end, pause):
    (given,) = heard(ears, speech(start, pause, end, after=2.5), GUESS)
    assert given.text.split()[1:] == [end]


@pytest.mark.parametrize(("start", "end"), [("chips", "and fish"), ("garam", "masala"), ("fresh", "strawberries")])
def test_nor_where_noise_hides_the_soft_ends_of_its_words(ears, start, end):
    (given,) = heard(ears, in_noise(speech(start, 0.8, end, before=1.5, after=2.5)), GUESS)
    assert len(given.text.split()) > 1


@pytest.mark.parametrize(
    ("secret", "guess", "call"),
    [("nineteen", "nine", Call.WRONG), ("green", "three", Call.UNSURE), ("Slovakia", "Slovenia", Call.WRONG)],
)
def test_partners_whose_words_only_sound_alike_do_not_match(ears, secret, guess, call):
    first, second = (heard(ears, speech(said, after=2.5), QUICK)[0] for said in (secret, guess))
    assert Judge().partner(PartnerKey("What comes to mind?", first), second).call is call


def call_between(ears, *sounds):
    secret, guess = (heard(ears, in_noise(sound), QUICK)[0] for sound in sounds)
    return Judge().partner(PartnerKey("What comes to mind?", secret), guess).call


@pytest.mark.parametrize(("said", "voices"), [("Bram Stoker", ("rms", "slt")), ("Fleetwood Mac", ("slt", "awb"))])
def test_partners_match_where_one_reading_fits_both(ears, said, voices):
    assert call_between(ears, *(speech(said, voice=voice, before=1.5, after=2.5) for voice in voices)) is Call.RIGHT


@pytest.mark.parametrize(
    ("pair", "voices", "call"),
    [
        (("room fourteen", "room forty"), ("slt", "awb"), Call.WRONG),
        (("room fourteen", "room forty"), ("rms", "slt"), Call.UNSURE),
        (("five years", "nine years"), ("slt", "awb"), Call.WRONG),
        (("five years", "nine years"), ("rms", "slt"), Call.WRONG),
        (("Tom Hanks", "Tom Jones"), ("slt", "awb"), Call.UNSURE),
        (("Tom Hanks", "Tom Jones"), ("rms", "slt"), Call.UNSURE),
    ],
)
def test_partners_who_share_only_one_word_do_not_match(ears, pair, voices, call):
    sounds = (speech(said, voice=voice, after=2.5) for said, voice in zip(pair, voices, strict=True))
    secret, guess = (heard(ears, sound, QUICK)[0] for sound in sounds)
    assert Judge().partner(PartnerKey("What comes to mind?", secret), guess).call is call


def test_a_yes_amid_softer_talk_answers_nothing(ears):
    asked = Menu((*IN_GAME, YES, NO), question="Does that count?")
    assert [type(reading) for reading in heard(ears, speech("yes"), asked)] == [Request]
    talk = speech("we went there on the train last summer", 1.0, "yeah", after=3.0)
    assert heard(ears, as_samples(talk / 8), asked) == []


@pytest.mark.parametrize("said", ["yellow", "the river thames"])
def test_a_well_read_answer_that_is_nothing_like_the_cards_needs_no_closer_reading(ears, monkeypatch, said):
    monkeypatch.setattr(WhisperNetwork, "hear", lambda *_: pytest.fail("Whisper was asked"))
    assert call_on(ears, f"final answer, {said}") is Call.WRONG


def test_a_closer_reading_that_finds_only_the_marker_takes_no_answer_away(ears, monkeypatch):
    slips = {"final": "fine", "answer": "dancer"}
    misreading(monkeypatch, lambda words: [replace(word, text=slips.get(word.text, word.text)) for word in words])
    monkeypatch.setattr(WhisperNetwork, "write", lambda *_: "Final answer.")
    (given,) = heard(ears, speech("final answer", 0.4, "London", after=7.0), MARKED)
    assert given.text == "london"


def test_a_word_that_the_first_recogniser_misses_is_read_by_the_second(ears, monkeypatch):
    misreading(monkeypatch, lambda _: [])
    (given,) = heard(ears, speech("custard", after=2.5), GUESS)
    assert given.text == "custard"


@pytest.mark.usefixtures("deaf_but_to_markers")
@pytest.mark.parametrize(("said", "answer"), [("green", "red"), ("green", "cream"), ("six", "seven")])
def test_an_answer_is_not_right_merely_for_fitting_better_than_a_hesitation(ears, said, answer):
    (given,) = heard(ears, speech("final answer", 0.5, said, after=2.5), replace(MARKED, likely=(answer,)))
    assert Judge().card(CardKey("What is it?", (answer,)), given).call is Call.UNSURE


def test_part_of_a_word_that_only_the_second_recogniser_read_is_not_right(ears, monkeypatch):
    misreading(monkeypatch, lambda _: [])
    (given,) = heard(ears, speech("grasshopper", after=2.5), replace(QUICK, likely=("grass",)))
    assert Judge().card(CardKey("What do sheep eat?", ("grass",)), given).call is Call.UNSURE


def test_whisper_has_done_its_work_on_a_wrong_answer_before_the_turn_ends(ears, monkeypatch):
    game, rehearsed = on_the_other_deck(lean=False), []
    rehearse = game.menu.rehearse
    menu = replace(game.menu, rehearse=lambda given: rehearsed.append(rehearse(given)))
    assert heard(ears, speech("final answer, a wheelbarrow", after=0.5), menu) == []
    assert [verdict.call for verdict in rehearsed] == [Call.WRONG]

    for work in ("hear", "write", "fit"):
        monkeypatch.setattr(WhisperNetwork, work, lambda *_: pytest.fail("Whisper was asked again"))
    (given,) = ears.feed(np.zeros(RATE, np.int16), RATE)
    assert [rehearse(given)] == rehearsed


def test_whisper_reads_a_reply_once(ears, monkeypatch):
    readings, write = [], WhisperNetwork.write
    monkeypatch.setattr(WhisperNetwork, "write", lambda *args: readings.append(write(*args)) or readings[-1])
    assert call_on(ears, "final answer, it is the one that my aunt makes, mascarpone") is Call.RIGHT
    assert len(readings) == 1


@pytest.mark.parametrize(("start", "end"), [("cream", "cheese"), ("Red", "Leicester")])
def test_a_pause_does_not_cut_a_wrong_answer_in_two(ears, start, end):
    menu = replace(MARKED, question=CHEESE.question, likely=CHEESE.answers)
    (given,) = heard(ears, speech(f"final answer, {start}", 0.6, end, after=2.5), menu)
    assert len(given.text.split()) == 2


@pytest.mark.parametrize(
    ("said", "card", "call"),
    [
        ("that is very important to me", "That Is Very Potato to Me", Call.WRONG),
        ("the man in the iron mask", "The Man in the Iron Basket", Call.UNSURE),
        ("a room with a view", "A Broom with a View", Call.UNSURE),
    ],
)
def test_one_wrong_word_does_not_hide_in_a_long_answer(ears, said, card, call):
    key = CardKey("What is the book called?", (card,))
    (given,) = heard(ears, speech(f"final answer, {said}", after=2.5), replace(MARKED, likely=key.answers))
    assert Judge().card(key, given).call is call


@pytest.mark.parametrize("said", ["he finally answered the phone", "funny answer from you", "my aunt says London"])
def test_talk_that_only_sounds_like_a_marker_stays_talk(ears, said):
    assert heard(ears, speech(said, after=7.0), MARKED) == []


def misreading(monkeypatch, misread):
    """Vosk, with each phrase's words changed."""
    conclude = VoskRecogniser.conclude
    monkeypatch.setattr(VoskRecogniser, "conclude", lambda self: misread(conclude(self)))


@pytest.fixture
def deaf_but_to_markers(monkeypatch):
    misreading(monkeypatch, lambda words: words if "answer" in texts(words) else [])


@pytest.mark.parametrize("kind", ["vosk", "both"])
def test_a_misread_marker_is_found_by_its_sound(monkeypatch, loaded, kind):
    slips = {"final": "fine", "answer": "alan"}
    misreading(monkeypatch, lambda words: [replace(word, text=slips.get(word.text, word.text)) for word in words])
    ears = loaded if kind == "both" else shared_ears()
    ears.change_room()
    (given,) = heard(ears, speech("final answer, London", after=2.5), MARKED)
    assert (given.text, given.marked, given.doubtful) == ("london", True, False)


def test_so_is_one_that_was_read_as_nothing(ears, monkeypatch):
    misreading(monkeypatch, lambda words: [] if "answer" in texts(words) else words)
    (given,) = heard(ears, speech("final answer", 0.4, "London", after=2.5), MARKED)
    assert (given.text, given.marked) == ("london", True)


@pytest.mark.parametrize("words", [(), ("the",), ("pass", "the", "crisps")])
def test_a_guess_that_was_misread_as_talk_or_as_nothing_is_asked_about(monkeypatch, words):
    misreading(monkeypatch, lambda read: read and evenly_timed(words, read[0].start, read[-1].end))
    ears = shared_ears()
    ears.change_room()
    (given,) = heard(ears, speech("apple crumble", after=2.5), GUESS)
    assert given.doubtful
    assert Judge().partner(PartnerKey(GUESS.question, Given("apple crumble")), given).call is Call.RIGHT


def knock():
    return as_samples(np.random.default_rng(1).normal(0, 9000, RATE) * np.exp(-8 * np.arange(RATE) / RATE))


def test_a_knock_is_no_answer(ears):
    assert heard(ears, np.concatenate([speech(1.5, after=0.1), knock(), speech(2.5)]), GUESS) == []


def test_a_knock_after_a_marker_is_no_wrong_answer_and_hides_no_right_one(ears):
    menu, start = replace(MARKED, question=CHEESE.question, likely=CHEESE.answers), speech("final answer", after=0.5)
    calls = [
        [Judge().card(CHEESE, given).call for given in heard(ears, np.concatenate([start, knock(), rest]), menu)]
        for rest in (speech(6.0), speech("mascarpone", after=2.5))
    ]
    assert calls == [[], [Call.RIGHT]]


@pytest.mark.usefixtures("deaf_but_to_markers")
@pytest.mark.parametrize(("said", "call"), [("mascarpone", Call.RIGHT), ("cheddar", Call.UNSURE)])
def test_an_answer_that_vosk_reads_as_nothing_after_its_marker_is_still_weighed(ears, said, call):
    menu = replace(MARKED, question=CHEESE.question, likely=CHEESE.answers)
    (given,) = heard(ears, speech("final answer", 0.5, said, after=2.5), menu)
    assert Judge().card(CHEESE, given).call is call


@pytest.mark.parametrize(("said", "call"), [("coffee", Call.RIGHT), ("tea", Call.WRONG), ("wallaby", Call.UNSURE)])
@pytest.mark.parametrize("choices", [("tea", "coffee"), ("Tea", "Coffee")])
def test_a_spoken_word_that_is_none_of_the_choices_is_no_miss(ears, said, call, choices):
    key = PartnerKey("Tea or coffee?", Given("coffee"), choices=choices)
    (guess,) = heard(ears, speech(said, after=2.5), replace(QUICK, question=key.question))
    assert Judge().partner(key, guess).call is call


def test_whisper_alone_never_passes_over_an_answer_that_it_read_as_a_filler():
    (given,) = heard(open_ears("whisper"), speech("shore", after=2.5), replace(GUESS, likely=("shore",)))
    assert Judge().card(CardKey("Where does the sea meet the land?", ("shore",)), given).call is Call.RIGHT
