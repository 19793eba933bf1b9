"""Picking one of several things by its place among them."""

import re

from voicehost.english.talk import Words

_PLACES = {"first": 0, "former": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4, "last": -1, "latter": -1}
_NUMBERED = {"one": 0, "two": 1, "three": 2, "four": 3, "five": 4, "a": 0, "b": 1, "c": 2, "d": 3}
_BY_PLACE = re.compile(r"(?:number|option|choice) (\w+)|(?:the )?(\w+)(?: one| option| choice| answer)?")
_FROM_THE_END = re.compile(
    r"(?:the )?(?:(second|third|fourth|next)(?: one)? (?:to |from )?(?:the )?(?:last|end|bottom)"
    r"|last (?:one )?but (one|two)|penultimate|one before (?:the )?(?:last|end))(?: one| option| choice| answer)?"
)


def place_named(words: Words, count: int) -> int | None:
    if from_the_end := _FROM_THE_END.fullmatch(" ".join(words)):
        back = _PLACES.get(from_the_end[1]) or _NUMBERED.get(from_the_end[2], 0) + 1
        return count - 1 - back if back < count else None
    found = _BY_PLACE.fullmatch(" ".join(words))
    if not found:
        return None
    places = _PLACES | ({"middle": 1} if count == 3 else {})
    place = _NUMBERED.get(found[1]) if found[1] else places.get(found[2])
    return place % count if place is not None and place < count else None
