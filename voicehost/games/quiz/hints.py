"""A hint: a choice between the answer and the card's wrong ones, or else how it starts and how long it is."""

from random import Random

from voicehost.core.cards import Question
from voicehost.dialogue.script import Script
from voicehost.english.plain import plain_words
from voicehost.english.spoken import spoken_forms
from voicehost.english.wording import capitalised, counted, listed, unstopped
from voicehost.english.wrappers import without_article
from voicehost.english.written_answers import as_meant

MOST_WRONG_CHOICES = 3


def hint_choices(question: Question, seed: int) -> list[str]:
    """All are capitalised, so that on a screen the answer looks like the others."""
    choices = [capitalised(unstopped(text)) for text in (_answer(question), *question.wrong[:MOST_WRONG_CHOICES])]
    Random(f"hint {seed} {question.text}").shuffle(choices)
    return choices if question.wrong else []


def hint_line(script: Script, question: Question, seed: int) -> str:
    if choices := hint_choices(question, seed):
        return script.line("hint choices", choices=listed(choices, "or"))
    words = without_article(tuple(plain_words(_answer(question))))
    if len(words) == 1 and words[0].isdigit():
        if len(words[0]) > 1:
            return script.line("hint digits", first=words[0][0], digits=len(words[0]))
        words = tuple(spoken_forms(words[0])[0].split())  # or its first digit would be all of it
    letters = [letter for word in words for letter in word if letter.isalnum()]
    if len(letters) < 2:
        return script.line("hint one sign")
    size = counted(len(letters), "letter") + (f", in {len(words)} words" if len(words) > 1 else "")
    return script.line("hint letters", first=letters[0].upper(), size=size)


def _answer(question: Question) -> str:
    accepted = as_meant(question.answer, question.text).accepted
    return question.answer if question.answer in accepted or not accepted else accepted[0]
