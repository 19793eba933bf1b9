"""The options that a question is asked with."""

from collections.abc import Sequence
from random import Random

from voicehost.core.cards import Question
from voicehost.english.questions import asks_for_a_pick, refers_to_other_options
from voicehost.english.wording import unstopped

LETTERS = "ABCDEFGH"


def options_of(question: Question, seed: int) -> tuple[str, ...]:
    """A partner's choices as written. With an answer they are shuffled, since authors often put it first."""
    if not question.answer:
        return question.choices
    others = question.choices or (question.wrong if asks_for_a_pick(question.text) else ())
    if not others:
        return ()
    options = list({option.casefold(): option for option in (*others, question.answer)}.values())
    if question.answer.casefold() not in map(str.casefold, options[: len(LETTERS)]):
        options[len(LETTERS) - 1] = question.answer
    options = options[: len(LETTERS)]
    if any(map(refers_to_other_options, options)):
        is_whole = question.answer in others
        return tuple(options if is_whole else sorted(options, key=refers_to_other_options))
    Random(f"options {seed} {question.text}").shuffle(options)
    return tuple(options)


def lettered(options: Sequence[str]) -> str:
    return " ".join(f"{letter}: {unstopped(option)}." for letter, option in zip(LETTERS, options, strict=False))
