"""The host's own sound, as it comes back through the microphone."""
