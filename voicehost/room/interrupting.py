"""Hears "host, stop" while the host is speaking."""

import re
from collections import deque
from typing import TYPE_CHECKING

import numpy as np

from voicehost.audio.echo.canceller import FRAME, Canceller
from voicehost.audio.echo.delay import Echo
from voicehost.audio.echo.drift import read_between_frames
from voicehost.audio.samples import RATE, Wave, as_int16, frames
from voicehost.audio.tape import Tape

if TYPE_CHECKING:
    from voicehost.hearing.recogniser import KeywordSpotter

PHRASES = ("host stop", "host wait")
_SOUNDS_LIKE_ONE = re.compile(r"\b\w*(?:ost|oast)s?\W+(?:[sw]|\w+\W+(?:st[oa]|w[ae]i))", re.IGNORECASE)
_LEAD = frames(0.008)
_SPOTTING_TIME = frames(1.0)  # after the words end
_LOOK_BACK = frames(2.5)
_LEFT_OVER = 0.04  # what remains of the echo is silenced while it is below this share of it
_HOLD_FRAMES, _PHRASE_FRAMES, _PLAYER_FRAMES = 12, 75, 8
_RING = 0.85  # how much of a frame's sound may still be in the room at the next
_USUAL_LEAK, _ABOVE_THE_LEAK = 0.5, 3.0
_HELPING = 5 * FRAME
_FAINTEST = 10.0


def own_interruptions(sentence: str, seconds: float) -> tuple[float, float] | None:
    """Roughly when, in a sentence that lasts `seconds`, the host says something like the phrases itself."""
    found = list(_SOUNDS_LIKE_ONE.finditer(sentence))
    if not found:
        return None
    pace, doubt = seconds / len(sentence), 1.5 + 0.15 * seconds
    return max(0.0, found[0].start() * pace - doubt), min(seconds, found[-1].end() * pace + doubt)


class Interruptions:
    def __init__(self, played: Tape, heard: Tape, echo: Echo) -> None:
        self.spotter: KeywordSpotter | None = None  # it arrives once the recogniser has loaded
        self._played = played
        self._heard = heard
        self._echo = echo
        self._canceller = Canceller()
        self._position = 0
        self._echo_level = self._ring = 0.0
        self._levels: deque[tuple[float, float]] = deque(maxlen=750)  # each frame's, left over and played
        self._hold = self._silent_for = 0
        self._deaf: tuple[tuple[int, int], ...] = ()

    def ignore(self, start: int, end: int) -> None:
        """The host itself says the words between these played positions."""
        self._deaf = (*self._deaf[-3:], (start, end))

    def restart(self) -> None:
        self._position = self._heard.end
        if self.spotter:
            self.spotter.reset()

    def noticed(self) -> bool:
        """Take in what has been heard since the last call."""
        while self._position + _HELPING <= self._heard.end:
            start, self._position = self._position, self._position + _HELPING
            sound = np.concatenate([self._clean(position) for position in range(start, self._position, FRAME)])
            self._silent_for = 0 if sound.std() > _FAINTEST else self._silent_for + _HELPING
            if not self.spotter:
                continue
            if self._silent_for > _SPOTTING_TIME or self._host_may_be_saying_it():
                self.spotter.reset()
            elif self.spotter.feed(as_int16(sound), RATE) and self._was_a_player(self.spotter):
                return True
        return False

    def _clean(self, position: int) -> Wave:
        heard = self._heard.read(position, position + FRAME)
        if self._echo.lag is None:
            return heard
        played = read_between_frames(self._played, position - self._echo.drift.lag_at(position) + _LEAD, FRAME)
        rest = self._canceller.cancel(heard, played)
        self._ring = max(_RING * self._ring, float(played.std()))
        self._levels.append((float(rest.std()), self._ring))
        self._echo_level = max(0.9 * self._echo_level, float((heard - rest).std()))
        self._hold = _HOLD_FRAMES if rest.std() > _LEFT_OVER * self._echo_level else self._hold - 1
        return rest if self._hold > 0 else np.zeros_like(rest)

    def _host_may_be_saying_it(self) -> bool:
        echo = self._echo
        return any(
            echo.may_be_heard(start, end + _SPOTTING_TIME, found=echo.found_up_to > start) for start, end in self._deaf
        )

    def _was_a_player(self, spotter: "KeywordSpotter") -> bool:
        is_louder = self._echo.lag is None or self._louder_than_the_leak()
        return is_louder and not self._host_sounded_like_it(spotter)

    def _louder_than_the_leak(self) -> bool:
        """What leaks past the canceller is garbled, and can sound like anything. A player adds to it."""
        rest, played = np.array(self._levels).T
        speaking = played > max(1.0, 0.2 * played.max())
        if not speaking.any():
            return True
        leak = np.quantile(rest[speaking] / played[speaking], _USUAL_LEAK)
        rest, played = rest[-_PHRASE_FRAMES:], played[-_PHRASE_FRAMES:]
        return bool(((rest > _ABOVE_THE_LEAK * leak * played) & (rest > 0.25 * rest.max())).sum() >= _PLAYER_FRAMES)

    def _host_sounded_like_it(self, spotter: "KeywordSpotter") -> bool:
        """Words that only sound like the phrases would be spotted in what was played, too."""
        if self._echo.lag is None:  # the echo has not been found yet, so it may be of anything played lately
            played = self._played.read(self._played.end - 2 * _LOOK_BACK, self._played.end)
        else:
            played = self._echo.due(_LOOK_BACK)
        played = np.pad(played, (0, _SPOTTING_TIME))
        spotted = any(spotter.feed(as_int16(helping), RATE) for helping in played.reshape(-1, _HELPING))
        spotter.reset()
        return spotted
