"""Synthetic players, for the demo, tests and benchmarks."""

import atexit
import shutil
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from voicehost.audio.child import run_program
from voicehost.audio.clip import Clip
from voicehost.core.errors import HostError
from voicehost.english.plain import without_accents
from voicehost.store.models.needed import is_ready
from voicehost.voice.engine import Order
from voicehost.voice.reading import readable
from voicehost.voice.renderer import render_builtin
from voicehost.voice.synthesiser import BUILTIN, PIPER, Synthesiser

_FLITE_VOICES = ("rms", "slt", "awb")
_ESPEAK_VOICES = (("gmw/en-us+f2", 0.8), ("gmw/en-us+f5", 1.0))  # with speeds; the variants that Vosk hears best
_PATIENCE = 60.0
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class PlayerVoice:
    name: str
    speak: Callable[[str], Clip]

    def render(self, text: str) -> Clip:
        """The text as one utterance. It is not trimmed, since that can cost a soft first sound."""
        # flite breaks a word at an accented letter, and spells out the pieces.
        return self.speak(without_accents(readable(text)))


def player_voices() -> list[PlayerVoice]:
    """At least two voices, those that Vosk hears best first."""
    voices = [PlayerVoice(name, partial(flite_speech, name)) for name in _FLITE_VOICES if shutil.which("flite")]
    if is_ready("piper"):
        voices.append(PlayerVoice("piper", partial(_synthesised, PIPER, "", 1.0)))
    for name, speed in _ESPEAK_VOICES[: max(0, 2 - len(voices))]:
        voices.append(PlayerVoice(name.removeprefix("gmw/"), partial(_synthesised, BUILTIN, name, speed)))
    return voices


def flite_speech(voice: str, text: str) -> Clip:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "speech.wav")
        if run_program(["flite", "-voice", voice, "-t", f" {text}", "-o", str(file)], _PATIENCE).returncode == 0:
            with suppress(OSError):
                return Clip.from_file(file.read_bytes())
    raise HostError("flite, which speaks for the players, failed. Run `sudo apt install flite`.")


def _synthesised(engine: str, voice: str, speed: float, text: str) -> Clip:
    with _one_at_a_time:
        return render_builtin(_synthesiser(engine), Order(text, voice, speed), _PATIENCE)


@cache
def _synthesiser(engine: str) -> Synthesiser:
    synthesiser = Synthesiser(engine)
    atexit.register(synthesiser.close)
    return synthesiser
