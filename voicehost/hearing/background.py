"""Telling the players from other people in the room, by how loud each have lately been."""

import math
from collections import deque
from dataclasses import dataclass
from statistics import median

from voicehost.hearing.phrases import Phrase

SOFTER, FAINT = 5.0, 10.0  # decibels below a speaker, at which talk may be somebody else's, and surely is
_SWELL = 3.0  # decibels by which other people may be louder than they have been
_REPLIES_REMEMBERED = 7
_LATELY = 20.0  # seconds of listening
_SOME_TALK = 2.0  # seconds of those
_UNBROKEN_TALK = 10.0  # one soft-spoken player hardly talks for so long


@dataclass(frozen=True)
class Talk:
    """The latest speech that came to nothing at this prompt, and any fainter talk that has been going on."""

    end: float
    loudness: float
    ceiling: float  # anything softer may be part of the fainter talk
    is_unbroken: bool


class Background:
    """It lasts from one prompt to the next, as the talk does."""

    def __init__(self) -> None:
        self._players: deque[float] = deque(maxlen=_REPLIES_REMEMBERED)
        self._faint: list[tuple[float, float, float]] = []  # start, end and loudness
        self.forget_remark()

    def note_reply(self, level: float) -> None:
        self._players.append(level)

    def note_remark(self, end: float, level: float) -> None:
        self._remark_end, self._remark_level = end, level

    def forget_remark(self) -> None:
        self.note_remark(-math.inf, 0.0)

    def note_phrase(self, phrase: Phrase) -> None:
        self._faint = [each for each in self._faint if each[1] > phrase.end - _LATELY]
        if self._is_faint(phrase.loudness):
            self._faint.append((phrase.start, phrase.end, phrase.loudness))

    def before(self, moment: float) -> Talk:
        faint = [(end - start, level) for start, end, level in self._faint if end <= moment]
        seconds = sum(length for length, _ in faint)
        ceiling = max(level for _, level in faint) + _SWELL if seconds >= _SOME_TALK else -math.inf
        return Talk(self._remark_end, self._remark_level, ceiling, is_unbroken=seconds >= _UNBROKEN_TALK)

    def may_have_said(self, level: float, start: float, *, is_plain: bool) -> bool:
        """Words that plainly fit the prompt are more likely a soft-spoken player's, so they need more reason."""
        talk = self.before(start)
        is_talk_going_on = level < talk.loudness + SOFTER or talk.is_unbroken
        return (self._is_faint(level) and is_talk_going_on) or (not is_plain and level < talk.ceiling)

    def _is_faint(self, level: float) -> bool:
        """Far softer than the players have been."""
        return bool(self._players) and level < median(self._players) - FAINT
