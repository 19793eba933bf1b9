"""Finding a command among its listed wordings."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from voicehost.core.commands import NAME, NUMBER, OLD, SLOT, Command
from voicehost.core.readings import Menu, Request
from voicehost.english.names import name_fit
from voicehost.english.plain import plain_words
from voicehost.english.spoken import spoken_forms
from voicehost.english.talk import is_hesitation, sizes_at_end, sizes_at_start, talk_runs
from voicehost.english.tokens import number_in
from voicehost.english.wrappers import unwrappings, without_article
from voicehost.understanding.picks import mentioned

LONGEST_REQUEST, _LONGEST_NAME = 16, 4  # words


def listed_command(words: Sequence[str], menu: Menu) -> Command | None:
    """The one that the words spell out, with nothing else but "host" and "please"."""
    spoken = [word for word in words if not is_hesitation([word])]
    commands = menu.commands if is_likely(words, menu) else (*menu.commands, *menu.refused)
    return _first_listed([words, *_bared(spoken, "courtesies")], commands)


def requested_command(words: Sequence[str], menu: Menu) -> Command | None:
    """The same, but also within "could you ... for us" and its like."""
    # "No" and "yes" can lead into a command, but "no, okay" is not a yes.
    contrary = {"no": "yes", "yes": "no"}.get(words[0]) if words else None
    commands = tuple(each for each in (*menu.commands, *menu.refused) if each.name != contrary)
    return _first_listed(_bared(words, "requests"), commands)


def is_any_command(words: Sequence[str], menu: Menu) -> bool:
    """Of this prompt's, or of any that might follow it."""
    return _first_listed(_bared(words, "courtesies"), (*menu.commands, *menu.unmet)) is not None


def in_open_wording(words: Sequence[str], menu: Menu) -> tuple[Request, range] | None:
    """A command that has a place for a name or a number, and where any new name is among the words."""
    start = next(sizes_at_start(words, talk_runs("courtesies before")), 0)
    end = len(words) - next(sizes_at_end(words, talk_runs("courtesies after")), 0)
    text = "".join(f"{word} " for word in words[start:end])
    fitting = []
    for command in (*menu.commands, *menu.refused):
        for wording in command.open_wordings:
            found = _pattern(wording).fullmatch(text)
            slots = {slot: filling.split() for slot, filling in found.groupdict().items()} if found else {}
            old, number = name_in_use(slots.get(OLD, ()), menu), number_in(slots.get(NUMBER, ()), alone=True)
            is_a_stranger = OLD in slots and not old
            needs_its_name = wording in command.listing.here or not command.is_everywhere
            if found and not (is_a_stranger and needs_its_name) and (number is not None or NUMBER not in slots):
                first = start + text.count(" ", 0, found.start(NAME)) if NAME in slots else 0
                named = next(
                    (each for each in menu.commands if (each.name, each.value) == (command.name, old)), command
                )
                request = Request(named if old else command, old=old, number=number, is_about_a_stranger=is_a_stranger)
                fitting.append((request, range(first, first + len(slots.get(NAME, ())))))
    return min(fitting, key=lambda each: each[0].is_about_a_stranger, default=None)


def name_in_use(words: Sequence[str], menu: Menu, *, surely: bool = False) -> str:
    """The player or team that the words name, perhaps misheard or in part."""
    if not words:
        return ""
    bare = without_article(tuple(words))
    fits = (
        (2 * name_fit(bare, said, loosely=not (menu.typed or surely)) + (list(bare) == plain_words(said)), name)
        for said, name in menu.names
    )
    fit, name = max(fits, key=lambda each: each[0], default=(0, ""))
    if fit or surely or len(bare) > 1:
        return name if fit else ""
    wanted, _ = mentioned(bare, {name: [way for way, its in menu.names if its == name] for _, name in menu.names})
    return wanted[0] if len(wanted) == 1 else ""


def is_likely(words: Sequence[str], menu: Menu, *, wrapped: bool = False) -> bool:
    """Whether the words are one of the answers that the menu expects. If `wrapped`, "I think it's" may go with it."""
    if not menu.likely:
        return False
    stages = {_key(" ".join(stage)) for stage in (unwrappings(tuple(words)) if wrapped else [words])} - {""}
    return not stages.isdisjoint(map(_key, menu.likely))


@lru_cache(maxsize=4096)
def ways_to_say(phrase: str) -> tuple[str, ...]:
    """A written phrase in plain words, the likeliest way first."""
    return tuple(spoken_forms(phrase))


def _first_listed(stages: Iterable[Sequence[str]], commands: tuple[Command, ...]) -> Command | None:
    places = _places_by_key(tuple(each.fixed_wordings for each in commands))
    keys = filter(None, (_key(" ".join(stage)) for stage in stages))
    return next((commands[places[key]] for key in keys if key in places), None)


@lru_cache(maxsize=16)
def _places_by_key(wordings: tuple[tuple[str, ...], ...]) -> dict[str, int]:
    return {_key(way): at for at, ways in reversed(list(enumerate(wordings))) for way in ways}


def _bared(words: Sequence[str], kind: str) -> Iterator[Sequence[str]]:
    """The words, then with fewer and fewer of that kind round them."""
    if len(words) > LONGEST_REQUEST:
        return
    starts, ends = [0], [len(words)]
    for start in starts:
        starts += {start + size for size in sizes_at_start(words[start:], talk_runs(f"{kind} before"))} - {*starts}
    for end in ends:
        ends += {end - size for size in sizes_at_end(words[:end], talk_runs(f"{kind} after"))} - {*ends}
    yield from (words[start:end] for start in sorted(starts) for end in ends if start < end)


@lru_cache(maxsize=256)
def _pattern(wording: str) -> re.Pattern[str]:
    """For words that are each followed by a space."""
    pattern = ""
    for part in SLOT.split(wording):
        fixed = "".join(f"{word} ".replace("'", "'?") for word in plain_words(part))
        pattern += rf"(?P<{part}>(?:\S+ ){{1,{_LONGEST_NAME}}}?)" if SLOT.fullmatch(part) else fixed
    return re.compile(pattern)


@lru_cache(maxsize=4096)
def _key(phrase: str) -> str:
    """The same for "Row 2" and "row two", and for "what's" and "whats"."""
    words = plain_words(phrase.replace("&", " and "))
    if any(letter.isdigit() for letter in phrase):
        words = next(iter(ways_to_say(" ".join(words))), "").split()
    return "".join(words).replace("'", "")
