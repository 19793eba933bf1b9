"""A name is changed as if it had always been so, since moves and states know players by name."""

from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, TypeVar

from voicehost.core.setup import Side

T = TypeVar("T")
_NAMING_FIELDS = ("by", "piece", "player", "side")  # of an entry. Its other text, such as a guess, stays as it was.


@dataclass(frozen=True)
class Rename:
    """Of a player or a team, to a name that the game has not used."""

    old: str
    new: str

    def in_entry(self, entry: T) -> T:
        changes = {name: self.new for name in _NAMING_FIELDS if getattr(entry, name, None) == self.old}
        return replace(entry, **changes) if changes and is_dataclass(entry) and not isinstance(entry, type) else entry

    def in_opening(self, value: Any) -> Any:
        """An opening state holds no cards, so any plain text in it that is the name is a name."""
        if isinstance(value, Side):
            return value.renamed(self.old, self.new)
        if is_dataclass(value) and not isinstance(value, type):
            return replace(value, **{each.name: self.in_opening(getattr(value, each.name)) for each in fields(value)})
        if isinstance(value, dict):
            return {self.in_opening(key): self.in_opening(each) for key, each in value.items()}
        if isinstance(value, tuple | frozenset):
            return type(value)(map(self.in_opening, value))
        return self.new if type(value) is str and value == self.old else value
