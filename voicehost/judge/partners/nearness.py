"""Rule on two answers by the meaning model, once the word lists have failed to."""

import re

from voicehost.english.lexicon import word_class
from voicehost.english.spelling import root
from voicehost.english.talk import Words
from voicehost.judge.evidence import Call

# The model puts siblings (Nepal and Tibet, "cleaning the oven" and "cleaning the windows") nearly as close as
# synonyms. Siblings come as two single words, or as one phrase with a word swapped, so those need more to match.
_SAME_AS_PHRASES, _SAME_AS_SIBLINGS = 0.56, 0.78
_UNRELATED, _UNRELATED_AS_NAMES = 0.28, 0.55
_WEIGHT_OF_THE_QUESTION = 0.75
_ASKS_FOR_A_NAME = re.compile(
    r"(?i)\b(which|what|favou?rite) (\w+ )?(singer|band|actor|actress|celebrity|star|person|friend|film|movie|book|song"
    r"|show|series|city|town|country|team|club|brand|character|superhero|author|name)\b(?!,)"
)


def by_nearness(question: str, secret: Words, guess: Words) -> tuple[Call, str] | None:
    """None if there is no model."""
    from voicehost.judge.partners.meaning_model import meaning_model

    model = meaning_model()
    if model is None:
        return None
    texts = " ".join(secret), " ".join(guess)
    as_answers, alone = model.nearness_as_answers(question, *texts), model.nearness(*texts)
    nearness = _WEIGHT_OF_THE_QUESTION * as_answers + (1 - _WEIGHT_OF_THE_QUESTION) * alone
    ours, theirs = ({root(word) for word in words if word not in word_class("filler")} for words in (secret, guess))
    are_names = bool(_ASKS_FOR_A_NAME.search(question))
    may_be_siblings = len(ours) == len(theirs) and len(ours - theirs) <= 1
    is_same = min(as_answers, alone) >= _SAME_AS_SIBLINGS if may_be_siblings else nearness >= _SAME_AS_PHRASES
    is_part_of_a_compound = ours < theirs or theirs < ours  # cream and ice cream
    if is_same and not are_names and not is_part_of_a_compound:
        return Call.RIGHT, "are close in meaning"
    if nearness < (_UNRELATED_AS_NAMES if are_names else _UNRELATED):
        return Call.WRONG, "mean different things"
    return Call.UNSURE, "are related, but may not mean the same"
