"""Softer talk that runs on from one prompt to the next, through both real recognisers."""

import numpy as np
import pytest

from tests.listening import IN_GAME, MARKED, QUICK, as_samples, speech
from tests.understanding.test_both_ears import ears, heard, loaded  # noqa: F401
from voicehost.core.readings import Menu
from voicehost.dialogue.commands import NO, YES

pytestmark = pytest.mark.usefixtures("real_models")

ASKED = Menu((*IN_GAME, YES, NO), question="Does that count?")
ASIDE = "we went there on the train last summer with my sister"


def softly(*parts, **how):
    return as_samples(speech(*parts, **how) / 6)


def commands(ears, sound):  # noqa: F811
    return [request.command for request in heard(ears, sound, ASKED)]


@pytest.fixture
def after_asides(ears):  # noqa: F811
    def after(count):
        heard(ears, speech("final answer, Paris"), MARKED)
        if count:
            assert heard(ears, softly(*[ASIDE, 0.3] * count), MARKED) == []
        return ears

    return after


@pytest.mark.parametrize(("asides", "taken"), [(0, [YES]), (1, [YES]), (5, [])])
def test_a_soft_yes_at_a_new_prompt_counts_unless_the_talk_has_been_unbroken(after_asides, asides, taken):
    assert commands(after_asides(asides), softly("yes", after=2.5)) == taken


@pytest.mark.parametrize(("asides", "taken"), [(0, [YES]), (1, [])])
def test_soft_words_that_only_suggest_a_command_are_talk_where_there_has_been_any(after_asides, asides, taken):
    assert commands(after_asides(asides), softly("I suppose so", after=2.5)) == taken


@pytest.mark.parametrize(("asides", "taken"), [(1, ["custard"]), (5, [])])
def test_a_scrap_of_unbroken_talk_is_no_answer_to_a_new_question(after_asides, asides, taken):
    assert [given.text for given in heard(after_asides(asides), softly("custard", after=2.5), QUICK)] == taken


def test_talk_is_forgotten_once_it_has_stopped(after_asides):
    assert commands(after_asides(5), softly("yes", before=20.0, after=2.5)) == [YES]


@pytest.mark.parametrize(("before", "word", "after", "command"), [("made", "no", "top", NO), ("so", "yes", "bus", YES)])
def test_a_loud_yes_or_no_is_heard_between_scraps_of_the_talk(after_asides, before, word, after, command):
    sound = [softly(before, after=0.0), speech(word, before=0.0, after=0.0), softly(after, before=0.0, after=2.5)]
    assert commands(after_asides(1), np.concatenate(sound)) == [command]


def test_a_soft_yes_that_the_talk_runs_on_from_is_part_of_it(after_asides):
    assert commands(after_asides(1), softly("yes", 1.0, ASIDE, after=2.5)) == []


def test_a_soft_yeah_is_never_taken_for_no(after_asides):
    assert NO not in commands(after_asides(0), softly("yeah", after=2.5))


@pytest.fixture
def after_nearer_talk(after_asides):
    listening = after_asides(0)
    assert heard(listening, as_samples(speech(ASIDE) / 4.5), MARKED) == []
    return listening


def test_talk_that_swells_a_little_is_still_talk(after_nearer_talk):
    assert commands(after_nearer_talk, as_samples(speech("I suppose so", after=2.5) / 3.0)) == []


def test_a_loud_no_does_not_wait_for_the_talk_to_stop(after_nearer_talk):
    talk = as_samples(speech(ASIDE, 0.2, ASIDE, before=0.5, after=0.0) / 3.5)
    assert commands(after_nearer_talk, np.concatenate([speech("no", after=0.0), talk])) == [NO]


@pytest.mark.parametrize("talk", ["we have seen all of their", "I do believe that they will not"])
def test_a_marker_counts_after_words_that_would_disown_it_if_they_were_the_speakers(ears, talk):  # noqa: F811
    opening, answer = speech(talk, after=0.0), speech("final answer, Paris", before=0.0, after=2.5)
    assert heard(ears, np.concatenate([opening, answer]), MARKED) == []
    (given,) = heard(ears, np.concatenate([as_samples(opening / 6), answer]), MARKED)
    assert given.text == "paris"


@pytest.mark.parametrize(("talk", "is_joined"), [([], True), (["we went there on the train"], False)])
def test_softer_words_after_a_marked_answer_are_not_joined_on_where_others_were_talking(ears, talk, is_joined):  # noqa: F811
    sound = [softly(*talk, after=0.1), speech("final answer, Paris", before=0.0, after=0.0)]
    more = as_samples(speech("last summer with my sister", before=0.5, after=2.5) / 3.2)
    (given,) = heard(ears, np.concatenate([*sound, more]), MARKED)
    assert ("sister" in given.text) is is_joined
