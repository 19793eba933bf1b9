"""The chance that other words were said, with each set of real recognisers."""

from functools import cache

import pytest

from tests.listening import speech
from voicehost.audio.samples import RATE
from voicehost.hearing.chances import weights_for
from voicehost.hearing.excerpt import Excerpt
from voicehost.hearing.opening import open_recognisers
from voicehost.hearing.phrases import PhraseReader

pytestmark = [pytest.mark.usefixtures("real_models"), pytest.mark.parametrize("kind", ["vosk", "whisper", "both"])]


@cache
def recognisers():
    return open_recognisers("both")


@cache
def excerpt(kind, said="I think it is Copenhagen"):
    reader = PhraseReader([each for each in recognisers() if kind in (each.name, "both")])
    (phrase,) = filter(None, reader.frames(speech(said), RATE))
    phrase = reader.read_closely(phrase) or phrase
    return Excerpt(phrase, range(len(phrase.words)))


def test_the_weights_were_fitted_to_the_measurements_that_are_made(kind):
    *_, trial = excerpt(kind).likeliest(["stockholm"], anywhere=True)
    assert weights_for(kind.replace("both", "vosk+whisper")).measurements == list(trial.measurements())


def test_what_was_said_is_picked_out_in_its_place(kind):
    claim = excerpt(kind).claim(["stockholm", "copenhagen", "oslo"], anywhere=True)
    assert (claim.phrase, claim.span) == ("copenhagen", range(4, 5))
    assert claim.chance > 0.9


@pytest.mark.parametrize("phrases", [["stockholm"], ["a long way from anything that was said here"], ["東京"], []])
def test_nothing_else_has_much_chance(kind, phrases):
    assert excerpt(kind).claim(phrases, anywhere=True).chance < 0.15


def test_a_part_is_weighed_within_the_whole(kind):
    city = excerpt(kind).part(range(4, 5))
    assert city.claim(["copenhagen"]).words == ("copenhagen",)
    assert city.trust > 0.8
    assert len(city.samples) < len(excerpt(kind).samples) * 0.7
