import pytest

from tests.screen.staging import (
    couples_start,
    event,
    say,
    secret_question,
    setup_question,
    square_choice,
    team_question,
    team_start,
    wait,
)
from voicehost.core.inputs import Tapped, Typed
from voicehost.screen.scene import Scene
from voicehost.screen.taps import Refused, Taps


def taps_after(*events):
    scene = Scene()
    for each in events:
        scene.take(each)
    return Taps(scene)


@pytest.mark.parametrize("purpose", ["answer", "guess", "reveal", "secret", "confirm"])
def test_free_text_stays_an_answer(purpose):
    taps = taps_after(wait(purpose, "Al", 4, players=["Al"], typing=True))
    assert taps.typing(" quit\n\x1b now ", 4, "Al") == Typed("quit now", 4, "Al", is_answer=True)


def test_anybody_may_type_during_set_up_and_nothing_is_added():
    assert taps_after(*setup_question()).typing("Al and Bo", 1, None) == Typed("Al and Bo", 1, None)


@pytest.mark.parametrize("player", ["Cy", None])
def test_only_the_players_asked_may_answer(player):
    taps = taps_after(team_start(), *team_question())
    with pytest.raises(Refused, match="asking Al or Bo"):
        taps.typing("180", 1, player)
    with pytest.raises(Refused, match="asking Al or Bo"):
        taps.reply("pass", 1, player)
    assert taps.reply("pass", 1, "Bo") == Tapped("pass", 1, "Bo")


@pytest.mark.parametrize("players", [[], ["Ann", "Bob"]])
def test_only_the_partner_asked_may_give_the_secret(players):
    taps = taps_after(wait("secret", "Bob", 1, players=players, typing=True))
    with pytest.raises(Refused, match="asking Bob"):
        taps.typing("the cat", 1, "Ann")


def test_a_reply_must_be_one_that_was_offered():
    taps = taps_after(couples_start(), square_choice())
    for tap in (taps.reply, taps.typing, taps.control):
        with pytest.raises(Refused, match="did not ask"):
            tap("quit", 1, "Ann")
    assert taps.reply("row 2", 1, "Ann").command == "row 2"


@pytest.mark.parametrize("text", ["", " \t", "x" * 201])
def test_empty_or_endless_text_is_refused_and_can_be_tried_again(text):
    taps = taps_after(couples_start(), *secret_question())
    with pytest.raises(Refused):
        taps.typing(text, 1, "Bob")
    assert taps.typing("the cat", 1, "Bob")


def test_a_prompt_is_answered_once_however_many_tap():
    taps = taps_after(team_start(), *team_question())
    taps.typing("180", 1, "Al")
    with pytest.raises(Refused, match="moved on"):
        taps.reply("pass", 1, "Bo")


def test_a_tap_for_an_earlier_prompt_is_refused():
    taps = taps_after(team_start(), *team_question(1), *team_question(2))
    for tap, text in ((taps.typing, "180"), (taps.reply, "pass"), (taps.control, "undo")):
        with pytest.raises(Refused, match="moved on"):
            tap(text, 1, "Al")


def test_a_nudge_leaves_the_question_open_but_a_spoken_answer_closes_it():
    asked = [team_start(), *team_question()]
    assert taps_after(*asked, say("Take your time.")).typing("180", 1, "Al")
    with pytest.raises(Refused, match="moved on"):
        taps_after(*asked, event("heard", text="sixty"), say("Was that sixty?")).typing("180", 1, "Al")


@pytest.mark.parametrize("control", ["that was right", "that was wrong", "undo", "resume"])
def test_controls_work_for_anybody_while_the_host_speaks_but_only_once(control):
    taps = taps_after(*team_question(7), event("verdict", who="Guys", verdict="wrong"), say("No."))
    assert taps.control(control, 7, None) == Tapped(control, 7, None)
    with pytest.raises(Refused):
        taps.control(control, 7, "Cy")


@pytest.mark.parametrize(("control", "word"), [("that was right", "yes"), ("that was wrong", "no")])
def test_right_and_wrong_give_a_ruling(control, word):
    assert taps_after(wait("ruling", "Cy", 3, players=["Cy"])).control(control, 3, None).command == word
