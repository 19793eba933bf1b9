"""Changing how the host sounds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, replace
from functools import partial
from typing import Any

from voicehost.core.stage import Manner
from voicehost.dialogue.prompt import Action
from voicehost.dialogue.script import Script

SPEEDS = (0.6, 1.6)
VOLUMES = (0.1, 1.0)
SPEED_STEP = 0.15
VOLUME_STEP = 0.2


class Voicing:
    def __init__(
        self, script: Script, manner: Manner, voices: Sequence[str], turn_mixer: Callable[[bool], bool]
    ) -> None:
        self._script, self._manner, self._voices, self._turn_mixer = script, manner, voices, turn_mixer

    def actions(self) -> dict[str, Action]:
        """By the names of their commands."""
        return {
            "slower": partial(self._adjust, "slower", speed=-SPEED_STEP),
            "faster": partial(self._adjust, "faster", speed=SPEED_STEP),
            "louder": partial(self._adjust, "louder", volume=VOLUME_STEP),
            "quieter": partial(self._adjust, "quieter", volume=-VOLUME_STEP),
            "change voice": self._change_voice,
        }

    def take_up(self, settings: Mapping[str, Any]) -> None:
        """Those of them that are about the voice."""
        if own := {each.name: settings[each.name] for each in fields(Manner) if each.name in settings}:
            self._manner = replace(self._manner, **own)
            self._script.do(self._manner)

    def _adjust(self, phrase: str, speed: float = 0.0, volume: float = 0.0) -> None:
        now = self._manner
        wanted = replace(now, speed=_within(now.speed + speed, SPEEDS), volume=_within(now.volume + volume, VOLUMES))
        # The host's own volume leaves its usual level only where the system's can go no further.
        if volume and volume * (now.volume - Manner.volume) >= 0 and self._turn_mixer(volume > 0):
            self._script.say(phrase)
        else:
            self._adopt(wanted, "at the limit" if wanted == now else phrase)
        if speed < 0 or volume > 0:  # somebody has missed it
            self._script.put(self._script.open)

    def _change_voice(self) -> None:
        voices = list(self._voices)
        if len(voices) < 2:
            self._script.say("only voice")
            return
        current = voices.index(self._manner.voice) if self._manner.voice in voices else 0
        self._adopt(replace(self._manner, voice=voices[(current + 1) % len(voices)]), "new voice")

    def _adopt(self, manner: Manner, phrase: str) -> None:
        self._manner = manner
        self._script.do(manner)
        self._script.say(phrase)


def _within(value: float, limits: tuple[float, float]) -> float:
    return round(min(max(value, limits[0]), limits[1]), 2)
