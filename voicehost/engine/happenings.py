"""What a move brought about."""

from dataclasses import dataclass

from voicehost.engine.moves import Ref


class Happening:
    """A game may add its own."""


Happenings = tuple[Happening, ...]


@dataclass(frozen=True)
class Judged(Happening):
    """A verdict, or a held ruling if `right` is None. Answers to one question share a `slot`."""

    slot: tuple[int, int]
    ref: Ref
    by: str
    who: str
    right: bool | None
    heard: str
