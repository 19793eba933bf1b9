"""The host's voices, and falling back from one synthesiser to the other."""

from contextlib import suppress
from dataclasses import replace

from voicehost.audio.clip import Clip
from voicehost.core.errors import HostError, warn
from voicehost.store.models.finding import model_folder, sound_model
from voicehost.voice.engine import Order
from voicehost.voice.synthesiser import Synthesiser, SynthesisError

NATURAL = "natural"
BUILTIN_VOICES = {"british": "gmw/en", "american": "gmw/en-us", "high": "gmw/en+f3"}

PATIENCE = 5.0  # seconds for a sentence from pyttsx3, which needs a fiftieth of that
_PIPER_SECONDS_A_LETTER = 0.1  # more for Piper: twice what is reported of a Pi 4
_PIPER_CHANCES = 3  # failures in a row after which Piper is left alone


class Renderer:
    """Orders name one of `voices()`."""

    def __init__(self, builtin: Synthesiser, natural: Synthesiser | None, patience: float = PATIENCE) -> None:
        self._builtin = builtin
        self._natural = natural
        self._patience = patience
        self._chances = _PIPER_CHANCES if natural else 0

    def voices(self) -> tuple[str, ...]:
        return (NATURAL, *BUILTIN_VOICES) if self._chances else tuple(BUILTIN_VOICES)

    def warm_up(self, voice: str) -> None:
        with suppress(SynthesisError):
            (self._natural if self._natural and voice == NATURAL else self._builtin).start()

    def render(self, order: Order) -> tuple[Clip, str]:
        """The sound, and the voice that it is really in."""
        if order.voice == NATURAL and self._natural and self._chances:
            try:
                clip = self._natural.render(order, self._patience + _PIPER_SECONDS_A_LETTER * len(order.text))
            except SynthesisError:
                self._chances -= 1
                if self._chances == _PIPER_CHANCES - 1 and (damage := _damage_to_piper()):
                    self._chances = 0
                    warn(f"{damage} Until then, I shall use a plain voice.", unusable="piper")
            else:
                self._chances = _PIPER_CHANCES
                return clip, NATURAL
        voice = order.voice if order.voice in BUILTIN_VOICES else next(iter(BUILTIN_VOICES))
        return render_builtin(self._builtin, replace(order, voice=BUILTIN_VOICES[voice]), self._patience), voice

    def abandon(self) -> None:
        if self._natural:
            self._natural.abandon()

    def close(self) -> None:
        self._builtin.close()
        if self._natural:
            self._natural.close()


def _damage_to_piper() -> str:
    try:
        if model_folder("piper"):
            sound_model("piper")
    except HostError as error:
        return str(error)
    return ""


def render_builtin(builtin: Synthesiser, order: Order, patience: float = PATIENCE) -> Clip:
    """The last resort, so it gets a second try in a new process."""
    with suppress(SynthesisError):
        return builtin.render(order, patience)
    try:
        return builtin.render(order, patience)
    except SynthesisError as error:
        raise HostError(
            f"The speech synthesiser does not work: {str(error).rstrip('.!')}. "
            "On Linux, run `sudo apt install espeak-ng`. To play without sound, add --text."
        ) from error
