"""Notices a microphone that is muted, very quiet or clipping."""

from dataclasses import replace

import numpy as np

from voicehost.audio.ports import Block
from voicehost.audio.samples import RATE
from voicehost.room.faults import Fault

FAINT = 500  # a peak 36 dB below full scale
CLIPPING = 0.02  # the share of samples at full scale
_HISS = 6  # a live microphone swings more than this in any room
_AIM = 8000
_MOST_GAIN = 64.0

# In seconds of exact silence.
_HOST_UNHEARD = 2.2  # longer than any speaker takes to wake
_HISS_GONE = 3.0
_NOTHING_EVER = 8.0


class Muting:
    """Exact silence alone proves nothing: virtual cards and noise gates give it between sounds."""

    def __init__(self) -> None:
        self.muted = False
        self._ever_heard = False
        self._gated = False
        self._hissed = 0.0  # for how long without a break, before any present silence
        self._hiss_is_steady = False
        self._silent = self._silent_listening = self._host_unheard = 0.0

    def take(self, block: Block, *, listening: bool, host_due: bool, host_heard_before: bool) -> None:
        """`host_due` is whether the host's own sound should be arriving."""
        seconds = len(block.sound) / RATE
        if block.swing:
            if self._silent and not self.muted:
                self._hiss_is_steady = False
            self._hissed = self._hissed + seconds if block.swing >= _HISS else 0.0
            self._hiss_is_steady |= listening and self._hissed > 2 and not self._gated
            self._gated |= 0.5 < self._silent < _HISS_GONE and self._ever_heard
            self._ever_heard, self.muted = True, False
            self._silent = self._silent_listening = self._host_unheard = 0.0
            return
        self._hissed = 0.0
        self._silent += seconds
        self._silent_listening += seconds * listening
        self._host_unheard += seconds * host_due
        self.muted = (
            (host_heard_before and self._host_unheard > _HOST_UNHEARD)
            or (self._hiss_is_steady and self._silent > _HISS_GONE)
            or (not self._ever_heard and self._silent_listening > _NOTHING_EVER)
        )


class Levels:
    """Judges the level of the players' speech, and turns a faint microphone up. Each fault is reported once."""

    def __init__(self) -> None:
        self._gain = 1.0
        self._peak = 0.0  # since the host last began to speak, so that a whisper is not blamed on the microphone
        self._floor = float("inf")
        self._speech = self._clipped = self._pause = 0.0  # seconds
        self._reported: set[Fault] = set()

    def new_round(self) -> None:
        self._peak = self._speech = self._clipped = 0.0

    def adjusted(self, block: Block) -> Block:
        self._peak = max(self._peak, block.swing / 2)
        if self._gain == 1:
            return block
        self._gain = max(1.0, min(self._gain, 4 * _AIM / max(1.0, block.swing / 2)))
        return replace(block, sound=block.sound * np.float32(self._gain))

    def fault(self, block: Block, *, whispering: bool) -> Fault | None:
        """Take a block heard while listening, as it was captured. A fault is given as the speech ends."""
        seconds = len(block.sound) / RATE
        self._floor = min(self._floor * (1 + 0.3 * seconds), max(block.swing, 2))
        if block.swing > 6 * self._floor or block.clipped:
            self._speech += seconds
            self._clipped += seconds * block.clipped
            self._pause = 0.0
            return None
        self._pause += seconds
        if self._pause < 0.15 or not self._speech:
            return None
        speech, clipped, self._speech, self._clipped = self._speech, self._clipped, 0.0, 0.0
        if speech < 0.2:
            return None
        if clipped > CLIPPING * speech:
            return self._once(Fault.CLIPPING)
        if self._peak * self._gain < FAINT and not whispering:
            self._gain = min(_MOST_GAIN, _AIM / max(1.0, self._peak))
            return self._once(Fault.FAINT)
        return None

    def _once(self, fault: Fault) -> Fault | None:
        if fault in self._reported:
            return None
        self._reported.add(fault)
        return fault
