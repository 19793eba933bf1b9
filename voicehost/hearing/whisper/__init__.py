"""Whisper: no fixed vocabulary, but only a free reading."""
