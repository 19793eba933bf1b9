"""Everything that the host plays between one listening and the next, and the waking of a sleepy speaker."""

import time
from dataclasses import dataclass

import numpy as np

from voicehost.audio.clip import Clip
from voicehost.audio.echo.gate import Speech
from voicehost.audio.ports import Sink, Span
from voicehost.audio.samples import RATE, frames
from voicehost.room.interrupting import own_interruptions
from voicehost.room.listener import Listener

USUAL_LEAD_IN = 1.8  # seconds
_DOZING_AFTER = 2.0  # seconds without a sound
_FINDABLE = 1.5  # seconds of speech
_IN_FLIGHT = frames(0.1)


@dataclass(frozen=True)
class _Sound:
    clip: Clip
    volume: float
    words: str


class Speaking:
    def __init__(self, speaker: Sink, listener: Listener, lead_in: float) -> None:
        self.hushed = False
        self._speaker = speaker
        self._listener = listener
        self._lead_in = lead_in
        self._sounds: list[_Sound] = []
        self._start: int | None = None
        self._last_sound_at: float | None = None
        self._after_idling = self._repeated = self._tried_waking = self._was_cut = False
        self._first_time = True

    @property
    def has_spoken(self) -> bool:
        """Whole, and for long enough that its echo would have been found."""
        return not self._was_cut and sum(sound.clip.seconds for sound in self._sounds if sound.words) > _FINDABLE

    def play(self, clip: Clip, volume: float, words: str = "") -> Span | None:
        if self._start is None:
            self._begin()
        if self.may_repeat():
            self.repeat()
        sound = _Sound(clip, volume, words)
        self._sounds.append(sound)
        return self._play(sound)

    def hush(self) -> None:
        self.hushed = self._was_cut = True
        self._speaker.hush()

    def speech(self, tone: Span | None) -> Speech | None:
        """What has been played so far."""
        if self._start is None or self._speaker.tape.end <= self._start or not self._speaker.working:
            return None
        return Speech(self._start, tone.end if tone else self._speaker.tape.end + _IN_FLIGHT, tone)

    def finish(self) -> None:
        self._first_time &= self._start is None
        self._sounds, self._start, self._repeated, self._was_cut = [], None, False, False
        self._listener.speaking_from = None

    def may_repeat(self, unheard: bool = False) -> bool:
        """Whether the speaker seems to have slept through the first words, or through all of them if `unheard`."""
        if self._start is None or not self._after_idling or self._repeated or self.hushed:
            return False
        if unheard:
            return not self._tried_waking and not self._lead_in and any(sound.words for sound in self._sounds)
        return self._listener.swallowed_from == self._start

    def repeat(self, *, waking: bool = False) -> Span | None:
        """Play it all again, and return the span of the last sound."""
        if waking:
            self._tried_waking = True
            self._hum(USUAL_LEAD_IN)
        elif not self._first_time:  # a speaker that was only slow to start is kept awake by the open output
            self.keep_lead_in()
        self._repeated = True
        return self.again()

    def again(self) -> Span | None:
        self._start = self._position()
        return [self._play(sound) for sound in self._sounds][-1]

    def keep_lead_in(self) -> None:
        self._lead_in = max(self._lead_in, USUAL_LEAD_IN)

    def _begin(self) -> None:
        self._after_idling = self._last_sound_at is None or time.monotonic() > self._last_sound_at + _DOZING_AFTER
        if self._after_idling and self._lead_in:
            self._hum(self._lead_in)
        self._start = self._listener.speaking_from = self._position()

    def _hum(self, seconds: float) -> None:
        """Soft, but enough for a speaker that listens for a signal."""
        moments = np.arange(frames(seconds)) / RATE
        swell = np.minimum(1, np.minimum(moments, seconds - moments) / 0.03)
        self._play(_Sound(Clip.from_floats(0.01 * swell * np.sin(2 * np.pi * 110 * moments), RATE), 1.0, ""))

    def _play(self, sound: _Sound) -> Span | None:
        if risky := own_interruptions(sound.words, sound.clip.seconds):
            now = self._position()
            self._listener.interruptions.ignore(now + frames(risky[0]), now + frames(risky[1]) + 3 * _IN_FLIGHT)
        span = self._speaker.play(sound.clip, sound.volume, unless=lambda: self.hushed)
        self._last_sound_at = time.monotonic()
        return span

    def _position(self) -> int:
        return max(self._speaker.tape.end, self._speaker.position_at(time.monotonic()) - _IN_FLIGHT)
