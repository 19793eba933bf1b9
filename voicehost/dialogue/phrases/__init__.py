"""What the host says in any game. A phrase's variants are separated by `|`."""

from voicehost.dialogue.phrases import lobby, play

PHRASES = {**play.PHRASES, **lobby.PHRASES}
