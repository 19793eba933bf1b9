"""A question as its author meant it."""

import re
from dataclasses import replace

from voicehost.core.cards import Question
from voicehost.english.questions import is_a_statement, refers_to_other_options
from voicehost.english.wording import capitalised
from voicehost.english.written_answers import as_meant

_TRUTHS = {"true": "True", "false": "False"}
_TRUTH_LETTERS = {"t": "True", "f": "False"}


def with_answers_apart(question: Question) -> Question:
    """ "Holland or the Netherlands - it has two names" is an answer, another, and a note."""
    if not question.answer or (question.answer.replace(" ", "").isalnum() and " or " not in question.answer):
        return question
    meant = as_meant(question.answer, question.text)
    answer, *others = (meant.accepted[:1] if question.choices else meant.apart) or (question.answer,)
    if optional := re.fullmatch(r"\(([^()]+)\) ([^()]+)", answer):
        answer, others = f"{optional[1]} {optional[2]}", [optional[2], *others]
    return replace(
        question,
        answer=answer,
        also=tuple(dict.fromkeys((*others, *question.also))),
        wrong=tuple(dict.fromkeys((*question.wrong, *meant.refused))),
        choices=tuple(answer if choice == question.answer else choice for choice in question.choices),
        note=question.note or (meant.remark and f"{capitalised(meant.remark)}."),
    )


def as_true_or_false(question: Question) -> Question:
    """A bare statement is not yet a question."""
    truths = _TRUTHS if question.text.endswith("?") else _TRUTHS | _TRUTH_LETTERS
    answer = truths.get(question.answer.lower().rstrip("."))
    if not answer or any(choice.lower() not in _TRUTHS for choice in question.choices):
        return question
    is_bare = is_a_statement(question.text) and not re.search(r"(?i)\b(true|t) ?(or|/) ?(false|f)\b", question.text)
    if not is_bare and answer.lower() != question.answer.lower().rstrip("."):
        return question
    return replace(
        question, text=f"True or false: {question.text}" if is_bare else question.text, answer=answer, choices=()
    )


def keyed_to(question: Question, right: list[str]) -> Question:
    """The others are its choices. Where one says "all of the above", all stay as they were written."""
    is_ordered = any(map(refers_to_other_options, question.choices))
    others = tuple(choice for choice in question.choices if is_ordered or choice not in right[:1])
    return replace(question, answer=right[0], also=(*right[1:], *question.also), choices=others)
