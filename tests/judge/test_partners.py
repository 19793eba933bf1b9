import random
import shutil
import sys

import pytest

from tests.judge.babble import babble
from voicehost.core.readings import Given
from voicehost.judge.evidence import Call, Doubt, PartnerKey
from voicehost.judge.judge import Judge
from voicehost.understanding.model import loading

FAVOURITE, WHO = "What is your favourite?", "Who is the better cook?"
CHORE, RING = "Which chore do you hate most?", "Who would you ring first?"
SPEND, TIME = "How much would you spend on shoes?", "What time do you get up?"
LONG, TATTOO = "How long do you take to get ready?", "Would you ever get a tattoo?"


def verdict(question, secret, guess, *, choices=(), lean=False):
    """Ann's secret, and Bob's guess."""
    return Judge(lean=lean).partner(PartnerKey(question, Given(secret), "Ann", "Bob", choices), Given(guess))


def pairs(table):
    cases = [(question, *pair.split(" / ")) for question in table for pair in table[question]]
    return pytest.mark.parametrize(("question", "secret", "guess"), cases)


@pytest.mark.parametrize("lean", [False, True])
@pairs(
    {
        FAVOURITE: [
            "sofa / the couch",
            "pizza / I think she'd say pizza",
            "pizza / pasta, no, pizza",
            "chocolate cake / cake",
            "a labrador / dogs",
            "a cup of tea / tea",
            "flowers / flours",
            "ice cream / icecream",
            "a cheese cake / cheesecake please",
            "dancing / to dance",
            "my phone / her mobile",
            "tea or coffee / coffee",
            "broccoli / brocoli",
            "steak and chips / steak",
            "pizza / No, pizza",
        ],
        CHORE: ["the washing up / doing the dishes", "hoovering / vacuuming"],
        WHO: [
            "me / you",
            "me / her",
            "me / Ann",
            "me / anne",
            "him / me",
            "you / I am",
            "Bob / definitely me",
            "Robert / me",
            "my husband / me of course",
            "I'm the better cook / she is",
            "both of us / me and Ann",
            "neither / nobody",
            "not me / me",
        ],
        RING: ["my mum / her mother", "my mum / Ann's mom", "his dad / my father", "my mother-in-law / my mum"],
        SPEND: [
            "twenty quid / twenty pounds",
            "£20 / twenty",
            "a tenner / £10",
            "a grand / one thousand pounds",
            "100 / about a hundred and ten",
            "fifty to sixty quid / 55",
            "two or three hundred / 250",
            "£2.50 / two pounds fifty",
            "nothing / zero",
        ],
        LONG: ["half an hour / 30 minutes", "an hour and a half / ninety minutes", "a fortnight / two weeks"],
        TIME: [
            "7:30 / half past seven",
            "half six / six thirty",
            "half ten / 10.30",
            "quarter to eight / 7.45",
            "7am / ten past seven",
        ],
        TATTOO: ["yes / yeah definitely", "never / no way", "I would / yes she would", "no, I hate needles / no"],
        "How many children would you like?": ["two / a couple", "3 / three kids", "four / for"],
        "In which year did you meet?": ["1998 / ninety eight", "2010 / twenty ten"],
        "How tall are you?": ["five foot six / 5 feet 6 inches"],
        "Who said sorry first?": ["he said it first / I did"],
        "Tea or coffee?": ["coffee / the second one", "the first one / tea"],
    }
)
def test_the_same_meaning_matches(question, secret, guess, lean):
    assert verdict(question, secret, guess, lean=lean).call is Call.RIGHT


@pytest.mark.parametrize("lean", [False, True])
@pairs(
    {
        FAVOURITE: [
            "cat / dog",
            "tea / coffee",
            "tea / a latte",
            "cake / pie",
            "red wine / white wine",
            "chicken curry / lamb curry",
            "Austria / Australia",
            "hot / cold",
            "staying in / going out",
            "eating in / eating out",
            "tidy / untidy",
            "pizza / not pizza",
            "no sugar / sugar",
            "a night in / a night out",
            "a bigger garden / a smaller garden",
            "pizza / anything but pizza",
            "I like cats / she doesn't like cats",
            "I love it / she hates it",
            "pizza / pizza, no, pasta",
            "pizza / I don't know",
            "Toy Story 2 / Toy Story 3",
        ],
        WHO: ["me / me", "you / you", "him / her", "Ann / Bob", "me / both of us", "I am / I am", "me / my mum"],
        RING: ["my mum / my mum", "my mum / her dad", "my mum / her mother-in-law", "my sister / her brother"],
        SPEND: ["fifteen / fifty", "twenty quid / two hundred quid", "a fiver / a tenner", "£20 / £30"],
        LONG: ["five minutes / five hours", "ten minutes / an hour"],
        TIME: ["six / seven", "7am / 7pm", "noon / midnight"],
        TATTOO: ["yes / no", "definitely / definitely not", "of course / of course not", "I would / she wouldn't"],
        "How many children would you like?": ["two / three", "none / one"],
        "How often do you go running?": ["twice a week / twice a year"],
        "In which year did you meet?": ["1998 / 1999"],
        "What is your lucky number?": ["21 / 22"],
        "When is your anniversary?": ["21 June / 22 June", "21 June / 21 July"],
        "Tea or coffee?": ["tea / the second one"],
    }
)
def test_siblings_opposites_denials_and_other_numbers_do_not(question, secret, guess, lean):
    assert verdict(question, secret, guess, lean=lean).call is Call.WRONG


