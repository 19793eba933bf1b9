"""Speaking with no room to speak in: there is no microphone, or the host cannot start."""

import time
from contextlib import closing

from voicehost.audio.devices.speaker import Speaker
from voicehost.core.errors import HostError
from voicehost.core.stage import Chime, Manner
from voicehost.room.loudness import Loudness
from voicehost.voice.chimes import chime_clip
from voicehost.voice.voice import open_voice

BETWEEN_REMINDERS = 300.0  # seconds
_WAKING, _LAST_SOUND = 1.0, 0.5


def announce(line: str, speaker_name: str, manner: Manner) -> bool:
    """For an appliance, in the built-in voice, which needs no model. Returns whether it was played."""
    try:
        with (
            closing(open_voice(lean=True, manner=manner)) as voice,
            closing(Speaker(speaker_name, lambda working: None, or_any=True)) as speaker,
        ):
            Loudness(is_borrowed=False).follow(speaker.opened)
            clips = (chime_clip(Chime.WRONG).then_silence(_WAKING), *voice.speech(line))
            played = [speaker.play(clip, manner.volume) for clip in clips]
            time.sleep(_LAST_SOUND)
            return all(played)
    except HostError:
        return False
