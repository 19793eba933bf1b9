"""Who is meant by "me", "you", "him", "her" or a name. It depends on who is speaking."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from voicehost.english.lexicon import phrases_of
from voicehost.english.names import name_fit
from voicehost.english.talk import Words
from voicehost.english.wrappers import settled, unwrappings


class Who(Enum):
    PARTNER = auto()
    GUESSER = auto()
    BOTH = auto()
    NEITHER = auto()


_OWN = ("my", "mine")
_OTHERS = ("your", "his", "her", "their")
_IT_IS, _DOES = ("it's", "that's", "is", "was"), ("am", "is", "are", "was", "do", "does", "did")


@dataclass(frozen=True)
class Partners:
    partner: str
    guesser: str

    def call(self, who: Who) -> str:
        names = {Who.PARTNER: self.partner or "the partner", Who.GUESSER: self.guesser or "the guesser"}
        return names.get(who) or f"{who.name.lower()} of them"

    def meant_by(self, words: Words, speaker: Who, *, asks_who: bool, verbs: frozenset[str]) -> Who | None:
        """The player that a whole answer stands for. After a name may come "does", or words of the question."""
        stages = list(unwrappings(settled(words)))[::-1][: None if asks_who else 1]
        return next(filter(None, (self._player(stage, speaker, asks_who, verbs) for stage in stages)), None)

    def _player(self, words: Words, speaker: Who, asks_who: bool, verbs: frozenset[str]) -> Who | None:
        while asks_who and len(words) > 1 and words[:1] in phrases_of("people", "before"):
            words = words[1:]
        for size in range(min(len(words), 6), 0, -1):
            rest = [word for word in words[size:] if not (asks_who and word in verbs)]
            is_whole = all((word,) in phrases_of("people", "after") for word in rest)
            if is_whole and (who := self._named(words[:size], speaker, asks_who=asks_who)):
                return who
        if asks_who and "and" in words:
            halves = (words[: words.index("and")], words[words.index("and") + 1 :])
            if {self._named(half, speaker, asks_who=True) for half in halves} == {Who.PARTNER, Who.GUESSER}:
                return Who.BOTH
        return None

    def is_stated(self, words: Words) -> bool:
        """Whether the words say somewhere that it is one of them, as "it's me" and "she does" do."""
        return any(
            self._named((person,), Who.PARTNER, asks_who=False)
            for one, other in pairwise(words)
            for person in [other] * (one in _IT_IS) + [one] * (other in _DOES)
        )

    def owner_in(self, words: Words, speaker: Who) -> tuple[Who | None, Words]:
        """Whose thing or relative it is, and the answer without them: "my mother-in-law" is the other's mother."""
        owner, rest = None, words
        for at, word in enumerate(words[:-1]):
            if word.endswith("'s"):
                owner = self._named((word[:-2],), speaker, asks_who=False)
            elif word in _OWN + _OTHERS:
                owner = speaker if word in _OWN else _other_than(speaker)
            if owner:
                rest = words[:at] + words[at + 1 :]
                if word.endswith("'s") or not words[at + 1].endswith("'s"):
                    break
        if rest[-2:] in (("in", "law"), ("in", "laws")):
            relative = tuple(word for word in rest[:-2] if word != "the") or ("parents",)
            return _other_than(owner or Who.PARTNER), relative
        return owner, rest

    def _named(self, words: Words, speaker: Who, *, asks_who: bool) -> Who | None:
        if words[:1] in (("my",), ("the",)) and words[1:-1] in phrases_of("people", "fond"):
            words = (words[0], words[-1])
        meanings = {"self": speaker, "other": _other_than(speaker)}
        if asks_who:
            meanings |= {"both": Who.BOTH, "neither": Who.NEITHER}
        for kind, who in meanings.items():
            if words in phrases_of("people", kind):
                return who
        fits = {
            who: name_fit(words, name, loosely=asks_who)
            for who, name in ((Who.PARTNER, self.partner), (Who.GUESSER, self.guesser))
        }
        if fits[Who.PARTNER] != fits[Who.GUESSER]:
            return max(fits, key=lambda who: fits[who])
        for kind, who in (("misheard self", speaker), ("misheard other", _other_than(speaker))):
            if asks_who and words in phrases_of("people", kind):
                return who
        return None


def _other_than(who: Who) -> Who:
    return Who.GUESSER if who is Who.PARTNER else Who.PARTNER
