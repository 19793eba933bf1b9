"""What the host says in any game. A phrase's variants are separated by `|`."""

from voicehost.dialogue.phrases import cards, interview, lobby, play, returning, upkeep

PHRASES = play.PHRASES | cards.PHRASES | lobby.PHRASES | interview.PHRASES | returning.PHRASES | upkeep.PHRASES
