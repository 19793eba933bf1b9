"""Which topics some words name: in full, in part, or by another name."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from voicehost.english.lexicon import entries_in, lines_of, phrases_of
from voicehost.english.plain import plain_words
from voicehost.english.spelling import stem
from voicehost.english.spoken import spoken_forms
from voicehost.english.talk import Words, talk_words

_DECADE = re.compile(r"(?i)'?\d+0'?s|(twen|thir|for|fif|six|seven|eigh|nine|nough)ties")
_LONGEST_NAME = 8  # words
_ROUND_A_NAME = ("telling", "wanting", "avoiding", "denying", "dismissing", "adding", "slight")


@cache
def usual_topics() -> dict[str, list[str]]:
    """Those of the built-in cards, each with its other names."""
    return {name: entries_in(others) for name, _, others in (line.partition(":") for line in lines_of("topics"))}


@cache
def wishing_phrases() -> frozenset[Words]:
    return frozenset(phrase for heading in _ROUND_A_NAME for phrase in phrases_of("wishes", heading))


def topics_named(words: Sequence[str], topics: tuple[str, ...]) -> list[tuple[range, str]]:
    """Each, and where it lies among the words."""
    names, keys, found, at = _by_name(topics), _keys(words), [], 0
    while at < len(words):
        runs = (keys[at:stop] for stop in range(min(at + _LONGEST_NAME, len(words)), at, -1))
        if run := next((run for run in runs if run in names), ()):
            found.append((range(at, at + len(run)), names[run]))
        at += len(run) or 1
    return found


def topic_in_words(topic: str) -> str:
    """As it follows "questions on": a decade has "the"."""
    return f"the {topic}" if _DECADE.fullmatch(topic) else topic


def topic_called(name: str, topics: tuple[str, ...]) -> str:
    """Empty if there is none. "Ancient history" is not history."""
    words = [word for at, word in enumerate(plain_words(name.replace("&", " and "))) if at or word != "the"]
    return name.lower() if name.lower() in topics else _by_name(topics).get(_keys(words), "")


@lru_cache(maxsize=8)
def _by_name(topics: tuple[str, ...]) -> dict[Words, str]:
    """A whole name wins over a part, and a part over another name. One that two topics share names neither."""
    names: dict[Words, str] = {}
    for ways_of in (_other_names, _parts, _whole_names):
        owners: dict[Words, set[str]] = {}
        for topic in topics:
            for way in ways_of(topic):
                owners.setdefault(_keys(way), set()).add(topic)
        names |= {key: min(owner) for key, owner in owners.items() if key and len(owner) == 1}
    return names


def _whole_names(topic: str) -> list[Sequence[str]]:
    written = topic.replace("&", " and ")
    ways = [plain_words(way) for way in (written, *spoken_forms(written))]
    return [*ways, *(way[1:] for way in ways if way[:1] == ["the"])]


def _parts(topic: str) -> list[Sequence[str]]:
    """Either half of "food and drink". Of any other name, a word that could not be part of the asking."""
    words = plain_words(topic.replace("&", " and "))
    if topic in usual_topics() and "and" not in words:
        return []
    return [[word] for word in words if (word,) not in wishing_phrases() and word not in talk_words("in any name")]


def _other_names(topic: str) -> list[Sequence[str]]:
    """A table's own "Films" goes by the names of film and television."""
    own = _keys(plain_words(topic.replace("&", " and ")))
    for usual, others in usual_topics().items():
        names = [plain_words(name) for name in (usual, *usual.split(" and "), *others)]
        if own in map(_keys, names[: len(names) - len(others)]):
            return [*names]
    return []


def _keys(words: Sequence[str]) -> Words:
    """The same for "80s" and "eighties", and for "film" and "films"."""
    spoken = (spoken_forms(word)[-1:] if word[0].isdigit() else [] for word in words)
    return tuple(stem("".join(said) or word) for said, word in zip(spoken, words, strict=True))
