"""Finding out who is to be interviewed."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from voicehost.core.readings import Request
from voicehost.dialogue.asides import ask_name
from voicehost.dialogue.commands import NO
from voicehost.dialogue.lineup import accept_name, as_name
from voicehost.dialogue.lobby.commands import SET_UP
from voicehost.dialogue.prompt import Offer, Taking
from voicehost.dialogue.script import Script
from voicehost.english.names import first_names
from voicehost.english.plain import plain_words
from voicehost.english.tokens import number_in

_WITH_A_COUNT = re.compile(r"(?i)(.+?),? (?:(?:with|for|and) )?(\S+) questions")
_NOBODY_YET = ("me", "us", "him", "her", "them", "somebody", "someone", "the", "my", "our")


def interview_offers(
    script: Script, players: Sequence[str], begin: Callable[[str, int], object], *, is_playing: bool
) -> list[Offer]:
    """`begin` is given a name, and a number of questions or nought."""

    def take_name(count: int, text: str) -> None:
        if accept_name(script, as_name(text), []):
            begin(as_name(text), count)

    def ask(phrase: str, count: int = 0) -> None:
        ask_name(script, script.line(phrase), partial(take_name, count), Offer(NO, partial(script.say, "left alone")))

    def take(request: Request) -> None:
        name, count = request.name or request.old, 0
        if (found := _WITH_A_COUNT.fullmatch(name)) and (number := number_in(plain_words(found[2]), alone=True)):
            name, count = found[1], number
        first, *rest = plain_words(name) or [_NOBODY_YET[0]]
        # In play, it may have been an answer such as "Interview with the Vampire".
        is_a_name = not (is_playing and rest) or first in first_names() or as_name(name) in players
        if is_a_name and first not in _NOBODY_YET:
            take_name(count, name)
        else:
            ask("interview whom", count)

    party = [] if is_playing else [Offer(SET_UP["party"], partial(ask, "party"))]
    return [Offer(SET_UP["interview somebody"], Taking(take)), *party]
