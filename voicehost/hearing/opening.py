"""Loading the recognisers."""

import time

from voicehost.audio.clip import Clip
from voicehost.core.cores import threads_for_urgent_work, usable_cores
from voicehost.core.errors import HostError, warn
from voicehost.hearing.phrases import texts
from voicehost.hearing.recogniser import Recogniser
from voicehost.store.folders import shipped_folder

_KINDS = {"vosk": ["vosk"], "whisper": ["whisper"], "both": ["vosk", "whisper"]}
_SLOWEST_TRIAL, _SHARE_OF_A_LONE_CORE = 0.8, 0.5  # seconds. On one core, Vosk and the voice need the rest.


def open_recognisers(kind: str) -> list[Recogniser]:
    """The quickest first."""
    if kind not in _KINDS:
        raise HostError(f'There are no ears called "{kind}". Choose one of: {", ".join(_KINDS)}.')
    return [_open_vosk() if name == "vosk" else _open_whisper() for name in _KINDS[kind]]


def others_if_able() -> list[Recogniser]:
    """Nobody asked for Whisper by name, so the game goes on without it where it is damaged or too slow."""
    try:
        whisper = _open_whisper()
    except HostError as error:
        warn(f"{error} Until then, I shall listen with Vosk alone.", unusable="whisper")
        return []
    slowest = _SLOWEST_TRIAL * (_SHARE_OF_A_LONE_CORE if usable_cores() == 1 else 1)
    if any(seconds_for_a_reply(whisper) < slowest for _ in range(2)):  # the first may meet the start-up's other work
        return [whisper]
    warn("Whisper is too slow here, so I shall listen with Vosk alone.")
    return []


def seconds_for_a_reply(recogniser: Recogniser) -> float:
    """To read a recorded answer, and weigh another against it."""
    reply = Clip.from_file((shipped_folder("models") / "hearing" / "reply.flac").read_bytes())
    began = time.monotonic()
    heard = recogniser.hear(reply.samples)
    heard.clarity((*texts(heard.words)[:2], "the", "river", "nile"), range(2, 5))
    return time.monotonic() - began


def _open_vosk() -> Recogniser:
    from voicehost.hearing.vosk.recogniser import VoskRecogniser

    return VoskRecogniser()


def _open_whisper() -> Recogniser:
    from voicehost.hearing.whisper.recogniser import WhisperRecogniser

    return WhisperRecogniser(threads=threads_for_urgent_work())
