"""Everything that can arrive in the one queue that feeds the dialogue."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from voicehost.core.readings import Reading


@dataclass(frozen=True)
class Typed:
    """A line from the keyboard or a page."""

    text: str
    _: KW_ONLY
    player: str | None = None  # for whom a page makes a request
    is_answer: bool = False  # whatever its words
    is_request: bool = False  # and so never an answer


@dataclass(frozen=True)
class Tapped:
    """A button, on a page or on the table."""

    command: str  # its id
    prompt: int | None = None  # the `wait` that it answers: it is dropped if that one has passed


@dataclass(frozen=True)
class Letter:
    """What a page has sent. It is sent again until the page has been told its fate."""

    receipt: str
    content: Typed | Tapped | None  # None once it has been withdrawn
    asking: str  # that it is meant for. Empty if the host had yet to ask.
    moment: str  # that the page was showing
    player: str | None = None  # whose phone it came from
    from_the_table: bool = False
    interrupts: bool = False  # the host, if it is speaking


@dataclass(frozen=True)
class Heard:
    reading: Reading
    prompt: int
    early: bool = False  # in the lull before that prompt, which it has cut short


@dataclass(frozen=True)
class Interrupted:
    """Somebody said "host, stop" while the host spoke."""


@dataclass(frozen=True)
class Trouble:
    """A device fault. The host says `text`, then asks its question again unless the fault is `lasting`."""

    text: str
    lasting: bool = False


@dataclass(frozen=True)
class TimeUp:
    timer: str


@dataclass(frozen=True)
class Leave:
    """End of input, Ctrl-C or SIGTERM."""


Input = Typed | Tapped | Letter | Heard | Interrupted | Trouble | TimeUp | Leave
Post = Callable[[Input], None]  # safe to call from any thread
