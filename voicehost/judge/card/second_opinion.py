"""Weighing a second recogniser's opinion of an answer against the first's verdict."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from voicehost.core.recording import Opinion
from voicehost.english.lexicon import word_class
from voicehost.english.numbers import number_at
from voicehost.judge.card.in_a_sentence import judge_card_sentence, mention_in, mentions_a_rival
from voicehost.judge.card.misheard_sentence import with_answer_in, with_answer_in_mind
from voicehost.judge.card.ways import endings_ruled, is_hedged, plain_ways, rivals_of, ways_to_answer, written_ways
from voicehost.judge.evidence import Call, CardKey, Doubt, Verdict
from voicehost.judge.mending import likeness_in_sound, sound_of_text
from voicehost.understanding.spans import LONGEST_BARE_ANSWER, size_of

if TYPE_CHECKING:
    from voicehost.understanding.model.replies import ReplyModel

_LONGEST_TO_SCORE = 4  # words more than the answer has
_SLIGHT_WORD = 3  # letters
_NEARLY_ALL, _MOST = 0.75, 0.6  # of their sounds


@dataclass(frozen=True)
class FirstHearing:
    text: str
    verdict: Verdict
    strength: float | None  # its support for the answer
    is_by_sound: bool  # only some of the sound bore the answer out, and no reading of all the words did


class SecondOpinion:
    def __init__(self, key: CardKey, opinion: Opinion, text: str, model: "ReplyModel | None") -> None:
        """`text` stands for the opinion's reading, if that has a marker."""
        self._key, self._opinion, self._text = key, opinion, text or opinion.text
        self._plain = next(iter(plain_ways(key.answers[:1], 1)), "")
        self._model, self._verdict = model, judge_card_sentence(key, self._text, model)

    def beside(self, first: FirstHearing) -> Verdict:
        words, own = tuple(self._text.split()), self._verdict
        is_mentioned = bool(words and mention_in(self._key, words))
        if own.call is Call.WRONG and is_mentioned and not self._may_be_the_whole_name(words):
            is_misread = first.verdict.call is Call.RIGHT and not first.is_by_sound and not self._turns_from(first)
            return self._heard_by_one() if is_misread else own  # it heard what turned the speaker from the answer
        is_short = len(words) <= len(self._plain.split()) + _LONGEST_TO_SCORE
        verdict = self._on_a_few_words(first) if is_short else self._on_a_sentence(first, is_mentioned=is_mentioned)
        if verdict.call is Call.RIGHT or is_mentioned:
            return verdict
        mended = self._if_misheard(is_backed=first.verdict.call is Call.RIGHT)
        return verdict if mended is None or (mended.call is Call.WRONG and is_short) else mended

    def _if_misheard(self, *, is_backed: bool) -> Verdict | None:
        """The verdict on its sentence with the answer put in, where that fits nearly as well."""
        if self._model is None:
            return None
        bars = self._opinion.thresholds
        text, cost = with_answer_in(self._key, self._opinion)
        is_a_sentence = size_of(tuple(self._text.split())) > LONGEST_BARE_ANSWER
        if is_a_sentence and bars.misheard_in_a_sentence <= cost < bars.worth_reading_again:
            again, cost_again = with_answer_in_mind(self._key, self._opinion)
            if cost_again < bars.perhaps_misheard_in_a_sentence:
                text, cost, is_backed = again, cost_again, True
        if cost > bars.perhaps_misheard_in_a_sentence:
            return None
        call, reason = judge_card_sentence(self._key, text, self._model).call, f'"{self._text}" sounded like "{text}"'
        if call is Call.RIGHT and (self._has_another_letter or self._has_another_number_than(text)):
            return Verdict(Call.UNSURE, reason, Doubt.HEARING)
        if call is not Call.UNSURE and (cost < bars.misheard_in_a_sentence or (is_backed and call is Call.RIGHT)):
            return Verdict(call, reason, loose=True)
        return None if call is Call.WRONG else Verdict(Call.UNSURE, reason, Doubt.HEARING)

    def _on_a_sentence(self, first: FirstHearing, *, is_mentioned: bool) -> Verdict:
        if self._verdict.call is Call.RIGHT:
            return self._accepted()
        if first.verdict.call is Call.RIGHT:
            return self._heard_by_one() if first.is_by_sound and not is_mentioned else first.verdict
        return self._verdict if self._verdict.call is Call.UNSURE else first.verdict

    def _on_a_few_words(self, first: FirstHearing) -> Verdict:
        own, bars, answer = self._verdict, self._opinion.thresholds, self._key.answers[0]
        can_score = self._ways and not is_hedged(self._text.split(), self._plain)
        support = self._opinion.support(self._ways, first.strength) if can_score else -math.inf
        heard = f'"{self._text}"' if self._text else "the reply"
        is_denied = first.strength is not None and first.verdict.call is Call.WRONG and support <= bars.possible
        # Support is for the answer alone, so it says nothing against a clear reading of the answer and more.
        says_more = size_of(tuple(self._text.split())) > len(self._plain.split()) and not self._opinion.is_garbled
        if own.call is Call.RIGHT and (says_more or not is_denied):
            return self._accepted()
        if support > bars.convincing and self._lead > 0 and own.doubt is not Doubt.VAGUE:
            return Verdict(Call.RIGHT, f'{heard} sounded like "{answer}"', loose=True)
        if support > bars.possible and self._lead > -bars.clear_lead and own.call is not Call.UNSURE:
            return Verdict(Call.UNSURE, f'{heard} might have been "{answer}", misheard', Doubt.HEARING)
        may_hide_it = len(self._text.split()) > LONGEST_BARE_ANSWER and not (
            self._names_a_rival or self._varies_the_answer
        )
        if first.verdict.call is Call.RIGHT and not first.is_by_sound and may_hide_it:
            return first.verdict
        if Call.RIGHT in (first.verdict.call, own.call):
            return self._heard_by_one()
        if own.call is Call.WRONG and first.verdict.doubt in (None, Doubt.HEARING) and self._is_disputed_by(first):
            return Verdict(Call.UNSURE, f'{heard} might have been "{answer}", half misheard', Doubt.HEARING)
        settles_a_doubt = self._text and first.verdict.doubt is Doubt.HEARING and not self._is_half_like(_NEARLY_ALL)
        return own if own.call is Call.UNSURE or settles_a_doubt else first.verdict

    def _turns_from(self, first: FirstHearing) -> bool:
        missed = set(self._text.split()).difference(first.text.split())
        return self._names_a_rival or not missed.isdisjoint(word_class("negation") | word_class("turn"))

    def _accepted(self) -> Verdict:
        return replace(self._verdict, reason=f"by the second recogniser, {self._verdict.reason}", loose=True)

    def _heard_by_one(self) -> Verdict:
        return Verdict(Call.UNSURE, f'only one recogniser heard "{self._key.answers[0]}"', Doubt.HEARING)

    @property
    def _names_a_rival(self) -> bool:
        return self._verdict.is_exact or mentions_a_rival(self._key, tuple(self._text.split()))

    @property
    def _varies_the_answer(self) -> bool:
        """As "vitamin E" does vitamin D."""
        return any(len(word) > _SLIGHT_WORD for word in set(self._plain.split()).intersection(self._text.split()))

    def _is_half_like(self, share: float) -> bool:
        """As "dolly partie" is Dolly Parton, though Charles Darwin is not Charles Dickens."""
        alike = likeness_in_sound(self._plain, self._text) >= share
        return alike and self._varies_the_answer and not self._names_a_rival

    def _may_be_the_whole_name(self, words: tuple[str, ...]) -> bool:
        """As "frida carlo" may, which mentions Frida without turning from her."""
        has_its_shape = len(words) == len(self._plain.split()) and word_class("negation").isdisjoint(words)
        return has_its_shape and self._is_half_like(_NEARLY_ALL)

    def _is_disputed_by(self, first: FirstHearing) -> bool:
        """Half of the answer was said, or one word much like it, and the two cannot agree on what differs."""
        words = self._text.split()
        is_one_like_word = len(words) == 1 and likeness_in_sound(self._plain, self._text) > _MOST
        is_like = self._is_half_like(_MOST) or (is_one_like_word and not self._names_a_rival)
        rest = [word for word in words if word not in self._plain.split()]
        return is_like and sound_of_text(" ".join(rest)) not in sound_of_text(first.text)

    def _has_another_number_than(self, mended: str) -> bool:
        """One word of "fourteen eighty two" weighs too little in a sentence for its fit to tell."""
        replaced = set(self._text.split()).difference(mended.split())
        return all(any(number_at([word], 0) for word in words) for words in (replaced, self._plain.split()))

    @property
    def _has_another_letter(self) -> bool:
        """Letters sound so alike that putting the card's in always fits nearly as well."""
        ours, theirs = ({word for word in text.split() if len(word) == 1} for text in (self._plain, self._text))
        return self._varies_the_answer and bool(ours - theirs) and bool(theirs - ours - {"i"})

    @cached_property
    def _ways(self) -> list[str]:
        key = self._key
        return written_ways([key.answers[0], *endings_ruled(key, Call.RIGHT)[:1], *key.answers[1:2]])

    @cached_property
    def _lead(self) -> float:
        """Of the answer's fit over the likely wrong ones'."""
        key = self._key
        rivals = written_ways(rival for rival in rivals_of(key, self._plain)[:3] if rival not in ways_to_answer(key))
        return self._opinion.fit(self._ways) - self._opinion.fit(rivals) if rivals else math.inf
