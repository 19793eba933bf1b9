import pytest

from tests.screen.games import lobby, partners, scene_of, teams
from voicehost.core.events import AnswerTaken, HostSaid, VerdictGiven, Waiting
from voicehost.core.inputs import Tapped, Typed
from voicehost.screen.scene import Scene
from voicehost.screen.taps import Refused, Taps


def taps_after(*events, game=None):
    scene = scene_of(game) if game else Scene()
    for each in events:
        scene.take(each)
    return Taps(scene)


@pytest.mark.parametrize("purpose", ["answer", "guess", "reveal", "secret", "confirm"])
def test_free_text_stays_an_answer(purpose):
    taps = taps_after(Waiting(purpose, "Al", 4, players=("Al",), typing=True))
    assert taps.typing(" quit\n\x1b now ", 4, "Al") == Typed("quit now", 4, "Al", is_answer=True)


@pytest.mark.parametrize("words", ["?", "ER", "Thanks"])
def test_whatever_is_typed_as_an_answer_is_judged(words):
    game = teams()
    game.take(taps_after(game=game).typing(words, 1, "Al"))
    assert game.verdicts == [("Guys", "wrong")]


def test_anybody_may_type_during_set_up_and_nothing_is_added(home):
    game = lobby(home)
    game.say("quiz")
    assert taps_after(game=game).typing("Al and Bo", 2, None) == Typed("Al and Bo", 2, None)


@pytest.mark.parametrize("player", ["Cy", None])
def test_only_the_players_asked_may_answer(player):
    game = teams()
    taps = taps_after(game=game)
    with pytest.raises(Refused, match="asking Al or Bo"):
        taps.typing("180", 1, player)
    with pytest.raises(Refused, match="asking Al or Bo"):
        taps.reply("pass", 1, player)
    assert taps.reply("pass", 1, "Bo") == Tapped("pass", 1, "Bo")
    assert "for Al or Bo to say" in game.take(taps.request("pass", 1, player))
    assert "beyond me" in game.take(taps.request(game.answer, 2, player))
    assert game.verdicts == []


@pytest.mark.parametrize("players", [(), ("Ann", "Bob")])
def test_only_the_partner_asked_may_give_the_secret(players):
    taps = taps_after(Waiting("secret", "Bob", 1, players=players, typing=True))
    with pytest.raises(Refused, match="asking Bob"):
        taps.typing("the cat", 1, "Ann")


def test_a_reply_must_be_one_that_was_offered():
    game = partners()
    game.say("cat", "cat")
    taps = taps_after(game=game)
    for tap in (taps.reply, taps.typing, taps.control):
        with pytest.raises(Refused, match="did not ask"):
            tap("quit", 4, "Ann")
    square = game.wait["replies"][0]["command"]
    assert taps.reply(square, 4, "Ann").command == square


@pytest.mark.parametrize("text", ["", " \t", "x" * 201])
def test_empty_or_endless_text_is_refused_and_can_be_tried_again(text):
    taps = taps_after(game=partners())
    with pytest.raises(Refused):
        taps.typing(text, 2, "Bob")
    assert taps.typing("the cat", 2, "Bob")


def test_a_prompt_is_answered_once_however_many_tap():
    taps = taps_after(game=teams())
    taps.typing("180", 1, "Al")
    with pytest.raises(Refused, match="moved on"):
        taps.reply("pass", 1, "Bo")


def test_a_tap_for_an_earlier_prompt_is_refused():
    game = teams()
    game.right()
    taps = taps_after(game=game)
    for tap, text in ((taps.typing, "180"), (taps.reply, "pass"), (taps.control, "undo"), (taps.request, "skip")):
        with pytest.raises(Refused, match="moved on"):
            tap(text, 1, "Al")


def test_a_nudge_leaves_the_question_open_but_a_spoken_answer_closes_it():
    assert taps_after(HostSaid("Take your time."), game=teams()).typing("180", 1, "Al")
    with pytest.raises(Refused, match="moved on"):
        taps_after(AnswerTaken("sixty", False), HostSaid("Was that sixty?"), game=teams()).typing("180", 1, "Al")


@pytest.mark.parametrize("control", ["that was right", "that was wrong", "undo", "resume"])
def test_controls_work_for_anybody_while_the_host_speaks_but_only_once(control):
    taps = taps_after(VerdictGiven("Guys", "", "wrong", False), HostSaid("No."), game=teams())
    assert taps.control(control, 1, None) == Tapped(control, 1, None)
    with pytest.raises(Refused):
        taps.control(control, 1, "Cy")


@pytest.mark.parametrize(("control", "word"), [("that was right", "yes"), ("that was wrong", "no")])
def test_right_and_wrong_give_a_ruling(control, word):
    assert taps_after(Waiting("ruling", "Cy", 3, players=("Cy",))).control(control, 3, None).command == word
