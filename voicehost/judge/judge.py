"""The one judge, for typed and spoken answers alike."""

from functools import partial

from voicehost.core.readings import Given
from voicehost.judge.card.by_words import judge_card_words
from voicehost.judge.evidence import CardKey, PartnerKey, Verdict
from voicehost.judge.partners.by_words import judge_partner_words


class Judge:
    """The parts that work by ear are imported only for a recording, since typed play needs no NumPy."""

    def __init__(self, *, lean: bool = False) -> None:
        """A lean judge does without the meaning model."""
        self._partner_words = partial(judge_partner_words, lean=lean)

    def card(self, key: CardKey, given: Given) -> Verdict:
        if given.recording is None or not key.answers:
            return judge_card_words(key, given.text)
        from voicehost.judge.card.by_ear import judge_card_by_ear

        return judge_card_by_ear(key, given.text, given.recording)

    def partner(self, key: PartnerKey, given: Given) -> Verdict:
        if given.recording is None and key.secret.recording is None:
            return self._partner_words(key, given.text)
        from voicehost.judge.partners.by_ear import judge_partner_by_ear

        return judge_partner_by_ear(key, given, self._partner_words)

    def warm_up(self) -> None:
        """Load whatever the first verdict would otherwise wait for."""
        self.card(CardKey("What is it?", ("a sofa",)), Given("the couch"))

    def warm_up_for_partners(self) -> None:
        """The meaning model takes memory that a trivia game has no use for."""
        self.partner(PartnerKey("What is it?", Given("a quiet evening")), Given("staying in"))
