"""What the dialogue asks the runner to do."""

from dataclasses import dataclass, field
from enum import StrEnum

from voicehost.core.cards import Question
from voicehost.core.events import Event
from voicehost.core.readings import Given, Menu
from voicehost.core.stage import Chime, Manner
from voicehost.dialogue.prompt import Action, PlaySound
from voicehost.dialogue.records import Performances
from voicehost.dialogue.table import TableMemory
from voicehost.engine.history import Entry


@dataclass(frozen=True)
class Say:
    text: str
    loudly: bool = False
    written: str = ""  # where `text` is respelled for the voice
    over: Chime | None = None  # which fades as the words begin


@dataclass(frozen=True)
class PlayBack:
    answer: Given


@dataclass(frozen=True)
class Save:
    """One step of the game, to be on disk whole before any of it is announced."""

    entries: tuple[Entry, ...]
    over: bool
    receipt: str = ""  # of what a page sent, if that was the cause


@dataclass(frozen=True)
class Listen:
    prompt: int
    menu: Menu
    events: tuple[Event, ...]
    asking: str = ""  # which a timer belongs to


@dataclass(frozen=True)
class Lull:
    """Room to laugh. The host fills in the prompt that will follow, and what to listen for meanwhile."""

    prompt: int = 0
    menu: Menu = field(default_factory=lambda: Menu(()))


class Alarm(StrEnum):
    NUDGE = "nudge"
    SILENCE = "silence"  # the prompt has something to do if nobody speaks
    REMARK = "remark"
    CARRY_ON = "carry on"
    # The others count quiet. These two run while people talk.
    SLEEP = "sleep"
    OUT_OF_TIME = "out of time"


@dataclass(frozen=True)
class SetAlarms:
    """Replaces all earlier alarms. Each is a number of seconds."""

    alarms: tuple[tuple[Alarm, float], ...]


@dataclass(frozen=True)
class MarkHeard:
    question: Question


@dataclass(frozen=True)
class Exit:
    pass


@dataclass(frozen=True)
class Afterwards:
    """The dialogue goes on with this, without listening, once all before it has been saved and heard."""

    action: Action


_Sound = Say | Chime | PlaySound | PlayBack
_Memory = Save | MarkHeard | TableMemory | Performances | Manner
Effect = _Sound | _Memory | Event | Listen | Lull | SetAlarms | Exit | Afterwards


def takes_no_reply(effects: list[Effect]) -> bool:
    return any(isinstance(effect, Exit | Afterwards) for effect in effects)
