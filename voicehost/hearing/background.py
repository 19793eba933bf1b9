"""Telling the players from other people in the room, by how loud each have lately been."""

from collections import deque
from statistics import median

from voicehost.hearing.phrases import Phrase
from voicehost.hearing.utterance import FAINT

_REPLIES_REMEMBERED = 7
_LATELY = 20.0  # seconds of listening
SOME_TALK, UNBROKEN_TALK = 2.0, 10.0  # seconds of those. One soft-spoken player hardly talks for as long as the second.


class Background:
    """It lasts from one prompt to the next, as the talk does."""

    def __init__(self) -> None:
        self._players: deque[float] = deque(maxlen=_REPLIES_REMEMBERED)
        self._faint_spans: list[tuple[float, float]] = []

    def note_reply(self, level: float) -> None:
        self._players.append(level)

    def note_phrase(self, phrase: Phrase) -> None:
        self._faint_spans = [span for span in self._faint_spans if span[1] > phrase.end - _LATELY]
        if self.is_faint(phrase.loudness):
            self._faint_spans.append((phrase.start, phrase.end))

    def is_faint(self, level: float) -> bool:
        """Far softer than the players have been."""
        return bool(self._players) and level < median(self._players) - FAINT

    def talk_before(self, moment: float) -> float:
        """Seconds of faint talk."""
        return sum(end - start for start, end in self._faint_spans if end <= moment)