@pairs(
    {
        FAVOURITE: [
            "pizza / pizza or pasta",
            "chocolate / chocolate cake",
            "a poodle / an animal",
            "the dog / the dog's bed",
        ],
        SPEND: ["£100 / £120", "twenty pounds / twenty dollars", "£50 / more than fifty", "£50 / ten to a hundred"],
        TATTOO: ["maybe / yes"],
        TIME: ["seven / half past seven"],
    }
)
def test_the_table_decides_what_is_arguable(question, secret, guess):
    result = verdict(question, secret, guess)
    assert (result.call, result.doubt) == (Call.UNSURE, Doubt.MEANING)


@pairs({FAVOURITE: ["Seville / Valencia", "Batman / Superman"]})
def test_the_model_tells_two_of_a_kind_apart(question, secret, guess):
    assert verdict(question, secret, guess).call is Call.WRONG


@pairs({FAVOURITE: ["ice cream / cream", "a hot dog / a dog", "ham / mushrooms", "gum / yum", "tree / green"]})
def test_the_model_leaves_look_alikes_unsure(question, secret, guess):
    assert verdict(question, secret, guess).call is Call.UNSURE


@pytest.mark.parametrize(
    ("secret", "guess", "call"),
    [
        ("flowers", "the first one", Call.RIGHT),
        ("the letter", "number two", Call.RIGHT),
        ("the last one", "breakfast", Call.RIGHT),
        ("the middle one", "a love letter", Call.RIGHT),
        ("roses", "flowers", Call.RIGHT),
        ("flowers", "the second one", Call.WRONG),
        ("a letter", "breakfast in bed", Call.WRONG),
        ("a diamond", "the first one", Call.UNSURE),
    ],
)
def test_a_choice_may_be_named_in_part_or_by_its_place(secret, guess, call):
    choices = ("flowers", "a love letter", "breakfast in bed")
    assert verdict("Which would melt your heart?", secret, guess, choices=choices).call is call


def test_words_that_all_the_choices_share_choose_nothing():
    question, choices = "Are you the big spoon or the little spoon?", ("big spoon", "little spoon")
    assert verdict(question, "big", "the big spoon", choices=choices).call is Call.RIGHT
    assert verdict(question, "big spoon", "little spoon", choices=choices).call is Call.WRONG
    assert verdict(question, "big spoon", "spoon", choices=choices).call is Call.WRONG


def test_pronouns_are_resolved_even_without_names():
    key = PartnerKey(WHO, Given("me"))
    assert [Judge().partner(key, Given(said)).call for said in ("her", "me", "Ann")] == [
        Call.RIGHT,
        Call.WRONG,
        Call.UNSURE,
    ]


def test_the_reason_names_the_players_meant():
    assert verdict(WHO, "me", "me").reason == '"me" and "me" mean Bob and Ann'


def test_only_other_words_make_a_match_loose():
    assert not verdict(FAVOURITE, "Sofa", "sofa.").loose
    assert verdict(FAVOURITE, "sofa", "couch").loose


def paraphrase(**options):
    return verdict(CHORE, "emptying the dishwasher", "unloading the dishwasher", **options).call


def test_the_model_decides_what_the_word_lists_cannot():
    assert paraphrase() is Call.RIGHT
    assert verdict(CHORE, "descaling the kettle", "walking the dog").call is Call.WRONG


def test_a_lean_judge_asks_the_table_instead():
    assert paraphrase(lean=True) is Call.UNSURE


@pytest.fixture
def model_copy(tmp_path, monkeypatch):
    folder = shutil.copytree(loading.reply_model_folder(), tmp_path / "replies", ignore=lambda *_: ["examples"])
    monkeypatch.setattr(loading, "reply_model_folder", lambda: folder)
    return folder


