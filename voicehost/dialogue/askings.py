"""Which asking is open. What a page sends names one, and counts for no other.

A game's own askings are named from its history, so they keep their names through a nudge, a pause or a restart. Those
that are not saved, such as a follow-up, a side question or a step of set-up, have names that last for this run.
"""

import secrets
from hashlib import blake2s
from typing import Any

from voicehost.core.readings import Answers
from voicehost.dialogue.prompt import AsideKind, Prompt
from voicehost.dialogue.sitting import Sitting
from voicehost.engine.history import Undo
from voicehost.engine.moves import LastingMove, Move


class Askings:
    def __init__(self) -> None:
        self._run = secrets.token_hex(4)
        self._main_prompt: Prompt | None = None
        self._open_prompt: Prompt | None = None
        self.stage = self._run  # how far a game has got, or else this run's set-up
        self.moment = self._run  # the latest step
        self.main = ""  # which a side question or a pause may cover
        self.open = ""
        self.of_answers = ""  # the one that typed words would answer

    def follow(self, step: int, prompt: Prompt, match: Sitting[Any] | None, *, answered: bool) -> None:
        """`answered` is whether the step took an answer."""
        main, is_paused = prompt.main, prompt.main.kind == "paused"
        stage = self.stage if is_paused else _stage_of(main, match) if match else self._run
        self.moment = f"{stage}/{self._run}{step}"
        if match and stage != self.stage:
            self.main = stage
        elif not is_paused and self._asks_anew(main, in_play=match is not None, answered=answered):
            self.main = self.moment
        if not is_paused and not prompt.is_aside(AsideKind.QUESTION, AsideKind.CHECK):
            self.open = self.main
        elif prompt is not self._open_prompt:
            self.open = f"{self.moment}/aside"
        self.of_answers = self.main if prompt.is_aside(AsideKind.CHECK) and not is_paused else self.open
        self.stage, self._open_prompt = stage, prompt
        self._main_prompt = self._main_prompt if is_paused else main

    def _asks_anew(self, main: Prompt, *, in_play: bool, answered: bool) -> bool:
        """In play, an answer that moves nothing has led to a follow-up. But a list of names takes any number."""
        before = self._main_prompt
        if main is before:
            return False
        if in_play:
            return answered
        return not (answered and before and _lists_names(main) and _commands_of(main) == _commands_of(before))


def stage_at(moment: str) -> str:
    return moment.partition("/")[0]


def game_at(moment: str) -> str:
    """Or the run, for a moment of set-up."""
    return stage_at(moment).partition(".")[0]


def _stage_of(prompt: Prompt, match: Sitting[Any]) -> str:
    """From nothing that a page may not see, so that it gives no secret away."""
    setup, entries = match.setup, match.history.entries
    replies = sum(isinstance(entry, Move | Undo) and not isinstance(entry, LastingMove) for entry in entries)
    asked = prompt.kind, prompt.who, prompt.question, dict(prompt.fields), match.awaited_verdict()
    return f"{_digest(setup.game, setup.seed)}.{_digest(replies, *asked)}"


def _digest(*facts: object) -> str:
    return blake2s(repr(facts).encode(), digest_size=6).hexdigest()


def _lists_names(prompt: Prompt) -> bool:
    return prompt.answering is not None and prompt.answering.by_ear is Answers.NAMES


def _commands_of(prompt: Prompt) -> list[str]:
    return [offer.command.id for offer in prompt.offers]
