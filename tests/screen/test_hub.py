import pytest

from tests.screen.staging import (
    couples_start,
    event,
    say,
    secret_question,
    setup_question,
    team_question,
    team_start,
    wait,
)
from voicehost.core.inputs import Typed
from voicehost.screen.scene import CAPTIONS_KEPT


def test_a_typed_answer_is_posted_with_its_prompt_and_player(serve):
    served = serve(team_start(), *team_question(5))
    served.phone("Al").send(do="type", text="180", prompt=5)
    assert served.next_posted() == Typed("180", 5, "Al", is_answer=True)


def test_a_secret_is_sent_back_to_nobody(serve):
    served = serve(couples_start(), *secret_question())
    ann, bob = served.phone("Ann"), served.phone("Bob")
    bob.send(do="type", text="marmalade", prompt=1)
    assert served.next_posted() == Typed("marmalade", 1, "Bob", is_answer=True)
    served.show(event("heard", text="marmalade"), wait("guess", "Ann", 2, players=["Ann"], secret="marmalade"))
    for phone in (ann, bob):
        phone.until(lambda state: state["prompt"] == 2)
    assert "marmalade" not in ann.traffic + bob.traffic + served.phone().traffic


def test_a_latecomer_gets_the_game_as_it_stands_but_not_the_seed(serve):
    chatter = [say(f"Line {number}.") for number in range(100)]
    phone = serve(team_start(), event("move", place={"Guys": 3, "Girls": 0}), *chatter, *team_question(9)).phone()
    assert (phone.state["place"]["Guys"], phone.state["prompt"], phone.state["listening"]) == (3, 9, True)
    assert len(phone.state["captions"]) == CAPTIONS_KEPT
    assert "seed" not in phone.traffic


def test_a_win_that_is_overruled_leaves_the_screen(serve):
    served = serve(team_start(), *team_question(), event("end", winners=["Guys"], prompt=2))
    assert served.phone().state["winners"] == ["Guys"]
    served.show(team_question(3)[-1])
    assert served.phone().state["winners"] is None


def test_the_board_is_put_away_when_a_new_game_is_being_set_up(serve):
    state = serve(team_start(), event("end", winners=["Guys"], prompt=1), *setup_question(2)).phone().state
    assert (state["start"], state["sides"], state["winners"]) == (None, [], None)


def test_a_name_cannot_be_taken_from_a_connected_phone(serve):
    served = serve(couples_start(), *secret_question())
    served.phone("Bob")
    rival = served.phone(key="rival", rejoining="Bob")
    assert (rival.state["you"], rival.state["taken"]) == (None, ["Bob"])
    assert "on another phone" in rival.refused(do="claim", player="Bob")
    assert "asking Bob" in rival.refused(do="type", text="socks", prompt=1)
    assert served.posted.empty()


def test_taking_a_sleeping_phones_name_is_announced_to_all(serve):
    served = serve(couples_start())
    bob, rival = served.phone("Bob"), served.phone(key="rival")
    bob.socket.close()
    rival.until(lambda state: not state["taken"])
    rival.send(do="claim", player="Bob")
    assert rival.until(lambda state: state["you"])["captions"][-1]["text"] == "Bob has moved to another phone."
    woken = served.phone(key="key of Bob", rejoining="Bob").state
    assert woken["you"] is None
    assert "Another phone took" in woken["notice"]


def test_a_woken_phone_has_its_name_even_before_its_old_line_is_found_dead(serve):
    served = serve(couples_start())
    served.phone("Bob")
    assert served.phone(key="key of Bob", rejoining="Bob").state["you"] == "Bob"


def test_a_player_who_leaves_loses_their_seat(serve):
    served = serve(team_start())
    phone = served.phone("Al")
    served.show(event("sides", sides=[{"name": "Guys", "players": ["Bo", "Ed"]}]))
    phone.until(lambda state: state["you"] is None)
    assert "Nobody of that name" in phone.refused(do="claim", player="Al")


@pytest.mark.parametrize("frame", ["", "[" * 2000, "null", b"\xff", '{"do": "type", "text": 1, "prompt": "1"}'])
def test_nonsense_is_refused_and_the_line_stays_open(serve, frame):
    served = serve(team_start(), *team_question())
    phone = served.phone("Al")
    phone.socket.send(frame)
    assert "could not read" in phone.until(lambda state: state["notice"])["notice"]
    phone.send(do="control", text="repeat", prompt=1)
    assert served.next_posted().command == "repeat"
