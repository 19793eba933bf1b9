"""Reading players' names: spelled out, or leaning towards common first names."""

from collections.abc import Sequence
from itertools import pairwise

from voicehost.english.names import first_names
from voicehost.english.talk import talk_words
from voicehost.hearing.excerpt import Excerpt
from voicehost.understanding.speech.unfinished import is_spelling
from voicehost.understanding.stakes import Stake

_SECONDS_A_LETTER, _COMMA = 0.17, 0.15
_FEWEST_LETTERS = 3  # or "Katie" is K, T
_NOT_NAMES = talk_words("introductions") | {"the"}


def names_in(said: Excerpt) -> str:
    """Names are parted by "and" where that was said, and by commas at pauses."""
    # A spelled N is often read as "and", so the whole is tried first.
    if spelled := spelled_name(said):
        return spelled
    parts = [said.part(span) for span in _between_ands(said.words)]
    return " and ".join(
        (len(parts) > 1 and spelled_name(part)) or ", ".join(map(name_in, _between_pauses(part))) for part in parts
    )


def spelled_name(said: Excerpt) -> str:
    is_long_enough = said.timed[-1].end - said.timed[0].start >= _FEWEST_LETTERS * _SECONDS_A_LETTER
    letters = said.letters() if is_long_enough and not {*said.words} <= {*first_names()} else ""
    if len(letters) < (2 if is_spelling(said.words) else _FEWEST_LETTERS):
        return ""
    common = said.claim(
        sorted((" ".join(name) for name in first_names()), key=lambda name: abs(len(name) - 2 * len(letters)))
    )
    claim = common if Stake.A_NAME.accepts(common.chance) else said.claim([" ".join(letters)])
    return claim.phrase.replace(" ", "") if Stake.A_NAME.accepts(claim.chance) or is_spelling(said.words) else ""


def name_in(said: Excerpt) -> str:
    whole = _nearest_name(said, Stake.A_NAME)
    if whole or len(said.words) == 1:
        return whole or said.words[0]
    each = [
        word if word in _NOT_NAMES else _nearest_name(said.part(range(at, at + 1)), Stake.ONE_NAME_OF_SEVERAL) or word
        for at, word in enumerate(said.words)
    ]
    is_a_list = any(word.text == "and" for word in said.phrase.words) and all(name in first_names() for name in each)
    return (", " if is_a_list else " ").join(each)


def _nearest_name(said: Excerpt, stake: Stake) -> str:
    if " ".join(said.words) in first_names():
        return " ".join(said.words)
    claim = said.claim(first_names())
    return claim.phrase if stake.accepts(claim.chance) else ""


def _between_ands(words: Sequence[str]) -> list[range]:
    ands = [at for at in range(1, len(words) - 1) if words[at] == "and" != words[at - 1]]  # the second of two is Ann
    return [range(before + 1, after) for before, after in pairwise([-1, *ands, len(words)])]


def _between_pauses(said: Excerpt) -> list[Excerpt]:
    gaps = enumerate(pairwise(said.timed), 1)
    pauses = [
        at for at, (word, following) in gaps if following.start - word.end >= _COMMA and word.text not in _NOT_NAMES
    ]
    return [said.part(range(*ends)) for ends in pairwise([0, *pauses, len(said.words)])]
