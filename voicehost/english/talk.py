"""The markers, courtesies and fillers in lists/talk.txt."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from voicehost.english.lexicon import entries_under, phrases_of

Words = tuple[str, ...]

_NOISE = re.compile(r"h+m+|m{2,}|m+h+m+|u+h+m*|u+m+|e+r+m*|a+h+|o+h+|o{2,}h*|e+h+|huh|ha(ha)*|ugh")
_LONGEST_PHRASE = 8


def talk_phrases(heading: str) -> tuple[str, ...]:
    return entries_under("talk", heading)


def talk_runs(heading: str) -> frozenset[Words]:
    """The same as words, also as typed without their apostrophes."""
    return phrases_of("talk", heading)


@cache
def talk_words(heading: str) -> frozenset[str]:
    return frozenset(word for phrase in talk_phrases(heading) for word in phrase.split())


def is_hesitation(words: Sequence[str]) -> bool:
    """Nothing but noises such as "um", or no words at all."""
    return all(_NOISE.fullmatch(word) for word in words)


def sizes_at_start(words: Sequence[str], runs: frozenset[Words]) -> Iterator[int]:
    """The lengths of the runs that the words begin with, the longest first."""
    return (size for size in range(min(len(words), _LONGEST_PHRASE), 0, -1) if tuple(words[:size]) in runs)


def sizes_at_end(words: Sequence[str], runs: frozenset[Words]) -> Iterator[int]:
    return (size for size in range(min(len(words), _LONGEST_PHRASE), 0, -1) if tuple(words[-size:]) in runs)


def is_made_of(words: Sequence[str], runs: frozenset[Words]) -> bool:
    """Of those runs and hesitations, in any order."""
    reached = {0}
    for at, word in enumerate(words):
        if at in reached:
            reached |= {at + size for size in sizes_at_start(words[at:], runs)}
            if is_hesitation([word]):
                reached.add(at + 1)
    return len(words) in reached


def is_filler(words: Sequence[str]) -> bool:
    """Nothing but "hmm, let me think" and its like."""
    return is_made_of(words, talk_runs("fillers") | talk_runs("no answer"))
