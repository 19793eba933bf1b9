import random

import pytest

from tests.judge.babble import babble
from voicehost.judge.card.by_words import judge_card_words
from voicehost.judge.evidence import Call, CardKey, Doubt

WHAT, WHO = "What is it?", "Who was it?"


def verdict(answer, said, question=WHAT, **lists):
    return judge_card_words(CardKey(question, tuple(answer.split("|")), **lists), said)


def sentences(table):
    """One case for each way of saying each answer."""
    return pytest.mark.parametrize(("answer", "said"), [(answer, said) for answer in table for said in table[answer]])


@sentences(
    {
        "1966": ["nineteen sixty six", "in 1966", "sixty six", "one thousand nine hundred and sixty-six", "July 1966"],
        "1905": ["nineteen oh five", "nineteen hundred and five"],
        "2012": ["twenty twelve", "two thousand and twelve", "two thousand twelve"],
        "1984": ["nineteen eighty for"],
        "180": ["one eighty", "a hundred and eighty", "one hundred eighty points"],
        "1,500": ["fifteen hundred", "1500", "one and a half thousand"],
        "Twelve": ["12", "a dozen", "there are twelve"],
        "2": ["to", "too", "two of them"],
        "8": ["ate", "eight legs"],
        "0": ["zero", "none", "nought", "nil"],
        "4-2": ["four two", "4 to 2"],
        "007": ["double oh seven", "oh oh seven"],
        "3.14": ["three point one four"],
        "2.5 million": ["two and a half million", "2,500,000"],
        "1/4": ["a quarter", "one quarter", "0.25"],
        "-40": ["minus forty"],
        "50%": ["fifty percent", "fifty per cent", "fifty"],
        "£5": ["five pounds", "five"],
        "26 miles": ["twenty six", "about 26 miles"],
        "3rd": ["third", "the third", "three"],
        "The 1960s": ["the sixties", "nineteen sixties", "60s"],
        "4 July 1776": ["July the fourth seventeen seventy six", "July 4, 1776"],
        "Henry VIII": ["henry the eighth", "Henry 8", "king henry viii", "Henry the 8th"],
        "Apollo 11": ["apollo eleven"],
        "World War II": ["the second world war", "WW2", "world war two"],
    }
)
def test_numbers_are_right_however_they_are_spoken(answer, said):
    assert verdict(answer, said).call is Call.RIGHT


@sentences(
    {
        "15": ["fifty", "50", "fifteen hundred", "sixteen", "minus fifteen", "fifteen or sixteen", "1.5"],
        "1966": ["nineteen sixty seven", "nineteen sixteen", "eighteen sixty six"],
        "1066": ["sixty six"],
        "20": ["twenty one", "twenty thousand"],
        "21": ["twenty", "one"],
        "-40": ["forty"],
        "1/3": ["three", "two thirds"],
        "Henry VIII": ["henry the seventh", "Henry VII"],
        "Apollo 11": ["apollo thirteen"],
        "World War II": ["the first world war", "world war one"],
        "26 miles": ["26 kilometres"],
        "Elizabeth I": ["Elizabeth the second"],
        "55 BC": ["55 AD"],
    }
)
def test_numbers_must_be_exact(answer, said):
    assert verdict(answer, said).call is Call.WRONG


@sentences(
    {
        "The Beatles": ["beatles", "the beetles"],
        "Hops": ["a hop"],
        "Goose": ["geese"],
        "Tomatoes": ["tomato"],
        "Crème brûlée": ["creme brulee"],
        "Dr Who": ["doctor who"],
        "St Paul's": ["saint pauls"],
        "BBC": ["b b c", "the B.B.C.", "British Broadcasting Corporation"],
        "United States": ["the USA", "america", "the u s", "US"],
        "Bluetooth": ["blue tooth"],
        "Bull's eye": ["bullseye", "bulls i"],
        "Salt & vinegar": ["salt and vinegar", "vinegar and salt", "salt n vinegar"],
        "Grey": ["gray"],
        "Harbour": ["harbor"],
        "Theatre": ["theater"],
        "Aubergine": ["eggplant", "an egg plant"],
        "Mount Everest": ["Everest", "Mt. Everest"],
        "The Nile": ["the river Nile"],
        "Pacific Ocean": ["the Pacific"],
        "Paris": ["p a r i s"],
        "Mississippi": ["Missisippi"],
        "Portuguese": ["Portugese"],
        "Vitamin C": ["vitamin see"],
    }
)
def test_the_form_of_the_words_does_not_matter(answer, said):
    assert verdict(answer, said).call is Call.RIGHT


@sentences(
    {
        "Knight": ["night"],
        "Flour": ["flower"],
        "Wales": ["whales"],
        "Cheetah": ["cheater"],
        "Air": ["heir"],
        "Thyme": ["time"],
        "Alfa Romeo": ["alpha romeo"],
        "DeLorean": ["the lorry an"],
        "Maserati": ["mass a ratty"],
    }
)
def test_what_sounds_the_same_is_right_and_loose(answer, said):
    result = verdict(answer, said)
    assert (result.call, result.loose) == (Call.RIGHT, True)


