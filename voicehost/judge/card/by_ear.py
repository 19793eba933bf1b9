"""Judging a spoken answer against a card: by its words first, and then by its sound."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from voicehost.core.recording import Recording
from voicehost.english.numbers import number_at
from voicehost.english.plain import plain_words
from voicehost.english.spoken import spoken_forms
from voicehost.hearing.witness import Support, Witness
from voicehost.judge.card.asked_for import asked_for
from voicehost.judge.card.by_words import judge_card_words
from voicehost.judge.card.in_a_sentence import judge_card_sentence
from voicehost.judge.evidence import Call, CardKey, Doubt, Verdict

if TYPE_CHECKING:
    from voicehost.understanding.model.replies import ReplyModel

_MOST_WAYS, _LONGEST_SPELLED = 60, 20
_HEDGES = frozenset({"not", "isn't", "never", "or", "nor"})
_TEENS = ("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_TENS = ("thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_LOOK_ALIKES = dict(zip((*_TEENS, *_TENS), (*_TENS, *_TEENS), strict=True))


def judge_card_by_ear(key: CardKey, said: str, recording: Recording, model: "ReplyModel | None") -> Verdict:
    verdict = judge_card_sentence(key, said, model)
    if asked_for(key.question).spelling and verdict.call is Call.RIGHT and len(said.split()) == 1:
        return Verdict(Call.UNSURE, f'"{said}" was said, but not spelled', Doubt.VAGUE)
    witness = Witness.of(recording)
    if witness is not None:
        verdict = _by_sound(key, said, verdict, witness)
        if verdict.call is not Call.RIGHT and recording.crowded and len(witness.words) > 1:
            verdict = _among_other_talk(key, said, verdict, witness)
    if verdict.call is Call.WRONG and recording.faint:
        verdict = Verdict(Call.UNSURE, f'"{said}" was so faint that it may have been other talk', Doubt.HEARING)
    if verdict.call is not Call.RIGHT and recording.second_opinion is not None:
        return _with_second_opinion(key, verdict, recording.second_opinion())
    return verdict


def _by_sound(key: CardKey, said: str, verdict: Verdict, witness: Witness) -> Verdict:
    ways, bars = ways_to_answer(key), witness.thresholds
    whole = () if asked_for(key.question).spelling else ways
    support = witness.support([*whole, *_spelled(ways, witness.words)])
    answer = key.answers[0]
    rival, lead = _strongest_rival(key, witness, support)
    if verdict.call is Call.RIGHT:
        if support.strength > bars.possible and lead < -bars.clear_lead:
            return Verdict(Call.UNSURE, f'"{said}" sounded more like "{rival}"', Doubt.HEARING)
        return verdict
    if _is_hedged(witness.words, support.phrase):
        return verdict
    if support.strength > bars.convincing and lead > (bars.clear_lead if rival in witness.words else 0):
        return Verdict(Call.RIGHT, f'"{said}" sounded like "{answer}"', loose=True)
    if verdict.doubt in (Doubt.VAGUE, Doubt.MEANING):
        return verdict
    part = witness.support([*_ways(key.vague), *_endings(key, Call.UNSURE)])
    if part.strength > max(bars.convincing, support.strength):
        return judge_card_words(key, part.phrase)
    least = bars.possible_half_a_name if _is_half_a_name(witness.words, support.phrase) else bars.possible
    if support.strength > least and lead > -bars.decisive_lead:
        return Verdict(Call.UNSURE, f'"{said}" might have been "{answer}", misheard', Doubt.HEARING)
    if verdict.call is Call.UNSURE and support.strength < bars.implausible:
        return Verdict(Call.WRONG, f'"{said}" looks like "{answer}", but did not sound like it')
    return verdict


def _among_other_talk(key: CardKey, said: str, verdict: Verdict, witness: Witness) -> Verdict:
    support, bars = witness.support_within(ways_to_answer(key)), witness.thresholds
    if support.strength <= bars.possible_among_talk or _is_hedged(witness.words, support.phrase):
        return verdict
    lead = _strongest_rival(key, witness, support)[1]
    # The softer end of "nineteen sixty six" is no stranger's word.
    is_number = any(number_at([word], 0) for at, word in enumerate(witness.words) if at not in support.span)
    if support.strength > bars.convincing and lead > 0 and witness.stands_out(support.span) and not is_number:
        return Verdict(Call.RIGHT, f'"{key.answers[0]}" was said over other talk', loose=True)
    if verdict.call is Call.UNSURE or lead < -bars.clear_lead:
        return verdict
    return Verdict(Call.UNSURE, f'"{said}" might have been "{key.answers[0]}" and other talk', Doubt.HEARING)


def _with_second_opinion(key: CardKey, verdict: Verdict, opinion: str) -> Verdict:
    if judge_card_words(key, opinion).call is not Call.RIGHT:
        return verdict
    if verdict.call is Call.UNSURE:
        return Verdict(Call.RIGHT, f'the second recogniser heard "{opinion}"', loose=True)
    return Verdict(Call.UNSURE, f'{verdict.reason}, but the second recogniser heard "{opinion}"', Doubt.HEARING)


@lru_cache(maxsize=64)
def ways_to_answer(key: CardKey) -> list[str]:
    """The card's answers in plain words, and such of their endings as would do alone, like a surname."""
    whole = _ways([*key.answers, *key.sounds_like, *(re.sub(r"\(.*?\)", " ", answer) for answer in key.answers)])
    return list(dict.fromkeys([*whole, *_endings(key, Call.RIGHT)]))[:_MOST_WAYS]


