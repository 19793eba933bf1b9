"""A question as its author meant it."""

import re
from dataclasses import replace

from voicehost.core.cards import Question
from voicehost.english.cells.answer import WrittenAnswer, distinct, read_answer, stays_as_written
from voicehost.english.cells.instructions import ANYTHING_SIMILAR
from voicehost.english.cells.lists import HOW_MANY_OF
from voicehost.english.questions import is_a_statement, refers_to_other_options
from voicehost.english.wording import capitalised, unstopped

_TRUTHS = {"true": "True", "false": "False"}
_TRUTH_LETTERS = {"t": "True", "f": "False"}


def with_answers_apart(question: Question) -> Question:
    """ "Holland or the Netherlands, not Belgium - it has two names" fills four columns. An unclear cell stays whole."""
    cells = (question.answer, *question.also)
    if not question.answer or stays_as_written(cells, question.text):
        return question
    own, *others = read = [_read(cell, question.text) for cell in cells]
    accepted = (own.whole,) if question.choices else own.accepted
    is_open = any(each.is_open for each in read)
    answer, *also = distinct(
        (*accepted, *(name for each in others for name in each.accepted), ANYTHING_SIMILAR * is_open)
    )
    return replace(
        question,
        answer=answer,
        also=tuple(also),
        vague=distinct((*question.vague, *(name for each in read for name in each.vague))),
        wrong=distinct((*question.wrong, *(name for each in read for name in each.wrong))),
        sounds_like=distinct((*question.sounds_like, *own.in_full)),
        choices=tuple(answer if choice == question.answer else choice for choice in question.choices),
        note=question.note or (own.remark and f"{capitalised(unstopped(own.remark))}."),
    )


def as_stored(question: Question) -> Question:
    """A saved or installed question, whose cell an earlier release may have cut at every "or", even after a "not"."""
    if question.own_answer_of or stays_as_written((question.answer, *question.also), question.text):
        return question
    cells, doubtful = [question.answer], []
    for cell in question.also:
        last = read_answer(cells[-1], question.text)
        is_a_cut_list = re.match(f"{HOW_MANY_OF}.*,", cells[-1]) and not re.search(" (or|and) ", cells[-1])
        if is_a_cut_list or cells[-1].count("(") > cells[-1].count(")"):
            cells[-1] += f" or {cell}"
        elif (last.wrong or last.vague) and not last.unread and not cells[-1].endswith((")", "]")):
            doubtful.append(cell)  # ruled out, or from the column "also": there is no telling
        else:
            cells.append(cell)
    vague = (*question.vague, *doubtful)
    return with_answers_apart(replace(question, answer=cells[0], also=tuple(cells[1:]), vague=vague))


def _read(cell: str, question: str) -> WrittenAnswer:
    read = read_answer(cell, question)
    return WrittenAnswer((cell,), cell) if read.unread else read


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
