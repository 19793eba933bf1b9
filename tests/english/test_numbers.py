import random

import pytest

from voicehost.english.numbers import number_at
from voicehost.english.spoken import spoken_forms
from voicehost.english.tokens import readings_of


def test_every_way_to_say_a_number_reads_back_as_that_number():
    chance = random.Random(5)
    for value in [*range(1, 2200), *(chance.randrange(10**12) for _ in range(200))]:
        for form in spoken_forms(str(value)):
            number = number_at(form.split(), 0)
            assert (number.value, number.length) == (value, len(form.split())), form


@pytest.mark.parametrize(
    ("said", "keys"),
    [
        ("half a dozen eggs", "6 egg"),
        ("two and a half thousand", "2500"),
        ("one hundred and two hundred", "100 and 200"),
        ("may twentieth twenty eighteen", "may 20 2018"),
        ("one second", "1 second"),
        ("10 12", "10 12"),
        ("the nineteen sixties", "the 1960s"),
        ("a grand piano", "a grand piano"),
        ("oh one", "oh 1"),
    ],
)
def test_numbers_end_where_a_listener_would_end_them(said, keys):
    assert " ".join(token.key for token in readings_of(said)[0]) == keys
