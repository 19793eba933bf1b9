"""Judging an answer against a card."""
