import pytest

from voicehost.core.inputs import Leave, Letter, Tapped, Typed
from voicehost.running.inbox import Inbox


@pytest.fixture
def inbox():
    return Inbox()


def drained(inbox):
    return list(iter(lambda: inbox.get(timeout=0), None))


def test_a_typed_line_or_a_protest_cuts_the_host_short_but_a_phones_answer_waits(inbox):
    hushes = []
    inbox.hush = lambda: hushes.append("hush")
    inbox.post(Letter("1", Typed("Paris"), "asking", "moment"))
    assert hushes == []
    inbox.post(Letter("2", Tapped("that was right"), "asking", "moment", interrupts=True))
    inbox.post(Typed("score"))
    assert (len(drained(inbox)), hushes) == (3, ["hush", "hush"])


def test_a_letter_can_be_withdrawn_while_it_waits_in_the_queue(inbox):
    kept, withdrawal = Letter("2", Typed("Lyon"), "asking", "moment"), Letter("1", None, "asking", "moment")
    for letter in (Letter("1", Typed("Paris"), "asking", "moment"), kept, withdrawal):
        inbox.post(letter)
    assert drained(inbox) == [withdrawal, kept, withdrawal]


def test_a_signal_goes_ahead_of_typed_lines(inbox):
    inbox.post(Typed("pass"))
    inbox.stop()
    assert inbox.get(timeout=0) == Leave()
