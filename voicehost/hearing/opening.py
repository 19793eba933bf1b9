"""Loading the recognisers."""

import os
import time
from typing import TYPE_CHECKING

import numpy as np

from voicehost.audio.samples import RATE
from voicehost.core.errors import HostError, warn
from voicehost.hearing.recogniser import Considering, Recogniser

if TYPE_CHECKING:
    from voicehost.hearing.whisper.recogniser import WhisperRecogniser

KINDS = ("vosk", "whisper", "both")
_TRIAL_SECONDS = 2
_SLOWEST_TRIAL, _SHARE_OF_A_LONE_CORE = 0.6, 1 / 3  # Vosk and the voice need the rest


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

    slowest = _SLOWEST_TRIAL * (_SHARE_OF_A_LONE_CORE if _usable_cores() == 1 else 1)
    return any(trial() < slowest for _ in range(2))  # the first may have met the start-up's other work


def _usable_cores() -> int | None:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