@sentences(
    {
        "Air": [
            "I think it's air",
            "erm, is it air?",
            "we're going to go with air please",
            "water, no, air",
            "water no wait I mean air",
            "air, not water",
            "it's not water, it's air",
            "not water but air",
            "I'm not sure, maybe air",
            "air, no doubt",
            "air or something",
        ],
        "Lyon": ["Paris, no, Lyon", "paris sorry lyon", "Paris, actually Lyon I think"],
        "Dr No": ["I think it's doctor no", "Goldfinger, sorry, Dr No"],
        "No Doubt": ["no doubt", "I think it's No Doubt"],
        "It": ["it", "I think it's It"],
        "Yes": ["yes", "is it Yes"],
        "The Who": ["the who", "it's The Who I think"],
        "Trick or treat": ["it's trick or treat"],
    }
)
def test_the_answer_is_found_among_wrappers_and_corrections(answer, said):
    assert verdict(answer, said).call is Call.RIGHT


@sentences(
    {
        "Air": [
            "chair",
            "hair",
            "not air",
            "it isn't air",
            "air or water",
            "water or air",
            "air, no, water",
            "",
            "?",
            "anything but air",
        ],
        "Paris": ["Paris, no, Lyon", "Lyon, not Paris", "I don't know", "Paris and Rome", "I don't think it's Paris"],
        "Austria": ["Australia"],
        "Australia": ["Austria"],
        "Iran": ["Iraq"],
        "Iceland": ["Ireland"],
        "Niger": ["Nigeria"],
        "Slovakia": ["Slovenia"],
        "Stalactite": ["stalagmite"],
        "Mario": ["Wario"],
        "Ethanol": ["methanol"],
        "Bear": ["beer"],
        "Boat": ["bat", "boot"],
        "New York": ["York"],
        "Virginia": ["West Virginia"],
        "North Korea": ["South Korea"],
        "Black box": ["blue box"],
        "Vitamin A": ["vitamin C"],
        "Indirect rule": ["direct rule"],
        "Great Barrier Reef": ["the Great Wall of China"],
        "It": ["I think it's Jaws"],
        "Doctor Who": ["doctor no or doctor who"],
        "Dessert": ["desert"],
    }
)
def test_a_clear_miss_is_wrong(answer, said):
    assert verdict(answer, said).call is Call.WRONG


@sentences(
    {
        "Air": ["air guitar", "no air", "water fire air earth"],
        "Lion": ["sea lion"],
        "Horse": ["sea horse"],
        "Polar bear": ["bear"],
        "Toy Story": ["Toy Story 2"],
        "Toy Story 2": ["Toy Story"],
        "Milk chocolate": ["chocolate milk"],
        "Firewall": ["fireball"],
        "Angle": ["angel"],
        "Chlorine": ["chloride"],
        "Sulphate": ["sulphite"],
        "100": ["more than a hundred"],
        "Vitamin A": ["vitamin"],
        "Potato": ["sweet potato"],
        "Ice hockey": ["hockey"],
    }
)
def test_what_may_be_another_thing_is_unsure(answer, said):
    assert verdict(answer, said).call is Call.UNSURE


@sentences(
    {
        "George Foreman": ["Foreman", "mister Foreman"],
        "Vincent van Gogh": ["van Gogh"],
        "John F. Kennedy": ["John Kennedy", "President Kennedy", "JFK"],
        "William Clinton": ["Bill Clinton"],
        "Martin Luther King Jr": ["Martin Luther King"],
        "J.K. Rowling": ["Rowling", "JK Rowling"],
        "Shakespeare": ["William Shakespeare"],
    }
)
def test_a_surname_is_enough(answer, said):
    assert verdict(answer, said, WHO).call is Call.RIGHT


def test_another_person_of_the_same_name_is_wrong():
    assert verdict("Serena Williams", "Venus Williams", WHO).call is Call.WRONG
    assert verdict("George Foreman", "George Best", WHO).call is Call.WRONG
    assert verdict("F. Scott Fitzgerald|Fitzgerald", "Ella Fitzgerald", WHO).call is Call.WRONG


def test_a_first_name_alone_or_a_surname_shared_with_a_rival_goes_to_the_referee():
    assert verdict("George Foreman", "George", WHO).call is Call.UNSURE
    assert verdict("Serena Williams", "Williams", WHO, wrong=("Venus Williams",)).call is Call.UNSURE


@pytest.mark.parametrize(
    ("question", "answer", "said"),
    [
        ("Which Williams sister won most titles?", "Serena Williams", "Williams"),
        ("Which bridge crosses San Francisco Bay?", "Golden Gate Bridge", "the bridge"),
        ("What do Americans call a nappy?", "Diaper", "a nappy"),
        ("What do Americans call a nappy?", "Diaper", "I think it's nappies"),
        ("What does BBC stand for?", "British Broadcasting Corporation", "BBC"),
        ("Which is bigger, Mars or Venus?", "Venus", "Mars or Venus"),
        ("Which is bigger, Mars or Venus?", "Venus", "Mars is bigger than Venus"),
    ],
)
def test_the_questions_own_words_are_wrong(question, answer, said):
    assert verdict(answer, said, question).call is Call.WRONG


