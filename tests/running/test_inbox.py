import pytest

from voicehost.core.events import Waiting
from voicehost.core.inputs import Leave, Tapped, Typed
from voicehost.running.inbox import Inbox


@pytest.fixture
def inbox():
    inbox = Inbox()
    inbox.show(Waiting("answer", None, 7))
    return inbox


def drained(inbox):
    return list(iter(lambda: inbox.get(timeout=0), None))


def test_a_double_tap_and_a_tap_for_an_earlier_prompt_change_nothing(inbox):
    for tap in (Tapped("undo", 6), Tapped("pass", 7, "Al"), Tapped("pass", 7, "Al")):
        inbox.post(tap)
    assert drained(inbox) == [Tapped("pass", 7, "Al")]


def test_a_protest_cuts_the_host_short_and_counts_once_however_many_make_it(inbox):
    hushes = []
    inbox.hush = lambda: hushes.append("hush")
    inbox.post(Tapped("that was right", 7, "Al"))
    inbox.post(Tapped("that was right", 7, "Bo"))
    assert (drained(inbox), hushes) == ([Tapped("that was right", None, "Al")], ["hush"])


def test_a_signal_goes_ahead_of_typed_lines(inbox):
    inbox.post(Typed("pass"))
    inbox.stop()
    assert inbox.get(timeout=0) == Leave()
