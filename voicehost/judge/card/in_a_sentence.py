"""Judge a card's answer inside a sentence. The model finds it, and the rules say whether it is the card's."""

import math
import re
from dataclasses import replace
from typing import TYPE_CHECKING

from voicehost.english.lexicon import word_class
from voicehost.english.talk import Words, sizes_at_start, talk_runs
from voicehost.english.tokens import Tokens, readings_of, tokens_of
from voicehost.english.wrappers import unwrapped
from voicehost.judge.card.asked_for import asked_for
from voicehost.judge.card.by_words import judge_card_words
from voicehost.judge.card.grading import is_in_a_misnomer, is_only_an_owner
from voicehost.judge.card.overlap import overlap_of
from voicehost.judge.evidence import Call, CardKey, Doubt, Verdict
from voicehost.judge.likeness import Likeness
from voicehost.understanding.spans import size_of, spoken_words, widened, without_false_start

if TYPE_CHECKING:
    from voicehost.understanding.model.replies import ReplyModel

# Logs of the odds, from the model, that a reply gives the card's answer.
_SURELY, _SURELY_NOT, _PLAINLY, _BEYOND_DOUBT = 1.5, -1.5, 2.5, 3.3
_ENOUGH = 0.5  # the same, with the odds that the words which give it are the ones meant
_NEARLY_ALL, _MOSTLY, _HARDLY = 0.9, 0.8, 0.15  # chances of that
_WORTH_JUDGING = 0.02
_MOST_TOKENS = 40  # beyond which lining words up is slow


def judge_card_sentence(key: CardKey, said: str, model: "ReplyModel | None") -> Verdict:
    whole, words = judge_card_words(key, said), without_false_start(spoken_words(said))
    if whole.call is Call.RIGHT or whole.is_exact or len(words) < 2 or not key.answers:
        return whole
    mention = mention_in(key, words)
    if mention and whole.call is Call.WRONG and _is_taken_back(key, words):
        return whole
    if model is None:
        is_a_sentence = len(unwrapped(words)) > len(mention.split()) + 2
        return _unsure(said, mention) if mention and whole.call is Call.WRONG and is_a_sentence else whole
    found = _by_its_parts(key, said, words, mention, model) or whole
    if found.call is whole.call or (whole.doubt is Doubt.HEARING and not mention and found.call is Call.WRONG):
        return found if found.doubt is Doubt.VAGUE else whole

    def odds() -> float:
        return model.compare(key.question, mention or key.answers[0], words).as_a_card

    is_brief = size_of(words) <= size_of(spoken_words(key.answers[0])) + 1
    if whole.call is Call.UNSURE:
        return whole if found.call is Call.WRONG and (is_brief or odds() > 0) else found
    if not is_brief or not any(overlap_of(way, tokens_of(words)).links for way in readings_of(key.answers[0])):
        return found
    # The rules have refused a bare answer. The model may only doubt that, as for "a white dove".
    is_strict = asked_for(key.question).order or not word_class("sign").isdisjoint(words)
    return _unsure(said, mention) if mention and not is_strict and odds() > _BEYOND_DOUBT else whole


def _by_its_parts(key: CardKey, said: str, words: Words, mention: str, model: "ReplyModel") -> Verdict | None:
    """None where the model finds no part of the words that is more the answer than all of them."""
    spans = [(span, chance) for span, chance in model.read(key.question, words, ()).spans if chance > _WORTH_JUDGING]
    if not spans:
        return None
    judged = [(*_judged(key, words, span, chance), chance) for span, chance in spans]
    part, best, _ = judged[0]
    rights = [(text, verdict, chance) for text, verdict, chance in judged if verdict.call is Call.RIGHT]
    if not mention and not rights:
        return None if len(part.split()) >= len(unwrapped(words)) else _within(said, best)
    right, answer = sum(chance for *_, chance in rights), mention or rights[0][0]
    odds = model.compare(key.question, answer, words).as_a_card
    if right > _HARDLY and (odds > _PLAINLY or odds + _odds_of(min(right, _NEARLY_ALL)) > _ENOUGH):
        return _unsure(said, answer) if _is_one_of_several(rights[0][0], words) else _within(said, rights[0][1])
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


def _judged(key: CardKey, words: Words, span: range, chance: float) -> tuple[str, Verdict]:
    """A sure span may part two numbers, as in "the other one, nineteen eighty four" or a stammered "ten, ten"."""
    wide = widened(words, span)
    is_apart = wide.start < span.start and words[span.start - 1] in ("one", words[span.start]) and chance > _MOSTLY
    part = " ".join(words[span.start if is_apart else wide.start : wide.stop])
    return part, judge_card_words(key, part)


def _is_taken_back(key: CardKey, words: Words) -> bool:
    """As in "Paris, scratch that, Lyon"."""
    runs = talk_runs("retraction")
    rests = [words[at + size :] for at in range(1, len(words)) for size in sizes_at_start(words[at:-1], runs)]
    return bool(rests) and not mention_in(key, rests[-1])


def _is_one_of_several(part: str, words: Words) -> bool:
    hedge = rf"\bor {re.escape(part)}\b|\b{re.escape(part)} or (?!something|whatever|so\b|thereabouts|is\b|am\b|was\b)"
    return bool(re.search(hedge, " ".join(words)))


def _odds_of(chance: float) -> float:
    return math.log(chance / (1 - chance))


def mentions_a_rival(key: CardKey, words: tuple[str, ...]) -> bool:
    """Anything on the card's `not` list."""
    return bool(key.wrong and mention_in(replace(key, answers=key.wrong), words))


def mention_in(key: CardKey, words: Words) -> str:
    """The card's own answer if the words hold it anywhere, or else the longest of its others that they do."""
    said = tokens_of(words)
    held = [answer for answer in key.answers for way in readings_of(answer) if _holds(said, way)]
    return key.answers[0] if key.answers[0] in held else max(held, key=len, default="")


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
