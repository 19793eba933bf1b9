"""The words to listen for in one partner's reply."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from voicehost.core.readings import Given
from voicehost.english.plain import plain_words
from voicehost.english.questions import asks_who
from voicehost.english.spoken import as_dictated
from voicehost.english.thesaurus import everyday_thesaurus
from voicehost.english.tokens import tokens_of
from voicehost.english.wrappers import without_article
from voicehost.judge.evidence import PartnerKey
from voicehost.judge.partners.concepts import things_in
from voicehost.judge.partners.in_sentences import read_reply
from voicehost.understanding.spans import spoken_words

if TYPE_CHECKING:
    from voicehost.understanding.model.replies import ReplyModel

_PEOPLE = ("me", "you", "him", "her", "both of us", "I am", "he is", "she is", "I do")
_MOST = 24


def offered_by(key: PartnerKey) -> tuple[str, ...]:
    """The few answers that the question allows, if it allows only a few."""
    return key.choices or (tuple(filter(None, (key.partner, key.guesser, *_PEOPLE))) if asks_who(key.question) else ())


def expected_beside(other: Given, key: PartnerKey, model: "ReplyModel | None") -> list[list[str]]:
    """Those, or else the other partner's answer. Then the things in them, with their other names."""
    if asks_who(key.question) and not key.choices:
        return [_plain(offered_by(key))]
    answers = key.choices or _answer_in(other, key, model)
    asked = frozenset(() if key.choices else plain_words(key.question))
    concepts = (concept for answer in answers for concept in things_in(tokens_of(plain_words(answer))).concepts)
    things = [concept for concept in concepts if not concept.is_filler and concept.text not in asked]
    other_names = (name for thing in things for name in everyday_thesaurus().other_names(thing.name))
    return [_plain(answers), _plain([*(thing.text for thing in things), *other_names])]


def _plain(texts: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(as_dictated, texts))))[:_MOST]


def _answer_in(reply: Given, key: PartnerKey, model: "ReplyModel | None") -> tuple[str, ...]:
    words = spoken_words(reply.text)
    if model and words:
        words = tuple(read_reply(model, key, words, key.partner, key.guesser).answer.split())
    return (" ".join(without_article(words)),) if words else ()
