"""Where the host's own sound ends in what is heard, and a reply may begin."""

from dataclasses import dataclass

import numpy as np

from voicehost.audio.echo.delay import Echo
from voicehost.audio.ports import Span
from voicehost.audio.samples import Wave, frames, rms_levels
from voicehost.audio.tape import Tape

_STEP = frames(0.02)
_BEFORE = 3 * _STEP  # heard before the tone, to tell a new voice from the ring of the host's
_AFTER = frames(0.14)  # the tone's own ring
_TAIL = frames(0.3)  # the ring of the host's voice, where no tone follows it
_RUN_UP = 4  # steps kept before a voice rises, for sounds such as "f"


@dataclass(frozen=True)
class Speech:
    """All the sounds that the host made before it listened, on the speaker's tape."""

    start: int
    end: int
    tone: Span | None = None


class EchoGate:
    def __init__(self, played: Tape, heard: Tape, echo: Echo) -> None:
        self._played = played
        self._heard = heard
        self._echo = echo
        self._missed_up_to: int | None = None  # the end of the last speech that never came back

    def came_back(self, speech: Speech) -> bool:
        return self._echo.found_up_to > max(speech.start, speech.end - frames(3))

    def due(self, speech: Speech) -> bool:
        """Whether the speech should have ended at the microphone, by the delay known so far."""
        tail = _AFTER if speech.tone else _TAIL
        return self._heard.end >= self._echo.arrival(speech.end, found=self.came_back(speech)) + tail

    def open(self, speech: Speech) -> Wave | None:
        """All that has been heard since the host's sound ended, or None while more of that may come.

        Waiting for an echo that never comes loses nothing, since the tape is read from where the echo would be.
        """
        if not self.due(speech):
            return None
        found = self.came_back(speech)
        if not found:
            never_back = self._missed_up_to is not None and self._missed_up_to >= self._echo.found_up_to
            if not never_back and not self._echo.overdue(min(speech.end, speech.start + frames(2.5))):
                return None
            if speech.end - speech.start > frames(1):
                self._missed_up_to = speech.end
        end = self._echo.arrival(speech.end, found=found)
        if speech.tone is None:
            return self._heard.read(end + _TAIL, self._heard.end)
        tone = self._played.read(speech.tone.start, speech.tone.end)
        reply = _reply_under(tone, self._heard.read(end - len(tone) - _BEFORE, end + _AFTER))
        return np.concatenate([reply, self._heard.read(end + _AFTER, self._heard.end)])


def _reply_under(tone: Wave, heard: Wave) -> Wave:
    """The part of `heard` that holds a new voice, without the tone's pitches. The room's ring only ever fades."""
    size = 2 * len(heard)
    pitches = np.abs(np.fft.rfft(tone, size))
    spectrum = np.fft.rfft(heard, size)
    spectrum[pitches > 0.025 * pitches.max()] = 0
    rest: Wave = np.fft.irfft(spectrum, size)[: len(heard)].astype(np.float32)
    levels = rms_levels(rest, _STEP)
    click = 0.15 * rms_levels(heard - rest, _STEP)  # what the filter leaves of the tone's edges
    first, past = _BEFORE // _STEP, (_BEFORE + len(tone)) // _STEP + 1
    rest[past * _STEP :] = heard[past * _STEP :]  # a voice is worth more than the tone's ring costs
    for step in range(first, len(levels)):
        before = levels[max(0, step - 5) : step - 1].max()
        if levels[step] > max(2 * before, click[step - 1 : step + 2].max()):
            return rest[max(past if step > past else first + 1, step - _RUN_UP) * _STEP :]
    return heard[-_STEP:]
