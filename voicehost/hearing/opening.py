"""Loading the recognisers."""

import time
from typing import TYPE_CHECKING

import numpy as np

from voicehost.audio.samples import RATE
from voicehost.core.errors import HostError, warn
from voicehost.hearing.recogniser import Considering, Recogniser

if TYPE_CHECKING:
    from voicehost.hearing.whisper.recogniser import WhisperRecogniser

KINDS = ("vosk", "whisper", "both")
_TRIAL_SECONDS, _SLOWEST_TRIAL = 2, 0.6


def open_recognisers(kind: str) -> tuple[Recogniser, Considering | None]:
    """The one that listens, and any that gives its opinion of answers."""
    if kind not in KINDS:
        raise HostError(f'There are no ears called "{kind}". Choose one of: {", ".join(KINDS)}.')
    if kind == "whisper":
        whisper = open_whisper()
        return whisper, whisper
    from voicehost.hearing.vosk.recogniser import VoskRecogniser

    return VoskRecogniser(), open_whisper() if kind == "both" else None


def open_whisper() -> "WhisperRecogniser":
    from voicehost.hearing.whisper.recogniser import WhisperRecogniser

    return WhisperRecogniser()


def whisper_if_able() -> Considering | None:
    """Nobody asked for it by name, so the game goes on without it where it is damaged or too slow."""
    try:
        whisper = open_whisper()
    except HostError as error:
        warn(f"{error} Until then, I shall listen with Vosk alone.")
        return None
    if _is_quick_enough(whisper):
        return whisper
    warn("Whisper is too slow here, so I shall listen with Vosk alone.")
    return None


def _is_quick_enough(second: Considering) -> bool:
    """Whether this machine can have its opinion of a short answer before the table notices the wait."""

    def trial() -> float:
        began = time.monotonic()
        second.consider(np.zeros(_TRIAL_SECONDS * RATE, np.int16)).fit(["A trial", "a trial", "Trial"])
        return time.monotonic() - began

    return any(trial() < _SLOWEST_TRIAL for _ in range(2))  # the first may have met the start-up's other work
