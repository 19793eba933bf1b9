"""He & She at the brisk pace."""

import pytest

from tests.table import couples, couples_cards
from voicehost.core.setup import Pace, Secrecy
from voicehost.core.stage import Chime
from voicehost.games.he_and_she.terms import CATEGORY_NAMES


def brisk(count=2, **options):
    return couples(count, pace=Pace.BRISK, **options)


def another_category(game):
    return next(reply["text"] for reply in game.wait["replies"] if reply["label"] in CATEGORY_NAMES.values())


@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.parametrize(
    ("secrecy", "waits"), [(Secrecy.REVEAL, {"guess", "reveal"}), (Secrecy.WHISPER, {"secret", "guess"})]
)
def test_a_question_takes_two_utterances(count, secrecy, waits):
    game = brisk(count, secrecy=secrecy)
    while game.asking[0] != "end":
        game.say("cat", "cat")
    assert {event["for"] for event in game.events if event["event"] == "wait"} == waits


def test_the_host_leaves_a_moment_to_think():
    assert Chime.THINKING in brisk().effects


@pytest.mark.parametrize("seed", range(6))
def test_it_takes_a_joker_in_reach_or_else_the_category_asked_least_lately(seed):
    game = brisk(seed=seed)
    row, asked = game.place["Ann"][1], game.wait["category"]
    game.say("cat", "cat")
    column = game.events[0]["board"]["Ann"][1]
    reach, chosen = column[max(row - 2, 0) : row + 1], column[game.place["Ann"][1] - 1]
    assert chosen in reach
    assert chosen["joker"] if any(square["joker"] for square in reach) else chosen["category"] != asked


@pytest.mark.parametrize("count", [1, 2])
def test_the_guesser_may_name_another_category_and_undo_goes_back(count):
    game = brisk(count)
    first, wanted = game.wait["question"], another_category(game)
    game.say(wanted)
    assert (game.asking, game.wait["category"]) == (("guess", "Ann"), wanted.replace(" ", "-"))
    game.say("undo")
    assert game.wait["question"] == first


def test_a_category_out_of_reach_is_refused():
    game = brisk()
    game.say("cat", "cat", "cat", "cat", "cat", "cat", "cat", "cat")
    offered = {reply["label"] for reply in game.wait["replies"]} | {CATEGORY_NAMES[game.wait["category"]]}
    far = next(name for name in CATEGORY_NAMES.values() if name not in offered)
    assert "out of reach" in game.say(f"change to {far}")


def test_home_is_a_guess_where_the_question_asks_for_a_place():
    game = brisk(1, cards=couples_cards(text="Where would you spend day {}?"))
    game.say("home")
    assert game.asking == ("reveal", "Bob")


def test_a_question_can_be_skipped_until_the_guess_and_ready_is_no_guess():
    game = brisk()
    first = game.wait["question"]
    game.say("ready", "skip")
    assert (game.asking, game.wait["question"] != first) == (("guess", "Ann"), True)


def test_undo_passes_over_the_hosts_own_choices():
    game = brisk()
    game.say("cat", "cat", "undo")
    assert (game.asking, game.place["Ann"][0]) == (("guess", "Ann"), 1)


def test_the_pace_changes_at_any_prompt():
    game = couples()
    game.say("brisk")
    assert game.asking == ("guess", "Ann")
    game.say("by the book")
    assert game.asking == ("secret", "Bob")
