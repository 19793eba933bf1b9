"""Between plain words and text as Whisper writes it, with capitals, digits and punctuation."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from voicehost.english.spoken import as_dictated
from voicehost.english.talk import Words
from voicehost.english.tokens import tokens_of
from voicehost.english.wording import capitalised


@dataclass(frozen=True)
class Writing:
    """Its pieces are what lies between spaces."""

    text: str

    @cached_property
    def words(self) -> Words:
        return tuple(as_dictated(self.text).split())

    @cached_property
    def starts(self) -> list[int]:
        """How many of the words come before each piece, and then in all."""
        pieces = self.text.split()
        counts = (len(as_dictated(" ".join(pieces[:at])).split()) for at in range(len(pieces) + 1))
        return [min(count, len(self.words)) for count in accumulate(counts, max)]

    def pieces_of(self, span: range) -> list[int]:
        return [at for at, (first, last) in enumerate(pairwise(self.starts)) if first < span.stop and last > span.start]

    def ways_to_write(self, words: Words, cased: Callable[[str], str]) -> list["Writing"]:
        """With as much of this text at each end as they share."""
        own, pieces, starts = self.words, self.text.split(), self.starts
        if words == own:
            return [self]
        head = max(at for at, start in enumerate(starts) if own[:start] == words[:start])
        rest = words[starts[head] :]
        endings = ((at, own[start:]) for at, start in enumerate(starts) if at >= head)
        tail, ending = next((at, end) for at, end in endings if not end or rest[-len(end) :] == end)
        mark = pieces[tail - 1][len(pieces[tail - 1].rstrip(",.?!")) :] if tail > head else ""
        news = (new and new + mark for new in _spellings(rest[: len(rest) - len(ending)], cased))
        texts = (capitalised(" ".join(filter(None, [*pieces[:head], new, *pieces[tail:]]))) for new in news)
        return [Writing(text) for text in dict.fromkeys(texts)]


def _spellings(words: Words, cased: Callable[[str], str]) -> list[str]:
    """With any numbers in words, and in digits."""
    tokens = tokens_of(words) if words else ()
    in_digits = [token.key if token.number else " ".join(map(cased, token.words)) for token in tokens]
    return [" ".join(map(cased, words)), *[" ".join(in_digits)] * any(token.number for token in tokens)]
