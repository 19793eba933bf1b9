"""Judge a card's answer inside a sentence. The model finds it, and the rules say whether it is the card's."""

from dataclasses import replace
from typing import TYPE_CHECKING

from voicehost.english.lexicon import word_class
from voicehost.english.talk import Words
from voicehost.english.tokens import Tokens, readings_of, tokens_of
from voicehost.english.wrappers import unwrapped
from voicehost.judge.card.by_words import judge_card_words
from voicehost.judge.card.grading import is_in_a_misnomer, is_only_an_owner
from voicehost.judge.card.overlap import overlap_of
from voicehost.judge.evidence import Call, CardKey, Doubt, Verdict
from voicehost.judge.likeness import Likeness
from voicehost.understanding.spans import size_of, spoken_words, widened, without_false_start

if TYPE_CHECKING:
    from voicehost.understanding.model.replies import ReplyModel

# Logs of the odds, from the model, that a reply gives the card's answer.
_SURELY, _SURELY_NOT, _PLAINLY = 1.5, -1.5, 2.5
_MOSTLY, _HARDLY = 0.6, 0.15  # chances that the words which give it are the ones meant
_WORTH_JUDGING = 0.02
_MOST_TOKENS = 40  # beyond which lining words up is slow


def judge_card_sentence(key: CardKey, said: str, model: "ReplyModel | None") -> Verdict:
    whole, words = judge_card_words(key, said), without_false_start(spoken_words(said))
    if whole.call is Call.RIGHT or whole.is_exact or len(words) < 2:
        return whole
    if whole.call is Call.WRONG and key.answers and size_of(words) <= size_of(spoken_words(key.answers[0])) + 1:
        return whole  # there is no room for a sentence round it
    mention = _mention(key, words)
    if model is None:
        is_a_sentence = len(unwrapped(words)) > len(mention.split()) + 2
        return _unsure(said, mention) if mention and whole.call is Call.WRONG and is_a_sentence else whole
    spans = [(widened(words, span), chance) for span, chance in model.read(key.question, words, ()).spans]
    parts = [(" ".join(words[span.start : span.stop]), chance) for span, chance in spans if chance > _WORTH_JUDGING]
    if not parts:
        return whole
    judged = [(judge_card_words(key, part), chance) for part, chance in parts]
    part, best = parts[0][0], judged[0][0]
    right = sum(chance for verdict, chance in judged if verdict.call is Call.RIGHT)
    if not mention and not right:
        is_all = len(part.split()) >= len(unwrapped(words))
        return whole if is_all or (whole.call is Call.UNSURE and whole.doubt is Doubt.HEARING) else _within(said, best)
    answer = mention or next(
        part for (part, _), (verdict, _) in zip(parts, judged, strict=True) if verdict.call is Call.RIGHT
    )
    odds = model.compare(key.question, answer, words).as_a_card
    if (right > _MOSTLY and odds > 0) or (right > _HARDLY and odds > _PLAINLY):
        return _within(said, next(verdict for verdict, _ in judged if verdict.call is Call.RIGHT))
    if best.call is Call.UNSURE and best.doubt is Doubt.VAGUE:
        return _within(said, best)
    if best.call is Call.UNSURE and _only_adds_words(part, answer):
        alone = model.compare(key.question, answer, part.split()).as_a_card
        if min(odds, alone) > _SURELY:
            return Verdict(Call.RIGHT, f'"{part}" gives "{answer}", with some detail', loose=True)
    is_refused = right < _HARDLY and odds < (0 if best.call is Call.WRONG else _SURELY_NOT)
    if is_refused and not _opens_with(answer, words, part):
        return Verdict(Call.WRONG, f'"{said}" mentions "{answer}", but gives "{part}"')
    return _unsure(said, answer)


def _mention(key: CardKey, words: Words) -> str:
    """The longest of the card's answers that the words hold anywhere."""
    said = tokens_of(words)
    held = (answer for answer in key.answers for way in readings_of(answer) if _holds(said, way))
    return max(held, key=len, default="")


def _holds(said: Tokens, answer: Tokens) -> bool:
    overlap = overlap_of(answer, said[:_MOST_TOKENS])
    return not overlap.missing and overlap.likeness >= Likeness.ALIKE


def _opens_with(answer: str, words: Words, part: str) -> bool:
    """Somebody who starts with the answer and never turns from it may well have meant it."""
    start = unwrapped(words)[: len(spoken_words(answer))]
    turns = not (word_class("negation") | word_class("turn")).isdisjoint(words)
    return _holds(tokens_of(start), readings_of(answer)[0]) and not turns and not set(start) & set(part.split())


def _only_adds_words(part: str, answer: str) -> bool:
    """No number, no second answer and no owner: those are not for the model to excuse."""
    extra = overlap_of(readings_of(answer)[0], tokens_of(part.split()))
    is_changed = any(
        token.number or token.text in ("or", *word_class("negation"), *word_class("bound")) for token in extra.extra
    )
    if extra.missing or not extra.is_in_order or is_changed:
        return False
    return not is_only_an_owner(extra) and not is_in_a_misnomer(extra)


def _within(said: str, verdict: Verdict) -> Verdict:
    return replace(verdict, reason=f'in "{said}", {verdict.reason}')


def _unsure(said: str, answer: str) -> Verdict:
    return Verdict(Call.UNSURE, f'"{said}" has "{answer}" in it, but may not mean it', Doubt.MEANING)
