"""Finding "final answer" and its like among words, and the answer that it marks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from voicehost.english.talk import is_made_of, sizes_at_end, sizes_at_start, talk_runs


@dataclass(frozen=True)
class Marker:
    """Where a marker lies among the words, and the sides on which its answer may be."""

    start: int
    end: int
    leads: bool = True
    trails: bool = True


def find_markers(words: Sequence[str]) -> list[Marker]:
    return [marker for marker in _every_marker(words) if not is_disowned(words, marker)]


def is_disowned(words: Sequence[str], marker: Marker) -> bool:
    """Whether the words just before a marker ask about it or deny it."""
    if words[marker.start] in ("that's", "that"):
        return False
    before = words[: marker.start + (words[marker.start] == "is")]
    return any(sizes_at_end(before, talk_runs("disowning")))


def marked_span(words: Sequence[str], markers: Sequence[Marker]) -> range:
    """The words that the last marker marks. Empty while the answer is still to come."""
    end = len(words)
    for number in reversed(range(len(markers))):
        marker = markers[number]
        if marker.leads and _says_something(words[marker.end : end]):
            return range(marker.end, end)
        if not marker.trails:
            break
        end = marker.start
        if number == 0 and _says_something(words[:end]):
            return range(end)
        if number > 0 and _says_something(words[markers[number - 1].end : end]):
            return range(markers[number - 1].end, end)
    return range(0)


def _every_marker(words: Sequence[str]) -> Iterator[Marker]:
    opening, closing = talk_runs("opening markers"), talk_runs("closing markers")
    every, at = talk_runs("markers") | opening | closing, 0
    while at < len(words):
        size = next(sizes_at_start(words[at:], every), 0)
        if size:
            found = tuple(words[at : at + size])
            yield Marker(at, at + size, leads=found not in closing, trails=found not in opening)
        at += size or 1


def _says_something(words: Sequence[str]) -> bool:
    return not is_made_of(words, talk_runs("courtesies after") | {("then",)})
