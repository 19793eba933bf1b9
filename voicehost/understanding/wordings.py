"""Finding a command among its listed wordings."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from voicehost.core.commands import NAME, OLD, Command
from voicehost.core.readings import Menu
from voicehost.english.names import name_fit
from voicehost.english.plain import plain_words
from voicehost.english.spoken import spoken_forms
from voicehost.english.talk import is_hesitation, sizes_at_end, sizes_at_start, talk_runs
from voicehost.english.wrappers import unwrappings, without_article

_LONGEST_REQUEST, _LONGEST_NAME = 16, 3  # words


def listed_command(words: Sequence[str], menu: Menu) -> Command | None:
    """The one that the words spell out, with nothing else but "host" and "please"."""
    spoken = [word for word in words if not is_hesitation([word])]
    return _first_listed([words, *_bared(spoken, "courtesies")], menu.commands)


def requested_command(words: Sequence[str], menu: Menu) -> Command | None:
    """The same, but also within "could you ... for us" and its like."""
    # "No" and "yes" can lead into a command, but "no, okay" is not a yes.
    contrary = {"no": "yes", "yes": "no"}.get(words[0]) if words else None
    return _first_listed(_bared(words, "requests"), [each for each in menu.commands if each.name != contrary])


def naming_anybody(words: Sequence[str], menu: Menu) -> tuple[Command, range, str] | None:
    """A command that takes any name, where that name is among the words, and any name in use that it is about."""
    start = next(sizes_at_start(words, talk_runs("courtesies before")), 0)
    end = len(words) - next(sizes_at_end(words, talk_runs("courtesies after")), 0)
    text = "".join(f"{word} " for word in words[start:end])
    for command in (each for each in menu.commands if each.takes_any_name):
        for found in filter(None, (_pattern(wording).fullmatch(text) for wording in command.wordings)):
            old = name_in_use(found[OLD].split(), menu) if OLD in found.groupdict() else ""
            if old or OLD not in found.groupdict():
                first = start + text.count(" ", 0, found.start(NAME))
                return command, range(first, first + found[NAME].count(" ")), old
    return None


def name_in_use(words: Sequence[str], menu: Menu) -> str:
    """The player or team that the words name, perhaps misheard."""
    bare = without_article(tuple(words))
    fits = (
        (2 * name_fit(bare, said, loosely=not menu.typed) + (list(bare) == plain_words(said)), name)
        for said, name in menu.names
    )
    fit, name = max(fits, default=(0, ""))
    return name if fit else ""


def named_among(commands: Sequence[Command], words: Sequence[str]) -> Command | None:
    """The only one whose name or wording the words hold."""
    runs = {
        _key(" ".join(words[start:stop])) for start, stop in combinations(range(len(words) + 1), 2) if stop - start < 6
    }
    runs -= {""}
    runs |= {run.removesuffix("s") for run in runs if len(run) > 1}  # "it's Carol's turn"
    found = {each.id: each for each in commands if not runs.isdisjoint(map(_key, (each.value, *each.wordings)))}
    return next(iter(found.values())) if len(found) == 1 else None


def is_likely(words: Sequence[str], menu: Menu, *, wrapped: bool = False) -> bool:
    """Whether the words are one of the answers that the menu expects. If `wrapped`, "I think it's" may go with it."""
    stages = {_key(" ".join(stage)) for stage in (unwrappings(tuple(words)) if wrapped else [words])} - {""}
    return not stages.isdisjoint(map(_key, menu.likely))


@lru_cache(maxsize=4096)
def ways_to_say(phrase: str) -> tuple[str, ...]:
    """A written phrase in plain words, the likeliest way first."""
    return tuple(spoken_forms(phrase))


def _first_listed(stages: Iterable[Sequence[str]], commands: Sequence[Command]) -> Command | None:
    fixed = [command for command in commands if not command.takes_any_name]
    keys = filter(None, (_key(" ".join(stage)) for stage in stages))
    return next((command for key in keys for command in fixed if key in map(_key, command.wordings)), None)


def _bared(words: Sequence[str], kind: str) -> Iterator[Sequence[str]]:
    """The words, then with fewer and fewer of that kind round them."""
    if len(words) > _LONGEST_REQUEST:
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
    for part in re.split(f"({NAME}|{OLD})", wording):
        fixed = "".join(f"{word} ".replace("'", "'?") for word in plain_words(part))
        pattern += rf"(?P<{part}>(?:\S+ ){{1,{_LONGEST_NAME}}}?)" if part in (NAME, OLD) else fixed
    return re.compile(pattern)


@lru_cache(maxsize=4096)
def _key(phrase: str) -> str:
    """The same for "Row 2" and "row two", and for "what's" and "whats"."""
    words = plain_words(phrase.replace("&", " and "))
    if any(letter.isdigit() for letter in phrase):
        words = next(iter(ways_to_say(" ".join(words))), "").split()
    return "".join(words).replace("'", "")
