import pytest

from voicehost.english.sound import sound_of
from voicehost.english.spelling import root, stem


@pytest.mark.parametrize("pair", ["knight night", "write right", "mail male", "sea see", "saw sore", "steak stake"])
def test_homophones_share_a_sound(pair):
    one, other = pair.split()
    assert sound_of([one]) == sound_of([other])


def test_vowels_tell_words_apart():
    words = ["bat", "bait", "bet", "beat", "bit", "bite", "boat", "boot", "but", "bought", "bout", "bert", "bart"]
    assert len({sound_of([word]) for word in words}) == len(words)


@pytest.mark.parametrize("pair", ["colours color", "cookies cookie", "houses house", "knives knife", "litres liter"])
def test_forms_of_a_noun_share_a_stem(pair):
    assert len(set(map(stem, pair.split()))) == 1


@pytest.mark.parametrize("pair", ["dancing dance", "running ran", "baked bake", "tidied tidying", "hoping hope"])
def test_forms_of_a_verb_share_a_root(pair):
    assert len(set(map(root, pair.split()))) == 1


@pytest.mark.parametrize("pair", ["hat hate", "hopping hoping", "news new", "evening even", "four for", "poet pet"])
def test_other_words_do_not(pair):
    assert len(set(map(root, pair.split()))) == 2
