"""Whole sentences and pauses, through both real recognisers and the judge."""

from concurrent.futures import Future
from dataclasses import replace
from itertools import cycle
from types import SimpleNamespace

import numpy as np
import pytest

from tests.games.test_his_and_hers import on_the_other_deck
from tests.listening import IN_GAME, MARKED, QUICK, as_samples, speech
from voicehost.audio.samples import RATE
from voicehost.core.readings import Answers, Given, Menu, Remark, Request
from voicehost.core.recording import Recording
from voicehost.dialogue.commands import NO, PASS, YES
from voicehost.english.spoken import as_dictated
from voicehost.hearing.vosk.recogniser import VoskRecogniser
from voicehost.hearing.whisper.thresholds import THRESHOLDS
from voicehost.hearing.witness import Support, Witness
from voicehost.judge.evidence import Call, CardKey, Doubt, PartnerKey
from voicehost.judge.judge import Judge
from voicehost.understanding.speech.ears import open_ears
from voicehost.understanding.speech.second_reading import reconsidered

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


def test_a_hard_word_is_found_in_a_sentence(ears):
    assert call_on(ears, "final answer, it's mascarpone, my aunt makes it every Christmas") is Call.RIGHT


@pytest.mark.parametrize("said", ["ricotta", "cheddar", "it's not mascarpone, it's ricotta"])
def test_a_second_recogniser_makes_no_wrong_answer_right(ears, said):
    assert call_on(ears, f"final answer, {said}") is not Call.RIGHT


@pytest.mark.parametrize("softer", [8, 10])
def test_an_answer_that_sinks_into_the_noise_after_its_marker_is_never_wrong(ears, softer):
    marker, answer = speech("final answer", after=0.1), speech("mascarpone", before=0.05, after=3.0)
    sound = np.concatenate([marker, answer / softer])
    noisy = as_samples(sound + np.random.default_rng(0).normal(0, 150, len(sound)))
    (given,) = heard(ears, noisy, replace(MARKED, question=CHEESE.question, likely=CHEESE.answers))
    assert Judge().card(CHEESE, given).call is not Call.WRONG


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
    monkeypatch.setattr(ears.second.network, "hear", lambda _: pytest.fail("Whisper was asked"))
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
    ("read", "support", "kind"), [("wow", -1, Given), ("wow", 5, Request), ("louder", -1, Request)]
)
def test_a_command_that_was_only_guessed_gives_way_to_a_possible_answer(read, support, kind):
    opinion = SimpleNamespace(text="flowers", thresholds=THRESHOLDS, support=lambda *_: support)
    louder = next(command for command in IN_GAME if "louder" in command.wordings)
    reading = reconsidered(Request(louder, read), Recording(np.zeros(RATE, np.int16), RATE, opinion=opinion), GUESS)
    assert isinstance(reading, kind)
    assert kind is Request or reading.doubtful


@pytest.mark.parametrize(
    ("read", "support", "kind"), [("most", -1, Remark), ("most", 2, Request), ("pass", -1, Request)]
)
def test_a_scrap_that_only_one_recogniser_read_needs_strong_support_to_be_guessed_a_command(read, support, kind):
    opinion = SimpleNamespace(text="", thresholds=THRESHOLDS, support=lambda *_: support)
    recording = Recording(np.zeros(RATE, np.int16), RATE, opinion=opinion)
    assert isinstance(reconsidered(Request(PASS, read), recording, MARKED), kind)


@pytest.mark.parametrize(
    ("read", "is_garbled", "kind"),
    [("run that by me again", True, Remark), ("run that by me again", False, Request), ("repeat", True, Request)],
)
def test_where_the_two_guess_different_commands_only_a_sure_reading_is_obeyed(read, is_garbled, kind):
    opinion = SimpleNamespace(text=read, is_garbled=is_garbled, thresholds=THRESHOLDS, support=lambda *_: -9)
    recording = Recording(np.zeros(RATE, np.int16), RATE, opinion=opinion)
    assert isinstance(reconsidered(Request(PASS, "most"), recording, MARKED), kind)


def misread_by_both(ears, said):
    """What comes of speech whose first two words both recognisers have read as "fine Alan"."""
    samples = speech(said, after=0.3)
    opinion = ears.second.consider(samples)
    written = " ".join(["Fine Alan", *opinion.written.split()[2:]])
    misread = SimpleNamespace(
        text=as_dictated(written),
        written=written,
        is_garbled=False,
        thresholds=THRESHOLDS,
        after=opinion.after,
        fits_as_replies=lambda texts: opinion.fits_as_replies([opinion.written, *texts[1:]]),
    )
    recording = Recording(samples, RATE, VoskRecogniser().study(samples), opinion=misread)
    return reconsidered(Remark(misread.text), recording, MARKED)


