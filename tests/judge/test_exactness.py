"""Where a card has one right form, or is written in a way that nobody would say."""

import pytest

from voicehost.core.readings import Given
from voicehost.judge.card.asked_for import asked_for
from voicehost.judge.evidence import Call, CardKey
from voicehost.judge.judge import Judge


def call(question, answer, said, lean):
    return Judge(lean=lean).card(CardKey(question, (answer,)), Given(said)).call


def cases(table):
    rows = [(question, answer, said) for question, answer, replies in table for said in replies.split(" / ")]
    return pytest.mark.parametrize(("question", "answer", "said"), rows)


@pytest.mark.parametrize("lean", [False, True])
@cases(
    [
        ("Who is Luke Skywalker's father?", "Anakin Skywalker", "Luke Skywalker"),
        ("Which sister of Venus won most titles?", "Serena Williams", "Venus Williams"),
        ("Who opened Tom's Diner?", "Tom Baker", "Colin Baker"),
        ("When did the Second World War end in Europe?", "8 May 1945", "2 May 1945 / May the second 1945"),
        ("Which film followed Toy Story 2?", "Toy Story 3", "Toy Story 2"),
        ("When did Claudius invade Britain?", "AD 43", "43 BC / forty three b c / 43 BCE"),
        ("When did Caesar die?", "44 BC", "44 AD / AD 44 / 44 CE"),
        ("Which agency is based at Langley?", "CIA", "CI / c i / NSA / c a a"),
        ("Which league do the Lakers play in?", "NBA", "NBC / NB / n b"),
        ("Which battery is in most clocks?", "AA", "AAA / aaa / triple a / A"),
        ("What is 5 in Roman numerals?", "V", "IV / VI / i v"),
        ("What is 101 in Roman numerals?", "CI", "C / CII"),
        ("Put the planets Earth, Mars and Venus in their order", "Venus, Earth, Mars", "Earth, Venus, Mars"),
        ("Arrange gold, tin and iron by price", "Iron, tin, gold", "tin, iron, gold"),
        ("In which key is the Moonlight Sonata?", "C♯ minor", "C minor / c flat minor"),
        ("What is a trumpet usually pitched in?", "B♭", "B / b sharp"),
        ("In which key is it?", "Ab major", "A major"),
        ("In which key is it?", "A major", "a flat major"),
        ("Which blood group is the universal donor?", "O-", "O positive / O+"),
        ("Spell the word for a beat in music", "rhythm", "rythm / r y t h m / rhythym"),
        ("What is the correct spelling of the word for needed?", "necessary", "neccessary / necessery"),
        ("Bats are blind.", "False", "true / yes / that's correct"),
        ("True or false: spiders have eight legs", "True", "not true / no / false"),
        ("How cold can it get?", "-40", "forty / forty above zero"),
        ("How warm is a fridge?", "4", "four below zero"),
        ("When does the train leave?", "6:45", "quarter past six / quarter to six"),
        ("When does the bar open?", "5 pm", "five in the morning"),
        ("What do Americans call a pavement?", "Sidewalk (not footpath)", "footpath"),
    ]
)
def test_these_are_wrong(question, answer, said, lean):
    assert call(question, answer, said, lean) is Call.WRONG


@pytest.mark.parametrize("lean", [False, True])
@cases(
    [
        ("Who is Luke Skywalker's father?", "Anakin Skywalker", "Anakin Skywalker / it's Anakin Skywalker"),
        ("When did the Second World War end in Europe?", "8 May 1945", "May the eighth 1945"),
        ("When did Claudius invade Britain?", "AD 43", "43 AD / 43"),
        ("Which battery is in most clocks?", "AA", "double a / a a / aa"),
        ("What is 9 in Roman numerals?", "IX", "i x / ix"),
        ("What is a trumpet usually pitched in?", "B♭", "b flat"),
        ("Which blood group is the universal donor?", "O-", "O negative"),
        ("Spell the word for needed", "necessary", "n e c e double s a r y / Necessary"),
        ("Which animal is tallest?", "Giraffe \u2013 up to six metres", "giraffe"),
        ("Which metal is liquid?", "Mercury, because it melts at minus 39", "mercury"),
        ("What do you put luggage in?", "Boot or trunk", "boot / the trunk"),
        ("Which vegetable is in moussaka?", "Aubergine/brinjal", "brinjal"),
        ("What is a baby hare called?", "Leveret (accept levret or kitten)", "leveret / kitten"),
        ("What is a baby swan called?", "cygnet [flapper also allowed]", "flapper"),
        ("Which planet has rings?", "(C) Saturn", "Saturn"),
        ("Which planet has rings?", "Answer: Saturn", "Saturn"),
        ("Which cartoon has a cat and a mouse?", "<b>Tom &amp; Jerry</b>", "Tom and Jerry"),
        ("Who wrote Emma?", "**Jane Austen**", "Austen"),
        ("Bats are blind.", "False", "no / untrue / that's a myth / I think it's not true"),
        ("True or false: spiders have eight legs", "True", "yes / correct / they do"),
        ("Which letter ends the Greek alphabet?", "Ω", "omega"),
        ("Which letter stands for a wavelength?", "Lambda", "λ"),
        ("Which sign is a figure of eight on its side?", "∞", "infinity"),
        ("Which sign means and?", "&", "ampersand"),
        ("How cold can it get?", "-40", "forty below / forty degrees below zero / negative forty"),
        ("This river runs through Cairo", "The Nile", "what is the Nile / what's the Nile"),
        ("He painted the Night Watch", "Rembrandt", "who is Rembrandt"),
        ("When does the train leave?", "6:45", "quarter to seven / six forty five"),
        ("When does the show start?", "19:20", "twenty past seven / seven twenty pm"),
        ("Which Pixar film has a flying house?", "Up", "up"),
    ]
)
def test_these_are_right(question, answer, said, lean):
    assert call(question, answer, said, lean) is Call.RIGHT


@cases(
    [
        ("What do children say at the door at Halloween?", "Trick or treat", "treat"),
        ("Which band sang Highway to Hell?", "AC/DC", "DC"),
    ]
)
def test_a_phrase_is_not_two_answers(question, answer, said):
    assert call(question, answer, said, lean=False) is Call.UNSURE


@pytest.mark.parametrize(
    "question", ["Which city is in the pilots' spelling alphabet?", "Spell ten backwards. What is it?"]
)
def test_a_question_that_only_mentions_spelling_does_not_ask_for_it(question):
    assert not asked_for(question).spelling
