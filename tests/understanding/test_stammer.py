import pytest

from voicehost.core.readings import Menu
from voicehost.understanding.speech.stammer import fluent_positions


@pytest.mark.parametrize(
    ("said", "fluent"),
    [
        ("pa pa paris", "paris"),
        ("new new york", "new york"),
        ("twenty twenty", "twenty twenty"),
        ("boo bora bora", "bora bora"),
        ("peter pan", "peter pan"),
    ],
)
def test_false_starts_are_left_out(said, fluent):
    words = said.split()
    assert " ".join(words[at] for at in fluent_positions(words, Menu((), likely=("Bora Bora",)))) == fluent