def test_a_marker_that_both_misread_is_found_by_its_fit_and_asked_about(ears):
    given = misread_by_both(ears, "final answer, London")
    assert (given.text, given.doubtful) == ("london", True)


@pytest.mark.parametrize("said", ["finally answered the phone", "funny answer from you", "my aunt says London"])
def test_talk_that_only_sounds_like_a_marker_stays_talk(ears, said):
    assert isinstance(misread_by_both(ears, said), Remark)


@pytest.mark.parametrize(("secret", "guess"), [("nineteen", "nine"), ("green", "three"), ("Slovakia", "Slovenia")])
def test_partners_whose_words_only_sound_alike_do_not_match(ears, secret, guess):
    first, second = (heard(ears, speech(said, after=2.5), QUICK)[0] for said in (secret, guess))
    assert Judge().partner(PartnerKey("What comes to mind?", first), second).call is not Call.RIGHT


def call_between(ears, *sounds):
    secret, guess = (heard(ears, in_noise(sound), QUICK)[0] for sound in sounds)
    return Judge().partner(PartnerKey("What comes to mind?", secret), guess).call


@pytest.mark.parametrize(("said", "voices"), [("Bram Stoker", ("rms", "slt")), ("Fleetwood Mac", ("slt", "awb"))])
def test_partners_match_where_one_reading_fits_both(ears, said, voices):
    assert call_between(ears, *(speech(said, voice=voice, before=1.5, after=2.5) for voice in voices)) is Call.RIGHT


@pytest.mark.parametrize(
    "pair", [("room fourteen", "room forty"), ("five years", "nine years"), ("Tom Hanks", "Tom Jones")]
)
@pytest.mark.parametrize("voices", [("slt", "awb"), ("rms", "slt")])
def test_partners_who_share_only_one_word_do_not_match(ears, pair, voices):
    sounds = (speech(said, voice=voice, before=1.5, after=2.5) for said, voice in zip(pair, voices, strict=True))
    assert call_between(ears, *sounds) is not Call.RIGHT


def test_a_yes_amid_softer_talk_answers_nothing(ears):
    asked = Menu((*IN_GAME, YES, NO), question="Does that count?")
    assert [type(reading) for reading in heard(ears, speech("yes"), asked)] == [Request]
    talk = speech("we went there on the train last summer", 1.0, "yeah", after=3.0)
    assert heard(ears, as_samples(talk / 8), asked) == []


@pytest.mark.parametrize(
    ("words", "is_garbled", "kind"),
    [("run that by me again", False, Request), ("run that by me again", True, Given), ("repeat", True, Request)],
)
def test_a_garbled_second_reading_turns_no_answer_into_a_request(words, is_garbled, kind):
    recording = Recording(np.zeros(RATE, np.int16), RATE, opinion=SimpleNamespace(text=words, is_garbled=is_garbled))
    assert isinstance(reconsidered(Given("rum baba"), recording, GUESS), kind)


def test_a_word_that_the_first_recogniser_misses_is_read_by_the_second_but_doubted(ears, monkeypatch):
    monkeypatch.setattr(VoskRecogniser, "conclude", lambda self, conclude=VoskRecogniser.conclude: deaf(conclude(self)))
    (given,) = heard(ears, speech("custard", after=2.5), GUESS)
    assert (given.text, given.doubtful) == ("custard", True)


@pytest.mark.usefixtures("deaf_but_to_markers")
@pytest.mark.parametrize(("said", "answer"), [("green", "red"), ("green", "cream"), ("six", "seven")])
def test_an_answer_is_not_right_merely_for_fitting_better_than_a_hesitation(ears, said, answer):
    (given,) = heard(ears, speech("final answer", 0.5, said, after=2.5), replace(MARKED, likely=(answer,)))
    assert Judge().card(CardKey("What is it?", (answer,)), given).call is not Call.RIGHT


