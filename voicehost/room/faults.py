"""What can go wrong with the sound, and what the host says about it."""

import threading
from enum import Enum, auto

from voicehost.core.errors import LOG
from voicehost.core.inputs import Post, Trouble


class Fault(Enum):
    NO_MICROPHONE = auto()
    NO_SPEAKER = auto()
    NO_VOICE = auto()
    MUTED = auto()
    FAINT = auto()
    CLIPPING = auto()
    GAP = auto()
    HEARING_ERROR = auto()


_NEWS = {
    Fault.NO_MICROPHONE: "I've lost the microphone. Check that it's plugged in. The game will wait.",
    Fault.NO_SPEAKER: "I've lost the speaker. Check that it's on and plugged in.",
    Fault.NO_VOICE: "My voice has stopped working, so my words are only printed.",
    Fault.MUTED: "I can't hear anything. The microphone seems to be muted. Please check its switch and its volume.",
    Fault.FAINT: "The microphone is very quiet, so I've turned it up. If I mishear you, move it closer.",
    Fault.CLIPPING: "The microphone is too loud, and the sound is clipping. Turn it down, or sit further back.",
    Fault.GAP: "Sorry, I fell behind the microphone and missed some of that.",
    Fault.HEARING_ERROR: "Sorry, I hit an error while listening, and missed that.",
}
_RECOVERIES = {
    Fault.NO_MICROPHONE: "The microphone is back.",
    Fault.NO_SPEAKER: "The speaker is back.",
    Fault.NO_VOICE: "My voice is back.",
    Fault.MUTED: "The microphone is working again.",
}


class Faults:
    """Posts a lasting fault once as it begins and once as it ends. Safe to call from any thread."""

    def __init__(self, post: Post) -> None:
        self._post = post
        self._lasting: set[Fault] = set()
        self._lock = threading.Lock()

    @property
    def deaf(self) -> bool:
        return Fault.NO_MICROPHONE in self._lasting or Fault.MUTED in self._lasting

    def passed(self, fault: Fault) -> None:
        LOG.warning(_NEWS[fault])
        with self._lock:
            self._post(Trouble(_NEWS[fault], lasting=self._holding_up()))

    def set(self, fault: Fault, present: bool, detail: str = "") -> bool:
        """Returns whether that was news."""
        with self._lock:
            if present == (fault in self._lasting):
                return False
            self._lasting ^= {fault}
            text = f"{_NEWS[fault]} {detail}".strip() if present else _RECOVERIES[fault]
            LOG.warning(_NEWS[fault] if present else text)
            self._post(Trouble(text, lasting=present or self._holding_up()))
            return True

    def _holding_up(self) -> bool:
        return bool(self._lasting - {Fault.NO_VOICE})