@pytest.mark.parametrize(
    ("question", "answer", "said"),
    [
        ("Which is bigger, Mars or Venus?", "Venus", "Venus is bigger than Mars"),
        ("What is the capital of France?", "Paris", "the capital of France is Paris"),
        ("Which bridge crosses San Francisco Bay?", "Golden Gate Bridge", "the Golden Gate"),
        ("In which year did Apollo 11 land?", "20 July 1969", "1969"),
        ("Which vitamin is in oranges?", "Vitamin C", "C"),
    ],
)
def test_the_questions_words_may_be_added_or_left_out(question, answer, said):
    assert verdict(answer, said, question).call is Call.RIGHT


def test_a_list_may_come_in_any_order_unless_order_is_asked():
    flag = "Blue, white and red"
    assert verdict(flag, "red white blue", "Which three colours are on the French flag?").call is Call.RIGHT
    in_order = "From left to right, what colours are on the French flag?"
    assert verdict(flag, "blue white red", in_order).call is Call.RIGHT
    assert verdict(flag, "red, white and blue", in_order).call is Call.WRONG
    assert verdict("1, 2, 3", "three two one", "Name them in order.").call is Call.WRONG
    assert verdict("1, 2, 3", "one two three", "Name them in order.").call is Call.RIGHT


@pytest.mark.parametrize("said", ["red and white", "red, white and green", "red white blue and green"])
def test_a_list_must_be_whole_and_no_more(said):
    assert verdict("Blue, white and red", said, "Which three colours are on the French flag?").call is Call.WRONG


@pytest.mark.parametrize("said", ["whale", "I think it's a whale", "whales", "wail"])
def test_a_vague_answer_asks_for_more(said):
    result = verdict("Blue whale", said, vague=("Whale",))
    assert (result.call, result.doubt) == (Call.UNSURE, Doubt.VAGUE)


def test_the_cards_wrong_list_beats_any_likeness():
    assert verdict("Colombia", "Columbia", wrong=("Columbia",)).call is Call.WRONG
    assert verdict("Stationery", "I think stationary", wrong=("Stationary",)).call is Call.WRONG
    assert verdict("Pink Floyd", "pink", wrong=("Pink",)).call is Call.WRONG
    assert verdict("Pink Floyd", "it's pink floyd", wrong=("Pink",)).call is Call.RIGHT
    assert verdict("Blue whale", "killer whale", vague=("Whale",), wrong=("Killer whale",)).call is Call.WRONG


def test_the_card_can_say_what_its_answer_sounds_like():
    result = verdict("Siobhan", "I think shove on", sounds_like=("shove on",))
    assert (result.call, result.loose) == (Call.RIGHT, True)


def test_only_the_cards_own_words_are_not_loose():
    assert not verdict("Spirit level|Level", "I think it's a spirit level").loose
    assert not verdict("1966", "nineteen sixty six").loose
    assert verdict("Spirit level|Level", "a level").loose
    assert verdict("George Foreman", "Foreman", WHO).loose


def test_a_word_that_was_nearly_heard_is_a_doubt_about_hearing():
    result = verdict("Maserati", "maserato")
    assert (result.call, result.doubt) == (Call.UNSURE, Doubt.HEARING)


def test_an_answer_made_only_of_signs_can_be_typed():
    assert verdict("#", "#").call is Call.RIGHT
    assert verdict("C++", "C").call is Call.WRONG
    assert verdict("C#", "c sharp").call is Call.RIGHT


def test_any_words_get_a_verdict_with_a_reason_and_every_answer_matches_itself():
    chance = random.Random(3)
    for _ in range(300):
        question, answer, said = (babble(chance) for _ in range(3))
        result = judge_card_words(CardKey(question, (answer,)), said)
        assert result.reason
        assert (result.doubt is None) == (result.call is not Call.UNSURE)
        assert judge_card_words(CardKey(question, (answer,)), answer).call is Call.RIGHT


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("The electric battery was unveiled by which Italian?", "Alessandro Volta"),
        ("Which Norwegian crossed the Pacific on a raft?", "Thor Heyerdahl"),
        ("Which ballerina danced with Nureyev?", "Margot Fonteyn"),
    ],
)
def test_a_surname_will_do_whenever_a_person_is_asked_for(question, answer):
    assert verdict(answer, answer.split()[-1], question).call is Call.RIGHT


def test_a_surname_that_a_listed_wrong_answer_shares_gets_a_request_for_more():
    key = CardKey("Who wrote Frankenstein?", ("Mary Shelley",), wrong=("Percy Shelley",))
    assert judge_card_words(key, "Shelley").doubt is Doubt.VAGUE
