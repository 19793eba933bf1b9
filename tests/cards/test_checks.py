import pytest

from tests.cards.sheets import read_deck, save
from voicehost.cards import checks


def found(check, tmp_path, text):
    return "\n".join(map(str, check(read_deck(save(tmp_path, text)).rows)))


def test_a_duplicate_names_the_first(tmp_path):
    text = "Q,A\nWho wrote Emma?,Austen\nWho is it?,Al\nwho wrote  'Emma',Jane\n"
    assert "row 4: warning: \"who wrote 'Emma'\" is a duplicate of row 2" in found(checks.duplicates, tmp_path, text)


def test_the_same_words_about_another_picture_are_no_duplicate(tmp_path):
    assert not found(
        checks.duplicates, tmp_path, "Q,A,description\nWhat is it?,Sun,A disc.\nWhat is it?,Moon,An arc.\n"
    )


@pytest.mark.parametrize(
    ("rows", "place"),
    [
        ("Which city is Paris's centre in?,Paris", "its own question"),
        ("Who sang with Beatles?,The Beatles", "its own question"),
        ("Which fruit is it?,Apple,,apple words", "the theme"),
        ("Where is Oslo?,Norway,a\nWhich city is it?,Oslo,a\nWho?,Al,a\nWhy?,Fun,a", "the question in row 2"),
    ],
)
def test_an_answer_that_is_read_out_too_soon(tmp_path, rows, place):
    assert f"is inside {place}" in found(checks.giveaways, tmp_path, f"Q,A,card,theme\n{rows}\n")


@pytest.mark.parametrize(
    "rows",
    [
        "Which animal scatters?,Cat",
        "Which vitamin is in a carrot?,Vitamin A",
        "Is gold or lead heavier?,Gold",
        "Which city is it?,Oslo,a\nWhere is Oslo?,Norway,a\nWho?,Al,a\nWhy?,Fun,a",
    ],
)
def test_what_gives_nothing_away(tmp_path, rows):
    assert not found(checks.giveaways, tmp_path, f"Q,A,card\n{rows}\n")


def test_contradictions(tmp_path):
    assert "Keep one" in found(checks.contradictions, tmp_path, "Q,A,not\nWho is it?,Al,Bo|al\n")
    assert "only one choice" in found(checks.contradictions, tmp_path, 'Q,choices\nWhich one?,"tea, coffee"\n')
