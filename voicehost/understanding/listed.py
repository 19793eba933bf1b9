"""Requests that need no model: in their listed words, or near enough."""

from collections.abc import Sequence
from dataclasses import replace

from voicehost.core.commands import Command, Cost, Heeded
from voicehost.core.readings import Answers, Request
from voicehost.english.talk import sizes_at_start, talk_runs
from voicehost.understanding.picks import picked
from voicehost.understanding.said import Said
from voicehost.understanding.wordings import LONGEST_REQUEST, in_open_wording, is_any_command, requested_command

_LONGEST_PLAIN_PICK = 5  # words


def in_listed_words(said: Said) -> Request | None:
    words, menu = said.words, said.menu
    command = requested_command(words, menu)
    if command and (not menu.is_conferring or _is_safe_while_conferring(command, words)):
        return Request(command, said.text)
    if found := in_open_wording(words, menu):
        request, name = found
        is_a_long_shot = request.is_about_a_stranger or request.command not in menu.commands
        if not (menu.is_conferring and (request.command.cost is Cost.A_TURN or is_a_long_shot)):
            return replace(request, text=said.text, name=said.name_at(name) if name else "")
    return None


def listed_pair(said: Said) -> int:
    """Where the second begins, in "short game and adult cards" or "Al and Bo, that's all"."""
    words, menu = said.words, said.menu
    if len(words) > LONGEST_REQUEST or menu.is_conferring:
        return 0
    for at in reversed(range(1, len(words))):
        rest = without_joiner(words, at)
        if words[at - 1] != "and" and is_any_command(words[rest.start :], menu):
            head = said.part(range(at))
            is_joined = rest.start > at or said.has_a_break_at(at)
            if is_joined and (head.listed or (menu.answers is Answers.NAMES and head.is_only_names)):
                return at
    return 0


def roughly_listed(said: Said) -> Request | None:
    """With no model: a pick by part of its name, or a yes or a no with more after it."""
    words, menu = said.words, said.menu
    if menu.picks and (pick := picked(words, menu)):
        return Request(pick, said.text, doubtful=len(words) > _LONGEST_PLAIN_PICK)
    opening = said.part(range(1)).listed if words and (menu.aside or menu.answers is Answers.NONE) else None
    if opening and opening.name in ("yes", "no") and opening.cost is not Cost.A_TURN:
        return Request(opening, words[0], rest=said.part(without_joiner(words, 1)).text)
    return None


def without_joiner(words: Sequence[str], at: int) -> range:
    return range(at + next(sizes_at_start(words[at:-1], talk_runs("joiners")), 0), len(words))


def _is_safe_while_conferring(command: Command, words: Sequence[str]) -> bool:
    """ "Let's pass" and "can we undo" are for a team-mate, but "no, that was right" is for the host."""
    is_a_protest = command.heeded is Heeded.OVER_THE_HOST and len(command.id.split()) > 1
    return command.cost is Cost.A_MOMENT or is_a_protest or "host" in words[:2]
