"""The words that the reply model is shown, and the run of them that it takes for the answer."""

import re
from collections.abc import Iterator

from voicehost.english.lexicon import word_class
from voicehost.english.spoken import MONTHS
from voicehost.english.talk import Words
from voicehost.english.tokens import BREAK, tokens_of, wordings
from voicehost.english.wrappers import corrected, trimmed, unwrapped

LONGEST_BARE_ANSWER = 3  # words. Without the model, any more may be a sentence round the answer.
_KINDS = {"of": "o", "the": "t", **{letter: letter for letter in "abcd"}}  # the other words of a date


def spoken_words(text: str) -> Words:
    """The model has only ever seen numbers in words."""
    return tuple(word for word in next(iter(wordings(trimmed(text, may_be_a_no=True))), ()) if word != BREAK)


def size_of(words: Words) -> int:
    """How much is said, where a number counts once and wrappers and slight words not at all."""
    tokens = tokens_of(unwrapped(words)) if words else ()
    return sum(bool(token.number or len(token.text) > 1) and token.text not in word_class("slight") for token in tokens)


def without_false_start(words: Words) -> Words:
    """ "Pizza, no, pasta" is pasta. In anything longer, a "no" may be part of a story."""
    return corrected(words) if size_of(words) <= LONGEST_BARE_ANSWER + 1 else words


def widened(words: Words, span: range) -> range:
    """So as not to cut into a number, a date or some letters, or lose the "new" of New York."""
    start, stop = span.start, span.stop
    for run in _unbroken_runs(words):
        start, stop = run.start if start in run else start, run.stop if stop - 1 in run else stop
    changes_it = word_class("modifier") - {"right", "great", "super"} | word_class("sign")
    return range(start - (start > 0 and words[start - 1] in changes_it), stop)


def _unbroken_runs(words: Words) -> Iterator[range]:
    kinds, runs, at = "", [], 0
    for token in tokens_of(words):
        kinds += "9" if token.number else "M" if token.text in MONTHS else _KINDS.get(token.text, "-")
        runs.append(range(at, at + len(token.words)))
        at += len(token.words)
    for found in re.finditer(r"9o?M9?|Mt?9{1,2}|9(?:ad|bc)|(?:ad|bc)9|.", kinds):
        yield range(runs[found.start()].start, runs[found.end() - 1].stop)
