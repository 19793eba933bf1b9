"""Players' speech for tests."""

from functools import lru_cache

from voicehost.audio.clip import Clip
from voicehost.voice.players import flite_speech


@lru_cache(maxsize=512)
def spoken(text: str, voice: str = "slt") -> Clip:
    """`text` in one of flite's voices (slt, rms, awb), at 16 kHz with its natural silence at each end."""
    return flite_speech(voice, text)
