"""Lines about the machine that the host runs on."""

PHRASES = {
    "really shut down": "Shut down now? Yes or no.",
    "staying on": "I'll stay on, then.",
    "all saved": "Everything is saved.",
    "switching off": "I'm switching off. It's safe to pull the plug in thirty seconds. Goodbye!",
    "cannot switch off": "The system won't let me switch it off, but you can pull the plug now. "
    "To give me permission, run: voicehost service install.",
}
