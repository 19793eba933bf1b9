import pytest

from voicehost.english.plain import plain_words
from voicehost.english.spoken import spoken_forms


def test_plain_words_keep_only_letters_digits_and_inner_apostrophes():
    assert plain_words("'Crème-brûlée', isn\u2019t it, Søren? No. 9") == [
        *("creme", "brulee", "isn't", "it", "soren", "no", "9")
    ]


@pytest.mark.parametrize(
    ("written", "likeliest"),
    [
        ("1966", "nineteen sixty six"),
        ("1,966", "one thousand nine hundred and sixty six"),
        ("2005", "two thousand and five"),
        ("007", "double oh seven"),
        ("3.14", "three point one four"),
        ("-40°", "minus forty degrees"),
        ("9¾", "nine and three quarters"),
        ("50%", "fifty percent"),
        ("£1.50", "one pound fifty"),
        ("$5m", "five million dollars"),
        ("7:05", "seven oh five"),
        ("the 1960s", "the nineteen sixties"),
        ("4th July", "the fourth of july"),
        ("21st", "twenty first"),
        ("Henry VIII", "henry the eighth"),
        ("World War II", "world war two"),
        ("Malcolm X", "malcolm x"),
        ("Am I late", "am i late"),
        ("Dr Who", "doctor who"),
        ("St Paul", "saint paul"),
        ("Baker St", "baker street"),
        ("Tom & Jerry", "tom and jerry"),
        ("B.B.C.", "b b c"),
        ("NASA", "nasa"),
        ("R2-D2", "r two d two"),
    ],
)
def test_the_likeliest_form_comes_first(written, likeliest):
    assert spoken_forms(written)[0] == likeliest


def test_other_forms_follow():
    assert {"a hundred and eighty", "one eighty"} <= set(spoken_forms("180"))


def test_nothing_sayable_has_no_forms_and_much_has_few():
    assert spoken_forms("?!") == []
    assert len(spoken_forms("180 " * 40)) <= 8
