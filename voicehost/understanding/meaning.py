"""Whether unmarked words are a request, an answer or talk."""

from collections.abc import Sequence

from voicehost.core.commands import Command, Cost, Heeded
from voicehost.core.readings import Answers, Reading, Remark, Request
from voicehost.understanding.paraphrases import is_aside, paraphrased
from voicehost.understanding.said import Said
from voicehost.understanding.wordings import naming_anybody, requested_command


def meaning_of(said: Said) -> Reading:
    menu = said.menu
    if request := _request(said):
        return request
    if menu.answers is Answers.NAMES and menu.typed and said.text:
        return said.as_names()
    if menu.answers is Answers.NONE or said.is_filler or (is_aside(said.words) and not said.is_likely):
        return Remark(said.text)
    if menu.answers is Answers.MARKED:
        return Remark(said.text, said.as_answer() if said.is_brief else None)
    return said.as_names() if menu.answers is Answers.NAMES else said.as_answer()


def _request(said: Said) -> Request | None:
    words, menu = said.words, said.menu
    if said.command:
        return Request(said.command, said.text)
    if said.is_likely:
        return None
    command = requested_command(words, menu) or paraphrased(words, menu)
    if command and (menu.answers is not Answers.MARKED or _is_safe_while_conferring(command, words)):
        return Request(command, said.text)
    if found := naming_anybody(words, menu):
        command, name = found
        if menu.answers is not Answers.MARKED or command.cost is not Cost.A_TURN:
            return Request(command, said.text, said.written(name))
    return None


def _is_safe_while_conferring(command: Command, words: Sequence[str]) -> bool:
    """ "Let's pass" and "can we undo" are for a team-mate, but "no, that was right" is for the host."""
    is_a_protest = command.heeded is Heeded.OVER_THE_HOST and len(command.id.split()) > 1
    return command.cost is Cost.A_MOMENT or is_a_protest or "host" in words[:2]
