"""Vosk: it streams, and can score any phrase."""