def _endings(key: CardKey, call: Call) -> list[str]:
    split = [way.split() for way in _ways(key.answers, most=1)]
    endings = dict.fromkeys(" ".join(words[at:]) for words in split for at in (1, -1) if len(words) > 1)
    return [ending for ending in endings if judge_card_words(key, ending).call is call]


def _ways(texts: Iterable[str], most: int | None = None) -> list[str]:
    return list(dict.fromkeys(way for text in texts for way in spoken_forms(text)[:most]))


def _spelled(ways: Sequence[str], heard: Sequence[str]) -> list[str]:
    """Letter by letter, where enough words were heard for that."""
    letters = ([letter for letter in way if letter.isalpha()] for way in ways)
    return [" ".join(way) for way in letters if 1 < len(way) <= min(_LONGEST_SPELLED, 3 * len(heard)) and heard[1:]]


def _strongest_rival(key: CardKey, witness: Witness, support: Support) -> tuple[str, float]:
    """The likely wrong answer that fits best, and how much better the supported answer fits."""
    words = support.phrase.split()
    swapped = [
        " ".join([*words[:at], _LOOK_ALIKES[word], *words[at + 1 :]])
        for at, word in enumerate(words)
        if word in _LOOK_ALIKES
    ]
    offered = plain_words(key.question) if " or " in key.question else []
    rivals = [rival for rival in (*_ways(key.wrong), *swapped, *offered) if rival not in ways_to_answer(key)]
    if not rivals or not support.phrase:
        return "", float("inf")
    own, *fits = witness.fits([support.phrase, *rivals], support.span)
    return rivals[fits.index(max(fits))], own - max(fits)


def _is_half_a_name(heard: Sequence[str], phrase: str) -> bool:
    """Somebody who gets "Lionel" right has seldom got the rest wrong. That is not so for "nineteen"."""
    return any(len(word) > 3 and not number_at([word], 0) for word in set(heard).intersection(phrase.split()))


def _is_hedged(heard: Sequence[str], phrase: str) -> bool:
    """A short "not" or "or" costs little in fit, and changes everything."""
    hedges = _HEDGES.intersection(heard).difference(phrase.split())
    return bool(hedges) and f" {phrase} " in f" {' '.join(heard)} "
