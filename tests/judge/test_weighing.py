"""What is exact overrules the sound, even where the model of it is sure and wrong."""

from dataclasses import dataclass

import pytest

from voicehost.core.readings import Given
from voicehost.core.recording import Claim
from voicehost.judge.evidence import Call, CardKey, Doubt, PartnerKey
from voicehost.judge.judge import Judge


@dataclass
class Credulous:
    """A recording that bears out one phrase in place of all its words, and no other."""

    words: tuple[str, ...]
    phrase: str
    chance: float = 0.95
    trust: float = 0.9

    def claim(self, phrases, anywhere=False):
        return Claim(self.phrase, self.words, range(len(self.words)), self.chance * (self.phrase in phrases))

    def part(self, span):
        return self


def given(read, phrase, **how):
    return Given(read, Credulous(tuple(read.split()), phrase, **how))


@pytest.mark.parametrize(
    ("read", "answer", "call"),
    [
        ("pair of", "paris", Call.RIGHT),
        ("lyon", "paris", Call.UNSURE),
        ("not paris", "paris", Call.UNSURE),
        ("paris or rome", "paris", Call.UNSURE),
        ("fourteen", "forty", Call.UNSURE),
        ("sixty", "sixty six", Call.UNSURE),
        ("sixty sticks", "sixty six", Call.RIGHT),
        ("vitamin e", "vitamin d", Call.UNSURE),
    ],
)
def test_sound_alone_changes_no_number_letter_denial_or_listed_mistake(read, answer, call):
    key = CardKey("What is it?", (answer,), wrong=("Lyon",))
    assert Judge(lean=True).card(key, given(read, answer)).call is call


@pytest.mark.parametrize(("chance", "call"), [(0.9, Call.RIGHT), (0.3, Call.UNSURE), (0.02, Call.WRONG)])
def test_the_chance_decides_the_rest(chance, call):
    verdict = Judge(lean=True).card(CardKey("Where?", ("Paris",)), given("carrots", "paris", chance=chance))
    assert (verdict.call, verdict.doubt) == (call, Doubt.HEARING if call is Call.UNSURE else None)


def test_words_that_may_be_somebody_elses_are_asked_for_again():
    faint = Given("carrots", Credulous(("carrots",), "paris", chance=0.0), faint=True)
    assert Judge(lean=True).card(CardKey("Where?", ("Paris",)), faint).doubt is Doubt.HEARING


@pytest.mark.parametrize(
    ("secret", "read", "how", "call"),
    [
        ("coffee", "toffee", {}, Call.RIGHT),
        ("forty", "fourteen", {}, Call.UNSURE),
        ("coffee", "tea", {"chance": 0.01}, Call.WRONG),
        ("coffee", "tea", {"chance": 0.01, "trust": 0.1}, Call.UNSURE),
    ],
)
def test_partners_are_weighed_in_the_same_way(secret, read, how, call):
    key = PartnerKey("What comes to mind?", Given(secret))
    assert Judge(lean=True).partner(key, given(read, secret, **how)).call is call
