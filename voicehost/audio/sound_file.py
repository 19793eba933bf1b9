"""A question's sound, ready to play: a recording or a tune, no longer or louder than any other."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

import numpy as np
import soundfile

from voicehost.audio.clip import Clip
from voicehost.audio.samples import Wave, rms_levels
from voicehost.audio.tune import play_tune
from voicehost.core.errors import HostError

LONGEST_SOUND = 20.0  # seconds
_LONGEST_SILENT_START = 5.0  # seconds, which do not count
_RATE = 22050
_RATES, _MOST_CHANNELS = range(4000, 192_001), 8
_LOUDNESS = 0.12  # of full scale, which is about the host's own voice
_FAINTEST = 1e-4
_FADE, _PAUSE_AFTER = 0.5, 0.4  # seconds


def check_sound(path: Path) -> None:
    """Raises HostError if it cannot even be opened."""
    if not _is_a_tune(path):
        with _reading(), path.open("rb") as file:
            soundfile.info(file)


@lru_cache(maxsize=2)  # it is tried before it is asked, and may be asked for again
def read_sound(path: Path) -> Clip:
    """Raises HostError, whose message is the cause and the cure."""
    with _reading():
        if _is_a_tune(path):
            wave, rate = Clip(play_tune(path.read_text(encoding="utf-8-sig"), _RATE), _RATE).floats(), _RATE
        else:
            wave, rate = _decoded(path)
    peak = float(np.abs(wave).max(initial=0))
    if peak < _FAINTEST or len(wave) < rate // 20:
        raise HostError("It is silent, or starts with a long silence. Cut it down to the part that is asked about.")
    clip = Clip.from_floats(wave / peak, rate).at_rate(_RATE).trimmed()
    return Clip.from_floats(_levelled(_cut_off(clip.floats())), _RATE).then_silence(_PAUSE_AFTER)


def _is_a_tune(path: Path) -> bool:
    return path.suffix.lower() == ".tune"


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HostError(f"I cannot open it ({error.strerror}). Check its name and permissions.") from error
    except (soundfile.SoundFileError, UnicodeError) as error:
        raise HostError("It is damaged, or of another kind. Save it again as WAV, FLAC, Ogg or MP3.") from error
    except ValueError as error:
        raise HostError(str(error)) from error


def _decoded(path: Path) -> tuple[Wave, int]:
    with path.open("rb") as file, soundfile.SoundFile(file) as sound:
        if sound.samplerate not in _RATES or sound.channels > _MOST_CHANNELS:
            raise HostError("Its rate or its number of channels is unusual. Save it as mono or stereo, at 44.1 kHz.")
        frames = round((_LONGEST_SILENT_START + LONGEST_SOUND) * sound.samplerate)
        return np.nan_to_num(sound.read(frames, "float32", always_2d=True)).clip(-1, 1).mean(axis=1), sound.samplerate


def _cut_off(wave: Wave) -> Wave:
    most = round(LONGEST_SOUND * _RATE)
    if len(wave) <= most:
        return wave
    return np.asarray(wave[:most] * np.minimum(1, np.arange(most, 0, -1) / (_FADE * _RATE)), np.float32)


def _levelled(wave: Wave) -> Wave:
    """By its louder stretches, so that pauses do not count. A rare peak is rounded off."""
    levels = rms_levels(np.pad(wave, (0, _RATE // 10)), _RATE // 10)
    loud = levels[levels >= levels.max() / 4]
    return np.asarray(np.tanh(wave * _LOUDNESS / max(np.sqrt(np.mean(loud**2)), _FAINTEST)), np.float32)
