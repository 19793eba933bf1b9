"""What the word lists know about things: their other names, their kinds and their rivals."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property

from voicehost.english.lexicon import entries_in, first_of_its_line, lines_of
from voicehost.english.spelling import root, stem
from voicehost.english.tokens import Token, tokens_of

LONGEST_NAME = 5


class Thesaurus:
    """Every thing has one name here, which `name_of` finds and the other methods take."""

    def __init__(self, lists: Sequence[str], fold: Callable[[str], str]) -> None:
        self._lists, self._fold = lists, fold
        self._names: dict[str, str] = {}
        for name in lists:
            renamed = {self._spell(entry): self._spell(first) for entry, first in first_of_its_line(name).items()}
            self._names = {entry: renamed.get(first, first) for entry, first in self._names.items()} | renamed
        self._groups: dict[str, set[str]] = defaultdict(set)
        self._broad: dict[str, set[str]] = defaultdict(set)
        self._narrow: dict[str, set[str]] = defaultdict(set)
        for line in lines_of("kinds"):
            self._learn_kind(line)

    def key_of(self, tokens: Iterable[Token]) -> str:
        return " ".join(token.key if token.number else self._fold(token.text) for token in tokens)

    def name_of(self, tokens: Iterable[Token]) -> str | None:
        key = self.key_of(tokens)
        return self._names.get(key) or self._names.get(key.replace(" ", ""))

    def other_names(self, name: str) -> list[str]:
        """As the lists write them."""
        return self._written.get(name, [])

    @cached_property
    def _written(self) -> dict[str, list[str]]:
        written = defaultdict(list)
        for entry in dict.fromkeys(entry for name in self._lists for entry in first_of_its_line(name)):
            written[self._names[self._spell(entry)]].append(entry)
        return dict(written)

    def are_rivals(self, one: str, other: str) -> bool:
        """Siblings or opposites, or examples of them: tea and coffee, and so tea and latte."""
        if self.is_example(one, other) or self.is_example(other, one) or one == other:
            return False
        return bool(self._groups_of(one) & self._groups_of(other))

    def is_example(self, member: str, kind: str) -> bool:
        """A poodle is as good as a dog."""
        return kind in self._narrow_kinds(member)

    def is_among(self, member: str, kind: str) -> bool:
        """A poodle is only one of many animals."""
        return any(kind in self._broad.get(name, ()) for name in (member, *self._narrow_kinds(member)))

    def is_under(self, member: str, heading: str) -> bool:
        return any(group.startswith(f"({heading})") for group in self._groups.get(member, ()))

    def _groups_of(self, name: str) -> set[str]:
        return {group for kind in (name, *self._narrow_kinds(name)) for group in self._groups.get(kind, ())}

    def _narrow_kinds(self, member: str) -> set[str]:
        kinds = self._narrow.get(member, set())
        return kinds.union(*(self._narrow.get(kind, ()) for kind in kinds))

    def _learn_kind(self, line: str) -> None:
        is_narrow = ">" in line
        heading, _, members = line.partition(">" if is_narrow else ":")
        for member in map(self._learn, entries_in(members)):
            self._groups[member].add(line)
            if not heading.startswith("("):
                (self._narrow if is_narrow else self._broad)[member].add(self._learn(heading))

    def _learn(self, entry: str) -> str:
        key = self._spell(entry)
        return self._names.setdefault(key, key)

    def _spell(self, entry: str) -> str:
        return self.key_of(tokens_of(entry.split()))


@cache
def quiz_thesaurus() -> Thesaurus:
    return Thesaurus(["names"], stem)


@cache
def everyday_thesaurus() -> Thesaurus:
    return Thesaurus(["names", "meanings"], root)
