"""Refitting the hearing models from recordings."""
