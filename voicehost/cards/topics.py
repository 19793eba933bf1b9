"""The topics that cards have, and which of them suit a player."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from voicehost.core.cards import Card, Question
from voicehost.core.wishes import Wish
from voicehost.english.topics import topic_called, topic_in_words, usual_topics
from voicehost.english.wording import listed

ONLY_AVOIDING = "Cards stay whole in this game, so I can only leave topics out. The quiz can keep to one."


@dataclass(frozen=True)
class Taste:
    wanted: frozenset[str] = frozenset()
    avoided: frozenset[str] = frozenset()

    @classmethod
    def of(cls, wishes: Sequence[Wish], players: Collection[str] = ()) -> "Taste":
        """Their own wishes win over the table's."""

        def topics(whose: Collection[str], wanted: bool) -> frozenset[str]:
            return frozenset(each.topic for each in wishes if each.player in whose and each.wanted is wanted)

        own, spared = topics(players, True), topics(players, False)
        return cls(own or topics([""], True) - spared, spared | (topics([""], False) - own))

    def avoids(self, question: Question) -> bool:
        return bool(self.avoided) and not self.avoided.isdisjoint(topics_of(question))

    def misfit(self, question: Question) -> int:
        """Nought for one that suits, and most for one that is avoided."""
        return 2 if self.avoids(question) else int(bool(self.wanted) and self.wanted.isdisjoint(topics_of(question)))


def topics_of(question: Question) -> list[str]:
    return [topic.lower() for topic in question.topics]


def topics_in(cards: Iterable[Card]) -> tuple[str, ...]:
    """A table's own come first, from the commonest, and then the usual ones in their order."""
    counts = Counter(topic for card in cards for question in card.questions for topic in topics_of(question))
    usual = usual_topics()
    return (*(topic for topic, _ in counts.most_common() if topic not in usual), *filter(counts.__contains__, usual))


def wishes_met(
    wishes: Sequence[Wish], cards: Sequence[Card], *, can_keep_to_one: bool
) -> tuple[tuple[Wish, ...], list[str]]:
    """Those that the cards allow, by their topics' own names, and what the host says about the others."""
    topics = topics_in(cards) if wishes else ()
    found = {each: topic_called(each.topic, topics) for each in wishes}
    met = [replace(each, topic=topic) for each, topic in found.items() if topic]
    unknown = dict.fromkeys(
        topic_in_words(each.topic) for each in wishes if not found[each] and (each.wanted or not each.player)
    )
    notes = [f"These cards have nothing on {listed(unknown, 'or')}, so I'll ask about other things."] * bool(unknown)
    if not can_keep_to_one and any(each.wanted for each in met):
        notes += [ONLY_AVOIDING] * any(each.wanted and not each.player for each in met)
        met = [each for each in met if not each.wanted]
    return tuple(dict.fromkeys(met)), notes
