"""A command is one record, whether it is spoken, typed, tapped or pressed. Each folder lists its own in a data file."""

import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import msgspec

NAME = "NAME"  # in a wording, stands for a new name
OLD = "OLD"  # stands for a name that is in use
NUMBER = "NUMBER"
TOPIC = "TOPIC"  # is filled in for each topic on offer
SLOT = re.compile(rf"\b({NAME}|{OLD}|{NUMBER})\b")

Examples = tuple[str, ...]  # several ways to say one thing


class Cost(Enum):
    """What obeying it by mistake would cost."""

    A_MOMENT = "a moment"
    A_DETOUR = "a detour"  # the table has to put something back, but the game is as it was
    A_TURN = "a turn"


class Heeded(Enum):
    WHERE_ASKED = "where asked"  # as the reply to the host's question
    WHERE_OFFERED = "where offered"
    EVERYWHERE = "everywhere"  # so where it is not on offer, the host says why
    OVER_THE_HOST = "over the host"  # everywhere, and a tap for it cuts the host short


class Listing(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A command's entry in its data file. docs/architecture.md says what each key is for."""

    words: tuple[str, ...] = ()
    here: tuple[str, ...] = ()
    examples: Examples = ()
    like: tuple[str, ...] = ()
    cost: Cost = Cost.A_DETOUR
    heeded: Heeded = Heeded.EVERYWHERE
    heading: str = ""
    in_help: bool = False
    keeps_question: bool = False
    may_name: bool = False
    needs_screen: bool = False
    needs_answers: bool = False
    in_play: bool = False
    unmet: str = ""
    doubt: str = ""
    says: str = ""
    sets: dict[str, Any] = {}
    rules: dict[str, bool] = {}
    flag: dict[str, str | bool] = {}
    flag_help: str = ""


@dataclass(frozen=True)
class Command:
    name: str
    wordings: tuple[str, ...]  # the first is the usual one; they may hold players' names and digits
    cost: Cost = Cost.A_DETOUR
    heeded: Heeded = Heeded.WHERE_OFFERED
    value: str = ""  # which player, row or category
    meanings: tuple[Examples, ...] = field(default=(), compare=False, repr=False)  # its own, and any that it is like
    aliases: tuple[str, ...] = field(default=(), compare=False)  # whatever else shows that its value is meant
    listing: Listing = field(default=Listing(), compare=False, repr=False)

    @property
    def id(self) -> str:
        """What buttons and phones post, and the `heard` event names."""
        return self.wordings[0] if self.value else self.name

    @property
    def is_everywhere(self) -> bool:
        return self.heeded in (Heeded.EVERYWHERE, Heeded.OVER_THE_HOST)

    @cached_property
    def fixed_wordings(self) -> tuple[str, ...]:
        return tuple(wording for wording in self.wordings if not SLOT.search(wording))

    @cached_property
    def open_wordings(self) -> tuple[str, ...]:
        """Those with a place for a name or a number."""
        return tuple(wording for wording in self.wordings if SLOT.search(wording))

    @cached_property
    def unmistakable(self) -> "Command":
        """Without the wordings that could as well be an answer. One that names somebody at the table could not."""
        return replace(self, wordings=tuple(w for w in self.wordings if w not in self.listing.here or OLD in w))

    def worded(self, name: str, old: str, number: int | None) -> str:
        """Its usual wording, with whichever of those it has a place for."""
        values = {NAME: name, OLD: old, NUMBER: "" if number is None else str(number)}
        return " ".join(SLOT.sub(lambda slot: values[slot[0]], self.wordings[0]).split())

    def also(self, *others: "Command") -> "Command":
        """For a prompt at which those come to the same thing."""
        return replace(self, meanings=(*self.meanings, *(each for other in others for each in other.meanings)))

    def also_naming(self, sound: str) -> "Command":
        """For a name that is not said as it is written, or has been changed."""
        ways = (way.replace(self.value, inert(sound)) for way in self.wordings)
        return replace(self, wordings=(*self.wordings, *ways), aliases=(*self.aliases, sound))

    def naming(self, names: Iterable[str], slot: str = OLD) -> tuple["Command", ...]:
        return tuple(self._named(name, slot) for name in names)

    @cached_property
    def _named(self) -> Callable[[str, str], "Command"]:
        """Offers are listed afresh for every reply, and some are made for each player."""

        @lru_cache(maxsize=256)
        def named(name: str, slot: str) -> Command:
            wordings = tuple(way.replace(slot, inert(name)) for way in self.wordings)
            return replace(self, wordings=wordings, value=name, meanings=() if slot == TOPIC else self.meanings)

        return named


Commands = Mapping[str, Command]


def inert(name: str) -> str:
    """So that a team called OLD BOYS opens no slot in a wording."""
    return SLOT.sub(lambda slot: slot[0].title(), name)


def read_commands(path: Path, shared: Commands | None = None) -> Commands:
    """Its commands may be `like` each other, or like those that are `shared`."""
    listings = msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8")), dict[str, Listing])
    known = {name: each.listing for name, each in (shared or {}).items()} | listings
    return {
        name: Command(
            name,
            tuple(sorted((*listing.words, *listing.here), key=lambda way: way != name)),
            listing.cost,
            listing.heeded,
            meanings=tuple(filter(None, (listing.examples, *(known[other].examples for other in listing.like)))),
            listing=listing,
        )
        for name, listing in listings.items()
    }
