"""A command is one record, whether it is spoken, typed, tapped or pressed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property

PICK = "answer"  # the intent of choosing one of the things that the host has offered
NAME = "NAME"  # in a wording, stands for a name. Until `naming` fills it in, any name will do.
OLD = "OLD"  # stands for a name that is in use
NUMBER = "NUMBER"
SLOT = re.compile(rf"\b({NAME}|{OLD}|{NUMBER})\b")


class Cost(Enum):
    """What obeying it by mistake would cost."""

    A_MOMENT = auto()
    A_DETOUR = auto()  # the table has to put something back, but the game is as it was
    A_TURN = auto()


class Heeded(Enum):
    WHERE_ASKED = auto()  # as the reply to the host's question
    WHERE_OFFERED = auto()
    EVERYWHERE = auto()
    OVER_THE_HOST = auto()  # everywhere, and a tap for it cuts the host short


@dataclass(frozen=True)
class Command:
    name: str
    wordings: tuple[str, ...]  # the first is the usual one; they may hold players' names and digits
    cost: Cost = Cost.A_DETOUR
    heeded: Heeded = Heeded.WHERE_OFFERED
    value: str = ""  # which player, row or category
    intents: tuple[str, ...] = ()  # what the reply model calls it in other words, where that is not just its name
    may_name: bool = False  # whether other words for it may hold a new name, though its own do not
    unnamed: str = field(default="", compare=False)  # its usual wording, before `naming` filled it in

    @property
    def id(self) -> str:
        """What buttons and phones post, and the `heard` event names."""
        return self.wordings[0] if self.value else self.name

    def meaning(self, *intents: str) -> "Command":
        return replace(self, intents=intents)

    @cached_property
    def fixed_wordings(self) -> tuple[str, ...]:
        return tuple(wording for wording in self.wordings if not SLOT.search(wording))

    @cached_property
    def open_wordings(self) -> tuple[str, ...]:
        """Those with a place for a name or a number."""
        return tuple(wording for wording in self.wordings if SLOT.search(wording))

    def worded(self, name: str, old: str, number: int | None) -> str:
        """Its usual wording, with whichever of those it has a place for."""
        values = {NAME: name, OLD: old, NUMBER: str(number)}
        return SLOT.sub(lambda slot: values[slot[0]], self.wordings[0]).strip()

    def also_naming(self, sound: str) -> "Command":
        """For a player whose name is not said as it is written."""
        return replace(
            self, wordings=(*self.wordings, *(way.replace(self.value, inert(sound)) for way in self.wordings))
        )

    def naming(self, names: Iterable[str]) -> tuple["Command", ...]:
        return tuple(
            replace(
                self,
                wordings=tuple(wording.replace(NAME, inert(name)) for wording in self.wordings),
                value=name,
                unnamed=self.wordings[0],
            )
            for name in names
        )


def inert(name: str) -> str:
    """So that a team called OLD BOYS opens no slot in a wording."""
    return SLOT.sub(lambda slot: slot[0].title(), name)


def command(
    name: str, wordings: str, cost: Cost = Cost.A_DETOUR, heeded: Heeded = Heeded.WHERE_OFFERED, value: str = ""
) -> Command:
    """From wordings that are separated by `|`."""
    return Command(name, tuple(wordings.split("|")), cost, heeded, value)
