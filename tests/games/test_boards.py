import pytest

from tests.table import couples, couples_setup, lay_board, trivia, trivia_setup
from voicehost.core.setup import Length
from voicehost.games.he_and_she.terms import Category
from voicehost.games.his_and_hers.terms import Colour


def test_chance_comes_from_one_seed():
    assert lay_board(trivia_setup(7)) == lay_board(trivia_setup(7))
    assert lay_board(trivia_setup(7)).track != lay_board(trivia_setup(8)).track
    assert {lay_board(trivia_setup(seed)).toss for seed in range(20)} == {0, 1}


@pytest.mark.parametrize(("length", "spaces"), [(Length.SHORT, 24), (Length.NORMAL, 40), (Length.LONG, 72)])
def test_the_first_four_spaces_are_in_card_order_and_each_later_four_is_a_shuffle(length, spaces):
    colours = [space.colour for space in lay_board(trivia_setup(length=length)).track]
    assert len(colours) == spaces
    assert colours[:4] == ["blue", "green", "pink", "orange"]
    assert all(set(colours[n : n + 4]) == set(Colour) for n in range(0, spaces, 4))


def test_both_tracks_have_the_same_colours_and_show_their_own_deck_in_the_same_places():
    board = trivia().events[0]["board"]
    for his, hers in zip(board["Guys"], board["Girls"], strict=True):
        assert his["colour"] == hers["colour"]
        assert (his["deck"] == "blue") == (hers["deck"] == "pink")


@pytest.mark.parametrize(("length", "count"), [(Length.SHORT, 3), (Length.NORMAL, 5), (Length.LONG, 7)])
def test_a_column_holds_each_category_once_and_all_but_the_first_have_a_joker(length, count):
    columns = couples(length=length).events[0]["board"]["Ann"]
    assert len(columns) == count
    assert all(sorted(square["category"] for square in column) == sorted(Category) for column in columns)
    assert [sum(square["joker"] for square in column) for column in columns] == [0] + [1] * (count - 1)


def test_the_halves_are_mirrored():
    board = couples().events[0]["board"]
    assert board["Ann"] == board["Bob"] == board["Kim"]


@pytest.mark.parametrize("length", Length)
def test_one_couple_has_five_columns_at_any_length(length):
    assert len(lay_board(couples_setup(1, length=length)).columns) == 5
