"""Commands about the host itself, which mean the same whatever is being played."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from voicehost.core.commands import Command
from voicehost.core.stage import Manner
from voicehost.dialogue import commands
from voicehost.dialogue.prompt import Action, Reply, Topic
from voicehost.dialogue.script import Script
from voicehost.english.wording import spelled, unstopped

SPEEDS = (0.6, 1.6)
VOLUMES = (0.1, 1.0)
SPEED_STEP = 0.15
VOLUME_STEP = 0.2


class HostCommands:
    def __init__(self, script: Script, manner: Manner, voices: Sequence[str]) -> None:
        self._script, self._manner, self._voices = script, manner, voices

    def commands(self) -> dict[Command, Action]:
        return {
            commands.SLOWER: partial(self._adjust, "slower", speed=-SPEED_STEP),
            commands.FASTER: partial(self._adjust, "faster", speed=SPEED_STEP),
            commands.LOUDER: partial(self._adjust, "louder", volume=VOLUME_STEP),
            commands.QUIETER: partial(self._adjust, "quieter", volume=-VOLUME_STEP),
            commands.CHANGE_VOICE: self._change_voice,
            commands.WHAT_DID_YOU_HEAR: self._tell_what_was_heard,
            commands.SPELL: self._spell,
        }

    def replies(self, players: Sequence[str]) -> list[Reply]:
        return [
            Reply(named, partial(self._set_patience, named.value, named.name), topic=Topic.PLAYERS)
            for each in (commands.MORE_TIME, commands.USUAL_TIME)
            for named in each.naming(players)
        ]

    def _adjust(self, phrase: str, speed: float = 0.0, volume: float = 0.0) -> None:
        now = self._manner
        wanted = replace(now, speed=_within(now.speed + speed, SPEEDS), volume=_within(now.volume + volume, VOLUMES))
        self._adopt(wanted, "at the limit" if wanted == now else phrase)
        if (speed < 0 or volume > 0) and (prompt := self._script.prompt):  # somebody has missed it
            self._script.put(prompt)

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

    def _tell_what_was_heard(self) -> None:
        heard = self._script.last_heard
        self._script.say("heard" if heard else "heard nothing", heard=unstopped(heard))

    def _spell(self) -> None:
        word = self._script.to_spell
        self._script.say(
            "spelling" if spelled(word) else "nothing to spell", word=unstopped(word), letters=spelled(word)
        )

    def _set_patience(self, player: str, phrase: str) -> None:
        script = self._script
        others = tuple(name for name in script.memory.patient if name != player)
        script.remember(replace(script.memory, patient=(*others, player) if phrase == "more time" else others))
        script.say(phrase, player=player)


def _within(value: float, limits: tuple[float, float]) -> float:
    return round(min(max(value, limits[0]), limits[1]), 2)
