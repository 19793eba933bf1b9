"""Words that were passed over as talk, and then said again. Nobody repeats a joke to a host, but they do an answer."""

from collections import deque

from rapidfuzz.fuzz import ratio

from voicehost.core.readings import Given
from voicehost.dialogue.prompt import Prompt
from voicehost.english.plain import plain_words

_REMEMBERED = 4
_ALIKE = 75  # of 100, since the same words are seldom read the same twice


class Insistence:
    def __init__(self) -> None:
        self._prompt: Prompt | None = None
        self._passed_over: deque[str] = deque(maxlen=_REMEMBERED)

    def is_said_again(self, given: Given, prompt: Prompt) -> bool:
        if prompt is not self._prompt:
            self._prompt = prompt
            self._passed_over.clear()
        words = " ".join(plain_words(given.text))
        is_again = any(ratio(words, before) >= _ALIKE for before in self._passed_over)
        self._passed_over.append(words)
        return is_again
