"""The few words of a partner's reply that the host says back."""

from typing import TYPE_CHECKING

from voicehost.english.plain import as_written, plain_words
from voicehost.english.questions import asks_who
from voicehost.english.wording import unstopped
from voicehost.english.wrappers import settled, unwrapped
from voicehost.judge.evidence import PartnerKey
from voicehost.judge.partners.in_sentences import read_reply
from voicehost.judge.partners.people import Partners, Who
from voicehost.understanding.spans import LONGEST_BARE_ANSWER, spoken_words

if TYPE_CHECKING:
    from voicehost.understanding.model.replies import ReplyModel

_CLEAR = 0.6  # the chance that a span is the answer, or that the answer is one of the couple
_LONGEST = 14  # words


def short_answer(key: PartnerKey, model: "ReplyModel | None") -> str:
    """Of `key.secret`, as said by `key.partner`. "Me" and "you" become names, since the host is neither."""
    text, words = key.secret.text, spoken_words(key.secret.text)
    if not words:
        return unstopped(text)
    couple, is_who = Partners(key.partner, key.guesser), asks_who(key.question)
    who = couple.meant_by(words, Who.PARTNER, asks_who=is_who, verbs=frozenset(plain_words(key.question)))
    if who in (Who.PARTNER, Who.GUESSER):
        return couple.call(who)
    bare = unwrapped(settled(words))
    start = next((at for at in reversed(range(len(words))) if words[at : at + len(bare)] == bare), 0)
    span = range(start, start + len(bare))
    if model and len(bare) > LONGEST_BARE_ANSWER - is_who:
        reply = read_reply(model, key, words, key.partner, key.guesser)
        for stance, name in (("speaker", key.partner), ("other", key.guesser)):
            if is_who and reply.gist.stances[stance] > _CLEAR:
                return name
        if reply.gist.spans and reply.gist.spans[0][1] > _CLEAR:
            span = reply.span
    return unstopped(text if len(span) == len(words) <= _LONGEST else as_written(text, words, span[-_LONGEST:]))
