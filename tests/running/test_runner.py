from unittest.mock import Mock, call

import pytest

from voicehost.core.events import PieceMoved
from voicehost.core.stage import Chime
from voicehost.dialogue.effects import Say
from voicehost.running.inbox import Inbox
from voicehost.running.runner import Runner


def said(line, over=None):
    return call.say(line, loudly=False, over=over)


@pytest.mark.parametrize(
    ("effects", "played"),
    [
        ([Chime.RIGHT, PieceMoved({}), Say("Yes."), Say("Next.")], [said("Yes.", Chime.RIGHT), said("Next.")]),
        ([Chime.RIGHT, Chime.WIN, Say("Won.")], [call.chime(Chime.RIGHT), call.chime(Chime.WIN), said("Won.")]),
        ([Say("No."), Chime.WRONG], [said("No."), call.chime(Chime.WRONG)]),
    ],
)
def test_only_a_verdicts_chime_is_spoken_over_and_none_is_lost(effects, played):
    stage, box = Mock(), Mock(**{"memory.as_said": str})
    Runner(Mock(), box, Inbox(), stage, []).carry_out(effects)
    assert stage.mock_calls[1:] == played
