"""Leaving out the repeated sounds of a stammer."""

from collections.abc import Sequence

from voicehost.core.readings import Menu
from voicehost.english.numbers import number_at
from voicehost.english.sound import outline_of, sound_of
from voicehost.understanding.wordings import is_likely


def fluent_positions(words: Sequence[str], menu: Menu) -> list[int]:
    """Which words to keep: of "pa pa paris", the last. "Twenty twenty" and an expected "Bora Bora" stay whole."""
    if is_likely(words, menu):
        return list(range(len(words)))
    kept = [len(words) - 1]
    for at in reversed(range(len(words) - 1)):
        tail = [words[at], *(words[later] for later in reversed(kept))]
        if is_likely(tail, menu) or not _is_false_start(words[at], words[kept[-1]]):
            kept.append(at)
    return kept[::-1]


def _is_false_start(word: str, following: str) -> bool:
    if number_at([word], 0) and number_at([following], 0):
        return False
    sound, onward = sound_of([word]), sound_of([following])
    return sound[:1] == onward[:1] and outline_of(onward).startswith(outline_of(sound))
