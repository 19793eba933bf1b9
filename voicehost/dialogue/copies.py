"""What the dialogue needs of the copies on a USB stick."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class BroughtBack:
    """What a copy held that was not here already."""

    games: int
    decks: int
    memories: bool
    settings: Mapping[str, object]


class Copies(Protocol):
    """Its methods raise HostError, with the cause and the cure."""

    def make(self) -> str:
        """Returns once the stick can be pulled out, with its name if there are several."""

    def is_one_awaited(self) -> bool:
        """Whether no game has been played here, and a stick holds another machine's copy."""

    def restore(self) -> tuple[BroughtBack, bool]:
        """And whether an earlier copy had to stand in for a damaged one."""
