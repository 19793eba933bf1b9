"""Lines about the machine that the host runs on."""

PHRASES = {
    "really shut down": "Shut down now? Yes or no.",
    "nothing to quit": "There's no game on. To switch me off, say: shut down.",
    "staying on": "I'll stay on, then.",
    "all saved": "Everything is saved.",
    "switching off": "I'm switching off. It's safe to pull the plug in thirty seconds. Goodbye!",
    "cannot switch off": "The system won't let me switch it off, but you can pull the plug now. "
    "To give me permission, run: voicehost service install.",
    "really shut down, unsaved": "This game isn't saved. To keep it, plug in a USB stick and say: copy to the stick. "
    "Shut down anyway?",
    "copying": "Copying. Leave the stick in.",
    "copied": "My games, decks and settings are on the stick.",
    "copied to one": "My games, decks and settings are on the stick called {stick}.",
    "pull it out": "You can pull it out now.",
    "offer restoring": "The USB stick has a copy of your games, decks and settings. Shall I restore it?",
    "not restoring": "If you want it later, say: restore from the stick.",
    "restoring": "Restoring. Leave the stick in.",
    "earlier copy": "The latest copy is damaged, so I used an earlier one.",
    "restored": "I've brought back {things}.",
    "memories": "what I knew of the players",
    "settings": "the settings",
    "settings later": "Some settings wait until I next start.",
    "nothing to restore": "The copy has nothing that I lack, so I've changed nothing.",
}