def test_so_does_a_judge_without_onnxruntime(model_copy, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    monkeypatch.delitem(sys.modules, "voicehost.understanding.model.replies", raising=False)
    assert paraphrase() is Call.UNSURE


def test_a_damaged_model_is_reported_and_the_game_goes_on(model_copy, caplog):
    (model_copy / "model.onnx").write_bytes(bytes(1000))
    assert paraphrase() is Call.UNSURE
    assert "Install voicehost again" in caplog.text


CITY, COMMUTE = "Which city would you move to?", "How do you get to work?"


@pairs(
    {
        CITY: [
            "lisbon we went there for our tenth anniversary / she never stops going on about lisbon",
            "not dublin it's too wet i'd pick madrid / madrid",
        ],
        "Which gadget could you not live without?": ["my kindle / her e reader", "the dyson / the vacuum cleaner"],
        "Who is the better dancer?": [
            "he is, I've got two left feet / me, obviously",
            "bob thinks it's him but it's me / well it certainly isn't me it's ann",
        ],
        SPEND: ["fifty pounds and I have about twenty pairs / she claims thirty but it's fifty"],
    }
)
def test_partners_match_through_asides_and_stories(question, secret, guess):
    assert verdict(question, secret, guess).call is Call.RIGHT


@pairs(
    {
        CITY: ["not dublin it's too wet i'd pick madrid / dublin because her sister lives there"],
        "Who is the better dancer?": ["he is, I've got two left feet / she is, I just stand there"],
        SPEND: ["fifty pounds and I have about twenty pairs / twenty pounds, she's careful"],
    }
)
def test_a_word_in_an_aside_makes_no_match(question, secret, guess):
    assert verdict(question, secret, guess).call is Call.WRONG
    assert verdict(question, secret, guess, lean=True).call is Call.UNSURE


@pytest.mark.parametrize(
    ("secret", "guess", "call"),
    [
        ("him", "guilty, it's me", Call.RIGHT),
        ("he is", "I am and she knows it", Call.RIGHT),
        ("my darling husband", "me", Call.RIGHT),
        ("I am", "I am, clearly", Call.WRONG),
        ("my ex husband", "me", Call.WRONG),
        ("me", "anyone but her", Call.UNSURE),
        ("me", "I wish", Call.UNSURE),
    ],
)
def test_one_of_the_couple_is_found_in_a_sentence_only_where_it_says_so(secret, guess, call):
    assert verdict(WHO, secret, guess).call is call


@pytest.mark.parametrize(("guess", "call"), [("she cycles in every day", Call.RIGHT), ("she drives", Call.WRONG)])
def test_a_choice_may_be_given_in_other_words(guess, call):
    assert verdict(COMMUTE, "by bike", guess, choices=("by car", "by bike", "on foot")).call is call


def test_a_lean_judge_never_says_no_match_to_a_story():
    secret, guess = "lisbon we went there for our tenth anniversary", "she never stops going on about lisbon"
    assert verdict(CITY, secret, guess, lean=True).call is Call.UNSURE


def test_any_words_get_a_verdict_with_a_reason():
    chance = random.Random(4)
    for _ in range(300):
        choices = tuple(babble(chance) for _ in range(chance.choice([0, 0, 2])))
        result = verdict(babble(chance), babble(chance), babble(chance), choices=choices, lean=True)
        assert result.reason
        assert (result.doubt is None) == (result.call is not Call.UNSURE)


@pytest.mark.parametrize(("secret", "guess"), [("pumpkin", "pumking"), ("cookes", "cookies"), ("lasagne", "lasanya")])
def test_a_slip_on_a_phone_is_never_a_miss(secret, guess):
    assert verdict(FAVOURITE, secret, guess).call is Call.UNSURE


@pytest.mark.parametrize(
    ("question", "secret", "call"),
    [
        ("Your soup is cold. What do you do?", "I'd never send it back", Call.RIGHT),
        ("Your soup is cold. What do you do?", "I'd always send it back", Call.WRONG),
        ("Which would you never do?", "I'd never send it back", Call.WRONG),
    ],
)
def test_a_choice_that_is_turned_down_leaves_the_other(question, secret, call):
    assert verdict(question, secret, "eat it anyway", choices=("send it back", "eat it anyway")).call is call


@pytest.mark.parametrize("secret", ["usually me", "sadly always me"])
def test_how_often_may_come_before_who(secret):
    assert verdict("Who loses the keys?", secret, "her", lean=True).call is Call.RIGHT


@pytest.mark.parametrize(("secret", "guess"), [("Pat", "Pat"), ("neither of us", "neither"), ("both of us", "both")])
def test_the_same_answer_matches_though_it_is_none_of_the_choices(secret, guess):
    assert verdict("What do you need most?", secret, guess, choices=("a hug", "a snack")).call is Call.RIGHT


@pytest.mark.parametrize(
    ("guess", "is_yes"),
    [
        ("she'd love one", True),
        ("not in a million years", False),
    ],
)
@pytest.mark.parametrize("secret", ["yes", "no"])
def test_a_yes_or_a_no_may_be_indirect(secret, guess, is_yes):
    assert verdict(TATTOO, secret, guess).call is (Call.RIGHT if is_yes == (secret == "yes") else Call.WRONG)


@pytest.mark.parametrize(
    ("secret", "guess", "call"),
    [
        ("yes", "she's had one booked for months", Call.UNSURE),
        ("no", "she's had one booked for months", Call.WRONG),
        ("no", "she's terrified of needles", Call.UNSURE),
        ("yes", "she's terrified of needles", Call.UNSURE),
    ],
)
def test_a_roundabout_yes_or_no_is_at_worst_put_to_the_table(secret, guess, call):
    assert verdict(TATTOO, secret, guess).call is call
