"""From a chance to an action."""

import pytest

from voicehost.understanding.stakes import Action, Stake


@pytest.mark.parametrize(
    ("stake", "so", "open", "action"),
    [
        (Stake.AN_ANSWER, 0.9, 0.0, Action.ACCEPT),
        (Stake.AN_ANSWER, 0.9, 0.1, Action.ACCEPT),
        (Stake.AN_ANSWER, 0.4, 0.0, Action.ASK_AGAIN),
        (Stake.AN_ANSWER, 0.15, 0.0, Action.ASK_AGAIN),
        (Stake.AN_ANSWER, 0.0, 1.0, Action.ASK_THE_TABLE),
        (Stake.AN_ANSWER, 0.02, 0.0, Action.REFUSE),
        (Stake.A_MATCH, 0.4, 0.0, Action.ASK_THE_TABLE),
        (Stake.A_COMMAND, 0.8, 0.0, Action.ACCEPT),
        (Stake.A_COSTLY_COMMAND, 0.8, 0.0, Action.ASK_AGAIN),
    ],
)
def test_the_cheapest_action_is_taken(stake, so, open, action):
    assert stake.cheapest(so, open) is action


def test_no_two_stakes_are_the_same_one():
    assert len(Stake) == len(Stake.__members__)
