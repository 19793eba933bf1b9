import pytest

from tests.screen.games import partners, teams
from voicehost.core.inputs import Typed
from voicehost.screen.scene import CAPTIONS_KEPT


def test_a_typed_answer_is_acknowledged_only_once_the_host_has_it_and_only_to_its_sender(serve):
    served = serve(teams())
    phone, other = served.phone("Al"), served.phone("Bo")
    phone.send(do="type", text="180", id="letter")
    letter = served.next_posted()
    assert "counted" not in phone.traffic
    served.game.take(letter)
    assert phone.until(lambda state: state["fates"])["fates"] == {"letter": "counted"}
    other.until(lambda state: state["prompt"] == 2)
    assert "letter" not in other.traffic


def test_a_secret_is_sent_back_to_nobody(serve):
    served = serve(partners())
    ann, bob = served.phone("Ann"), served.phone("Bob")
    bob.send(do="type", text="marmalade")
    assert served.play() == Typed("marmalade")
    for phone in (ann, bob):
        phone.until(lambda state: state["prompt"] == 3)
    assert "marmalade" not in ann.traffic + bob.traffic + served.phone().traffic


def test_a_latecomer_gets_the_game_as_it_stands_but_not_the_seed(serve):
    game = teams()
    game.right(3)
    game.say(*["repeat"] * 30)
    phone = serve(game).phone()
    assert (phone.state["place"]["Guys"], phone.state["prompt"], phone.state["listening"]) == (3, 34, True)
    assert len(phone.state["captions"]) == CAPTIONS_KEPT
    assert "seed" not in phone.traffic


def test_a_name_cannot_be_taken_from_a_connected_phone(serve):
    served = serve(partners())
    served.phone("Bob")
    rival = served.phone(key="rival", rejoining="Bob")
    assert (rival.state["you"], rival.state["taken"]) == (None, ["Bob"])
    assert "on another phone" in rival.refused(do="claim", player="Bob")
    rival.send(do="type", text="socks", id="letter")
    served.game.take(served.next_posted())
    assert rival.until(lambda state: state["fates"])["fates"] == {"letter": "not yours"}


def test_taking_a_sleeping_phones_name_is_announced_to_all(serve):
    served = serve(partners())
    bob, rival = served.phone("Bob"), served.phone(key="rival")
    bob.socket.close()
    rival.until(lambda state: not state["taken"])
    rival.send(do="claim", player="Bob")
    assert rival.until(lambda state: state["you"])["captions"][-1]["text"] == "Bob has moved to another phone."
    woken = served.phone(key="key of Bob", rejoining="Bob").state
    assert woken["you"] is None
    assert "Another phone took" in woken["notice"]


def test_a_woken_phone_has_its_name_even_before_its_old_line_is_found_dead(serve):
    served = serve(partners())
    served.phone("Bob")
    assert served.phone(key="key of Bob", rejoining="Bob").state["you"] == "Bob"


def test_a_seat_follows_a_new_name_and_goes_with_a_player_who_leaves(serve):
    served = serve(teams())
    phone = served.phone("Al")
    served.game.say("change Al to Ed")
    phone.until(lambda state: state["you"] == "Ed")
    served.game.say("Flo joins Guys", "Ed is leaving", "yes")
    phone.until(lambda state: state["you"] is None)
    assert "Nobody of that name" in phone.refused(do="claim", player="Ed")


@pytest.mark.parametrize("frame", ["", "[" * 2000, "null", b"\xff", '{"do": "type", "text": 1, "asking": 1}'])
def test_nonsense_is_refused_and_the_line_stays_open(serve, frame):
    served = serve(teams())
    phone = served.phone("Al")
    phone.socket.send(frame)
    assert "could not read" in phone.until(lambda state: state["notice"])["notice"]
    phone.send(do="tap", text="repeat")
    assert served.play().command == "repeat"