def test_a_voice_barely_above_the_noise_is_not_ruled_wrong_on_a_poor_reading(ears, monkeypatch):
    def verdict():
        (given,) = heard(ears, speech("cheddar", after=2.5), replace(QUICK, likely=CHEESE.answers))
        return Judge().card(CHEESE, given).call

    monkeypatch.setattr("voicehost.judge.card.by_ear.is_poorly_heard", lambda _: True)
    assert verdict() is Call.WRONG
    monkeypatch.setattr("voicehost.understanding.speech.ears._PLAINLY_A_SOUND", 100)
    assert verdict() is Call.UNSURE


@pytest.mark.parametrize(
    ("said", "support", "call"),
    [("cheddar", 0.0, Call.UNSURE), ("cheddar", -5.0, Call.WRONG), ("ricotta", 0.0, Call.WRONG)],
)
def test_a_misread_word_is_asked_for_again_if_some_of_its_sound_may_be_the_answer(
    ears, monkeypatch, said, support, call
):
    monkeypatch.setattr(Witness, "support_within", lambda *_: Support(support, "mascarpone", range(1)))
    assert call_on(ears, f"final answer, {said}") is Call.WRONG
    monkeypatch.setattr("voicehost.judge.card.by_ear.is_poorly_heard", lambda _: True)
    assert call_on(ears, f"final answer, {said}") is call


@pytest.mark.parametrize(("first", "call"), [("mascarpole", Call.UNSURE), ("marzipan", Call.WRONG)])
def test_so_it_is_if_the_first_read_all_of_the_answer_but_a_sound(ears, monkeypatch, first, call):
    (given,) = heard(ears, speech("final answer, cheddar", after=2.5), replace(MARKED, question=CHEESE.question))
    monkeypatch.setattr(Witness, "support_within", lambda *_: Support(-9.0, "mascarpone", range(1)))
    misread = replace(given.recording, words=(replace(given.recording.words[0], text=first),))
    assert Judge().card(CHEESE, replace(given, recording=misread)).call is call


def test_part_of_a_word_that_only_the_second_recogniser_read_is_not_right(ears, monkeypatch):
    monkeypatch.setattr(VoskRecogniser, "conclude", lambda self, conclude=VoskRecogniser.conclude: deaf(conclude(self)))
    (given,) = heard(ears, speech("grasshopper", after=2.5), replace(QUICK, likely=("grass",)))
    assert Judge().card(CardKey("What do sheep eat?", ("grass",)), given).call is not Call.RIGHT


@pytest.mark.parametrize(
    ("words", "is_garbled", "menu", "kind"),
    [
        ("has anyone seen my glasses", True, GUESS, Given),
        ("", True, GUESS, Given),
        ("has anyone seen my glasses", False, GUESS, Remark),
        ("has anyone seen my glasses", True, MARKED, Remark),
        ("um let me think", True, GUESS, Remark),
    ],
)
def test_words_too_garbled_to_be_sure_that_they_are_talk_are_asked_about(words, is_garbled, menu, kind):
    recording = Recording(np.zeros(RATE, np.int16), RATE, opinion=SimpleNamespace(text=words, is_garbled=is_garbled))
    reading = reconsidered(Remark("my point news"), recording, menu)
    assert isinstance(reading, kind)
    assert kind is Remark or reading.doubtful


@pytest.mark.parametrize(("words", "kind"), [("we'll have to pass on this one", Given), ("pass", Request)])
def test_one_recogniser_alone_gives_up_a_turn_only_in_the_listed_words(words, kind):
    recording = Recording(np.zeros(RATE, np.int16), RATE, opinion=SimpleNamespace(text=words, is_garbled=False))
    assert isinstance(reconsidered(Given("passion fruit"), recording, GUESS), kind)


def test_whisper_has_done_its_work_on_a_wrong_answer_before_the_turn_ends(ears, monkeypatch):
    game, rehearsed = on_the_other_deck(lean=False), Future()
    rehearse = game.menu.rehearse
    menu = replace(game.menu, rehearse=lambda given: rehearsed.set_result(rehearse(given)))
    assert heard(ears, speech("final answer, a wheelbarrow", after=0.6), menu) == []
    assert rehearsed.result(60).call is Call.WRONG

    for work in ("hear", "write", "fits"):
        monkeypatch.setattr(ears.second.network, work, lambda *_: pytest.fail("Whisper was asked again"))
    (given,) = ears.feed(np.zeros(RATE, np.int16), RATE)
    assert rehearse(given) == rehearsed.result()


def deaf(transcript):
    return replace(transcript, text="", words=(), alternatives=())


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
    assert calls[0] in ([], [Call.UNSURE])
    assert calls[1] == [Call.RIGHT]


