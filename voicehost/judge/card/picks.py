"""An answer that picks one of the options by its letter, its place, or the other options that it stands for."""

import re
from collections.abc import Sequence

from voicehost.english.cells.wanted import count_of
from voicehost.english.numerals import cardinal, ordinal
from voicehost.english.places import place_named
from voicehost.english.plain import plain_words
from voicehost.english.questions import refers_to_other_options
from voicehost.english.spelling import stem
from voicehost.english.talk import Words
from voicehost.english.tokens import number_in, wordings
from voicehost.english.wrappers import corrected, unwrappings, without_article
from voicehost.judge.evidence import CardKey

# How a recogniser writes each letter.
_LETTERS = ("a ay eh hey", "b be bee", "c see sea si", "d dee de", "e ee", "f ef", "g gee", "h aitch")
_PLACES = {way: place for place, ways in enumerate(_LETTERS) for way in ways.split()}
_BY_LETTER = re.compile(r"(?:(?:the )?(?:letter|option|answer|choice) )?(\w+)(?: (.+))?")
_OF_THEM = r"(?: (?:of )?(?:the )?(?:above|them|em|these|those|options|answers|choices))?"
_ARE = r"(?: (?:are|is|do|does|were|was|can|have|did))?(?: (?:right|correct|true))?"
_EVERY = "all|both|every (?:single )?one|each|everything|the lot"
_THEY = r"(?:they|they're|they are) "
_ALL = rf"(?:{_THEY})?(?:{_EVERY})(?: two| three| four| [234])?{_OF_THEM}{_ARE}|{_THEY}all \w+"
_NONE = rf"(?:none|neither(?: one)?|not any|not one){_OF_THEM}{_ARE}|{_THEY}(?:all|both) wrong"
_JOINTS = ("and", "both", "the", "a", "an", "option", "one", "only", "plus")


def option_picked(key: CardKey, said: str) -> str | None:
    """None where the words are an option themselves, as "the third" or "C" may be, or pick none."""
    offered = key.choices or tuple(filter(refers_to_other_options, key.answers[:1]))
    if not offered:
        return None
    options = [tuple(plain_words(option)) for option in offered]
    if said.strip().isdigit() and all(number_in(option) is None for option in options):
        said = f"number {said.strip()}"
    numbered = re.sub(r"(?i)\b(number|option) (\d)\b", lambda found: f"{found[1]} {cardinal(int(found[2]))}", said)
    words = tuple(plain_words(re.sub(r"(?i)\b(\d)(?:st|nd|rd|th)\b", _ordinal, numbered).replace("&", " and ")))
    stages = list(unwrappings(corrected(words))) if words else []
    if any(stage in options for stage in stages):
        return None
    for stage in stages:
        if key.choices and (place := _place_of(stage, options)) is not None:
            return offered[place]
        if (several := _several(stage, offered)) is not None:
            return next(
                (option for option, own in zip(offered, options, strict=True) if _several(own, offered) == several),
                None,
            )
    return None


def ways_to_pick(key: CardKey) -> tuple[str, ...]:
    letters = [ways.split()[0] for ways in _LETTERS[: len(key.choices)]]
    places = [*(ordinal(at + 1) for at in range(len(letters))), "last", "second to last"] if letters else []
    several = ("all of them", "none of them", "both of them") if any(map(refers_to_other_options, key.choices)) else ()
    return (*letters, *(f"option {letter}" for letter in letters), *(f"the {place} one" for place in places), *several)


def _ordinal(found: re.Match[str]) -> str:
    return ordinal(int(found[1]))


def _place_of(words: Words, options: Sequence[Words]) -> int | None:
    place, lettered = place_named(words, len(options)), _BY_LETTER.fullmatch(" ".join(words))
    if place is None and lettered and (at := _PLACES.get(lettered[1], len(options))) < len(options):
        return at if tuple((lettered[2] or "").split()) in ((), options[at]) else None
    return place


def _several(words: Words, offered: Sequence[str]) -> frozenset[int] | None:
    """The places of the plain options that the words pick together, if they pick none or more than one."""
    plain = [at for at, option in enumerate(offered) if not refers_to_other_options(option)]
    text = " ".join(words)
    if re.fullmatch(_NONE, text):
        return frozenset()
    if re.fullmatch(_ALL, text):
        together = [_listed(tuple(plain_words(option)), offered, plain) for option in offered if "both" in words]
        pairs = [places for places in together if places]
        # With no options to hand, any place will do for "all".
        return pairs[0] if len(pairs) == 1 else frozenset(plain or [0])
    if first := re.fullmatch("(?:the )?first (two|three)(?: options| ones)?", text):
        return frozenset(plain[: count_of(first[1])])
    return _listed(words, offered, plain)


def _listed(words: Words, offered: Sequence[str], plain: Sequence[int]) -> frozenset[int] | None:
    """By their names or letters, with nothing else among them."""
    names = [(way, at) for at in plain for way in (*wordings(offered[at]), tuple(plain_words(offered[at])))]
    names += [(without_article(way), at) for way, at in names]
    names += [((letter,), at) for letter, at in _PLACES.items() if at in plain and letter != "a"]
    names += [((ordinal(at + 1),), at) for at in plain]
    names.sort(key=lambda name: -len(name[0]))
    keys, places = [stem(word) for word in words], set()
    while keys:
        found = next(((way, at) for way, at in names if way and list(map(stem, way)) == keys[: len(way)]), None)
        if found:
            places.add(found[1])
        elif keys[0] == "a" and (keys[1:2] in ([], ["and"]) or keys[1] in _PLACES):
            places.add(0)
        elif keys[0] not in _JOINTS:
            return None
        keys = keys[len(found[0]) if found else 1 :]
    return frozenset(places) if len(places) > 1 else None
