"""Scoring speech against given phrases, with the Vosk model's own files.

Vosk runs its whole network again for each grammar, returns one score a pass, and drops words that it does not know.
Here the network runs once for an utterance. Any number of phrases, known words or not, then cost a few milliseconds.
"""
