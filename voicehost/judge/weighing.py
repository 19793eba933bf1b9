"""One verdict, from the verdicts on everything that may have been said."""

from collections.abc import Iterable, Sequence

from voicehost.core.recording import Claim, Recording
from voicehost.english.numbers import number_at
from voicehost.judge.evidence import Call, Doubt, Verdict
from voicehost.understanding.stakes import Action, Stake

_UNHEARD = 0.35  # the chance that words which were not made out are right
_TURNS = frozenset({"not", "isn't", "never", "or", "nor"})
_TEENS = ("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_TENS = ("thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_LOOK_ALIKES = dict(zip((*_TEENS, *_TENS), (*_TENS, *_TEENS), strict=True))


def weighed(stake: Stake, versions: Sequence[tuple[float, Verdict]], misheard: Verdict) -> Verdict:
    """Each version has its chance. One with a doubt of hearing stands for words that were not made out."""
    ranked = sorted(versions, key=lambda version: version[0], reverse=True)
    right = [(chance, each) for chance, each in ranked if each.call is Call.RIGHT]
    wrong = [(chance, each) for chance, each in ranked if each.call is Call.WRONG]
    open = [(chance, each) for chance, each in ranked if each.doubt in (Doubt.MEANING, Doubt.VAGUE)]
    unheard = sum(chance for chance, each in ranked if each.doubt is Doubt.HEARING)
    action = stake.cheapest(sum(chance for chance, _ in right) + _UNHEARD * unheard, sum(chance for chance, _ in open))
    found = {Action.ACCEPT: right, Action.REFUSE: wrong, Action.ASK_THE_TABLE: open, Action.ASK_AGAIN: []}[action]
    return found[0][1] if found else misheard


def chance_among_rivals(claim: Claim, recording: Recording, rivals: Sequence[str] = ()) -> float:
    """Fifty is always one to fifteen."""
    words = claim.phrase.split()
    swapped = (
        [*words[:at], _LOOK_ALIKES[word], *words[at + 1 :]] for at, word in enumerate(words) if word in _LOOK_ALIKES
    )
    return claim.chance_beside(recording.part(claim.span).claim([*rivals, *map(" ".join, swapped)]))


def changes_what_is_exact(claim: Claim) -> bool:
    """Another number or letter, or a denial, is little of the sound and all of the meaning."""
    heard, claimed = claim.replaced, tuple(claim.phrase.split())
    only_heard, only_claimed = set(heard).difference(claimed), set(claimed).difference(heard)
    swaps_a_number = _has_a_number(only_heard) and _has_a_number(claimed)
    adds_a_number = _has_a_number(only_claimed) and _has_a_number(heard) and not only_heard
    letters = [{word for word in words if len(word) == 1} for words in (heard, claimed)]
    has_another_letter = len(heard) == len(claimed) > 1 and letters[0] - letters[1] - {"i"} and letters[1] - letters[0]
    is_turned = not _TURNS.intersection(heard).issubset(claimed) and not set(claimed).isdisjoint(heard)
    return bool(swaps_a_number or adds_a_number or has_another_letter or is_turned)


def _has_a_number(words: Iterable[str]) -> bool:
    return any(number_at([word], 0) for word in words)
