"""The one judge, for typed and spoken answers alike."""

import re
from typing import TYPE_CHECKING

from voicehost.core.readings import Given
from voicehost.judge.card.by_ear import judge_card_by_ear
from voicehost.judge.card.exact import ways_to_agree_or_deny
from voicehost.judge.card.in_a_sentence import judge_card_sentence
from voicehost.judge.card.meant import as_meant
from voicehost.judge.card.open_cards import left_to_the_table
from voicehost.judge.card.picks import option_picked, ways_to_pick
from voicehost.judge.card.ways import plain_ways
from voicehost.judge.evidence import CardKey, PartnerKey, Verdict
from voicehost.judge.partners.by_ear import judge_partner_by_ear
from voicehost.judge.partners.in_sentences import judge_partner_sentences
from voicehost.judge.partners.short_answer import short_answer
from voicehost.understanding.model.loading import reply_model

if TYPE_CHECKING:
    from voicehost.understanding.model.replies import ReplyModel


class Judge:
    def __init__(self, *, lean: bool = False) -> None:
        """A lean judge does without the reply model, and is unsure more often."""
        self.lean = lean

    def card(self, key: CardKey, given: Given) -> Verdict:
        key = as_meant(key)
        if option := option_picked(key, given.text):
            given = Given(option)
        verdict = self._by_the_card(key, given)
        return left_to_the_table(key, given.text, verdict) if key.is_open or key.is_unread else verdict

    def _by_the_card(self, key: CardKey, given: Given) -> Verdict:
        if given.recording is None or not key.answers:
            return judge_card_sentence(key, given.text, self._model())
        return judge_card_by_ear(key, given, given.recording, self._model())

    def partner(self, key: PartnerKey, given: Given) -> Verdict:
        if given.recording is None and key.secret.recording is None:
            return judge_partner_sentences(key, given.text, self._model())
        return judge_partner_by_ear(key, given, self._model())

    def short_answer(self, key: PartnerKey) -> str:
        return short_answer(key, self._model())

    def warm_up(self) -> None:
        """Load whatever the first verdict would otherwise wait for."""
        self.card(CardKey("What is it?", ("a sofa",)), Given("the big couch"))

    def warm_up_for_partners(self) -> None:
        self.partner(PartnerKey("What is it?", Given("a quiet evening")), Given("staying in"))

    def _model(self) -> "ReplyModel | None":
        return None if self.lean else reply_model()


def expected_answers(key: CardKey) -> tuple[str, ...]:
    """What must not be taken for a command or for talk."""
    key = as_meant(key)
    written = (*key.answers, *key.sounds_like)
    in_words = plain_ways(answer for answer in written if re.search(r"[^\w ',.&-]|^-|\d ?[a-z]", answer))
    return (*written, *ways_to_agree_or_deny(key), *key.choices, *ways_to_pick(key), *in_words)
