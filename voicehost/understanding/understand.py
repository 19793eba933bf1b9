"""The one place that says what a player meant, for speech, typing, `voicehost judge`, tests and benchmarks."""

from typing import TYPE_CHECKING

from voicehost.core.readings import Answers, Given, Menu, Remark, Understood
from voicehost.english.plain import plain_words
from voicehost.understanding.meaning import meaning_of
from voicehost.understanding.said import Said
from voicehost.understanding.typed import marked_text

if TYPE_CHECKING:
    from voicehost.hearing.utterance import Utterance


def understand(reply: "str | Utterance", menu: Menu, remark: Given | None = None) -> Understood:
    """What it means if nothing more is said. `remark` is what a marker on its own would make final.

    Typing and speech each find their own marker. Any other words are for `meaning_of`.
    """
    if not isinstance(reply, str):
        from voicehost.understanding.speech.endings import understand_speech  # typed play needs no NumPy

        return understand_speech(reply, menu, remark)
    said = Said(plain_words(reply.replace("&", " and ")), reply.strip(), menu)
    marked = marked_text(said.text) if menu.answers in (Answers.MARKED, Answers.QUICK) and not said.listed else None
    if marked is None:
        return Understood(meaning_of(said))
    return Understood(Given(marked, marked=True) if marked else Remark(said.text))
