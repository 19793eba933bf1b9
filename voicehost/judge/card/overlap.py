"""Line up the words said with the words expected, and see what is left over on each side."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from voicehost.english.lexicon import first_of_its_line, word_class
from voicehost.english.thesaurus import quiz_thesaurus
from voicehost.english.tokens import Token, Tokens
from voicehost.judge.likeness import Likeness, letters_of, rough_likeness, sound_of_tokens

_LONGEST_RUN = 4
_LONGEST_SPELLED = 16


@dataclass(frozen=True)
class Pairing:
    expected: range
    said: range
    likeness: Likeness


@dataclass(frozen=True)
class Overlap:
    expected: Tokens
    said: Tokens
    links: tuple[Pairing, ...]  # in the expected order

    @property
    def found(self) -> list[Token]:
        return [self.expected[at] for link in self.links for at in link.expected]

    @property
    def missing(self) -> list[Token]:
        return _unlinked(self.expected, [link.expected for link in self.links])

    @property
    def extra(self) -> list[Token]:
        return _unlinked(self.said, [link.said for link in self.links])

    @property
    def likeness(self) -> Likeness:
        return min((link.likeness for link in self.links), default=Likeness.DIFFERENT)

    @property
    def is_in_order(self) -> bool:
        starts = [link.said.start for link in self.links]
        return starts == sorted(starts)


def overlap_of(expected: Tokens, said: Tokens, *, of_a_person: bool = False) -> Overlap:
    """The surest links are made first, and long ones before short. Little words are linked only within a run."""
    links: list[Pairing] = []
    keys: list[tuple[Callable[[Tokens], str | None], Likeness]] = [
        (letters_of, Likeness.SAME),
        (_first_name if of_a_person else quiz_thesaurus().name_of, Likeness.ALIKE),
        (sound_of_tokens, Likeness.ALIKE),
    ]
    for single in (False, True):
        for key_of, likeness in keys:
            _link_equal_runs(expected, said, links, key_of, likeness, single=single)
    for least in (Likeness.ALIKE, Likeness.CLOSE):
        for wanted in _free_runs(expected, [link.expected for link in links], longest=2):
            for given in _free_runs(said, [link.said for link in links], longest=_LONGEST_RUN):
                one, other = expected[wanted.start : wanted.stop], said[given.start : given.stop]
                is_a_pair = len(one) == 1 or len(other) == 1
                if is_a_pair and _is_free(links, wanted, given) and rough_likeness(one, other) >= least:
                    links.append(Pairing(wanted, given, least))
    return Overlap(expected, said, tuple(sorted(links, key=lambda link: link.expected.start)))


def is_slight(token: Token, among: Tokens) -> bool:
    """An article or the like. The last "a" of "vitamin A" is not one, nor is any word of "To and From"."""
    slight = word_class("slight")
    if token.text not in slight or (token is among[-1] and token.text != "s"):
        return False
    if token.text == "a" and sum(len(other.text) == 1 for other in among) > 2:
        return False  # spelled out
    return any(other.text not in slight for other in among) or token.text in ("the", "a")


def _link_equal_runs(
    expected: Tokens,
    said: Tokens,
    links: list[Pairing],
    key_of: Callable[[Tokens], str | None],
    likeness: Likeness,
    *,
    single: bool,
) -> None:
    """Runs of several words go first, so that "New York" takes the whole of "New York City"."""
    longest = _LONGEST_SPELLED if sum(len(token.text) == 1 for token in said) > 2 else _LONGEST_RUN
    runs: dict[str | None, list[range]] = {}
    for given in _free_runs(said, [link.said for link in links], longest=1 if single else longest):
        runs.setdefault(key_of(said[given.start : given.stop]), []).append(given)
    for wanted in _free_runs(expected, [link.expected for link in links], longest=1 if single else _LONGEST_RUN):
        key = key_of(expected[wanted.start : wanted.stop])
        for given in runs.get(key, ()) if key else ():
            is_same = letters_of(expected[wanted.start : wanted.stop]) == letters_of(said[given.start : given.stop])
            is_word_for_word = is_same and len(wanted) == len(given)
            if (single or not is_word_for_word) and _is_free(links, wanted, given):
                links.append(Pairing(wanted, given, Likeness.SAME if is_same else likeness))


def _free_runs(tokens: Tokens, taken: list[range], *, longest: int) -> Iterator[range]:
    used = {at for run in taken for at in run}
    for length in range(min(longest, len(tokens)), 0, -1):
        for start in range(len(tokens) - length + 1):
            run = range(start, start + length)
            if used.isdisjoint(run) and not all(is_slight(tokens[at], tokens) for at in run):
                yield run


def _is_free(links: list[Pairing], wanted: range, given: range) -> bool:
    return not any(set(link.expected) & set(wanted) or set(link.said) & set(given) for link in links)


def _unlinked(tokens: Tokens, taken: list[range]) -> list[Token]:
    used = {at for run in taken for at in run}
    return [token for at, token in enumerate(tokens) if at not in used and not is_slight(token, tokens)]


def _first_name(tokens: Tokens) -> str | None:
    return first_of_its_line("nicknames").get(tokens[0].text) if len(tokens) == 1 else None