@pytest.fixture
def deaf_but_to_markers(monkeypatch):
    def hears_only_markers(self, conclude=VoskRecogniser.conclude):
        transcript = conclude(self)
        return transcript if "answer" in transcript.text else deaf(transcript)

    monkeypatch.setattr(VoskRecogniser, "conclude", hears_only_markers)


@pytest.mark.usefixtures("deaf_but_to_markers")
@pytest.mark.parametrize(("said", "other"), [("green", "purple"), ("Uruguay", "Peru"), ("vixen", "mare")])
def test_vosk_is_asked_about_the_sound_after_a_marker_and_not_about_the_marker(ears, said, other):
    (given,) = heard(ears, speech("final answer", 0.5, said, after=2.5), replace(MARKED, likely=(said,)))
    witness = Witness.of(given.recording)
    assert witness.support([said.lower()]).strength > witness.thresholds.convincing
    assert witness.support([other.lower()]).strength < witness.thresholds.possible


@pytest.mark.usefixtures("deaf_but_to_markers")
@pytest.mark.parametrize(("said", "call"), [("mascarpone", Call.RIGHT), ("cheddar", Call.UNSURE)])
def test_an_answer_that_vosk_reads_as_nothing_after_its_marker_is_still_weighed(ears, said, call):
    menu = replace(MARKED, question=CHEESE.question, likely=CHEESE.answers)
    (given,) = heard(ears, speech("final answer", 0.5, said, after=2.5), menu)
    assert Judge().card(CHEESE, given).call is call


@pytest.mark.parametrize(("strength", "call"), [(2.0, Call.UNSURE), (4.0, Call.RIGHT)])
def test_a_faint_likeness_inside_a_sentence_needs_the_second_recogniser_too(ears, monkeypatch, strength, call):
    said = speech("final answer, it is stilton and we had some at the weekend", after=2.5)
    (given,) = heard(ears, said, replace(MARKED, question=CHEESE.question, likely=CHEESE.answers))
    monkeypatch.setattr(Witness, "support_within", lambda *_: Support(strength, "mascarpone", range(2, 3)))
    monkeypatch.setattr("voicehost.judge.card.by_ear._strongest_rival", lambda *_: ("", 9.0))
    assert Judge().card(CHEESE, given).call is call


def test_a_sentence_that_the_two_read_quite_differently_is_asked_for_again(ears):
    said = speech("final answer, my uncle always buys cheddar from the market", after=2.5)
    (given,) = heard(ears, said, replace(MARKED, question=CHEESE.question, likely=CHEESE.answers))
    assert Judge().card(CHEESE, given).call is Call.WRONG

    misread = zip(given.recording.words, cycle(["pool", "wig", "zoo"]))
    words = tuple(replace(word, text=text) for word, text in misread)
    verdict = Judge().card(CHEESE, replace(given, recording=replace(given.recording, words=words)))
    assert (verdict.call, verdict.doubt) == (Call.UNSURE, Doubt.HEARING)


@pytest.mark.parametrize(("said", "call"), [("coffee", Call.RIGHT), ("tea", Call.WRONG), ("wallaby", Call.UNSURE)])
@pytest.mark.parametrize("choices", [("tea", "coffee"), ("Tea", "Coffee")])
def test_a_spoken_word_that_is_none_of_the_choices_is_no_miss(ears, said, call, choices):
    key = PartnerKey("Tea or coffee?", Given("coffee"), choices=choices)
    (guess,) = heard(ears, speech(said, after=2.5), replace(QUICK, question=key.question))
    assert Judge().partner(key, guess).call is call


def test_whisper_alone_never_passes_over_an_answer_that_it_read_as_a_filler():
    (given,) = heard(open_ears("whisper"), speech("shore", after=2.5), replace(GUESS, likely=("shore",)))
    assert Judge().card(CardKey("Where does the sea meet the land?", ("shore",)), given).call is not Call.WRONG


@pytest.mark.parametrize(
    ("likely", "texts"), [(("banana",), ["banana"]), (("bananas",), ["banana"]), (("cherry",), [])]
)
def test_whisper_alone_keeps_a_doubted_reading_only_if_it_sounds_like_the_expected_answer(monkeypatch, likely, texts):
    monkeypatch.setattr("voicehost.hearing.whisper.recogniser.THRESHOLDS", replace(THRESHOLDS, most_doubt=0.0))
    readings = heard(open_ears("whisper"), speech("banana", after=2.5), replace(GUESS, likely=likely))
    assert [reading.text for reading in readings] == texts
