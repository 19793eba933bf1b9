"""A hint: a choice between the answer and the card's wrong ones, or else how it starts and how long it is."""

from random import Random

from voicehost.cards.asking import lettered, options_of
from voicehost.core.cards import Question
from voicehost.dialogue.script import Script
from voicehost.english.plain import plain_words
from voicehost.english.spoken import spoken_forms
from voicehost.english.wording import capitalised, counted, listed, unstopped
from voicehost.english.wrappers import without_article

MOST_WRONG_CHOICES = 3
_ONE_OF_TWO = ("true", "false", "yes", "no")


def has_a_hint(question: Question, seed: int) -> bool:
    """With only two answers to pick from, any hint would be the answer."""
    return question.answer.lower() not in _ONE_OF_TWO and len(options_of(question, seed)) != 2


def hint_choices(question: Question, seed: int) -> list[str]:
    """Two of its own options, if it has any. All are capitalised, so that the answer looks like the others."""
    right = {answer.casefold() for answer in (question.answer, *question.also)}
    offered = [option for option in options_of(question, seed) if option.casefold() not in right]
    wrong = offered[:1] or question.wrong[:MOST_WRONG_CHOICES]
    choices = [capitalised(unstopped(text)) for text in (question.answer, *wrong)]
    Random(f"hint {seed} {question.text}").shuffle(choices)
    return choices if wrong else []


def hint_line(script: Script, question: Question, seed: int) -> str:
    if choices := hint_choices(question, seed):
        is_lettered = bool(options_of(question, seed))  # and so must be lettered afresh
        return lettered(choices) if is_lettered else script.line("hint choices", choices=listed(choices, "or"))
    words = without_article(tuple(plain_words(question.answer)))
    if len(words) == 1 and words[0].isdigit():
        if len(words[0]) > 1:
            return script.line("hint digits", first=words[0][0], digits=len(words[0]))
        words = tuple(spoken_forms(words[0])[0].split())  # or its first digit would be all of it
    letters = [letter for word in words for letter in word if letter.isalnum()]
    if len(letters) < 2:
        return script.line("hint one sign")
    size = counted(len(letters), "letter") + (f", in {len(words)} words" if len(words) > 1 else "")
    return script.line("hint letters", first=letters[0].upper(), size=size)
