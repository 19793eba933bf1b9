"""Load the judge's slow parts while the first question is being answered, so that they delay no speech."""

import threading
from collections.abc import Mapping

from voicehost.core.events import Event, GameStarted, Waiting
from voicehost.dialogue.game import Game
from voicehost.judge.judge import Judge


class WarmUp:
    def __init__(self, judge: Judge, games: Mapping[str, Game]) -> None:
        self._judge, self._games = judge, games
        self._starting: Game | None = None

    def show(self, event: Event) -> None:
        if isinstance(event, GameStarted):
            self._starting = self._games[event.game]
        elif isinstance(event, Waiting) and self._starting:
            threading.Thread(target=self._starting.warm_up, args=[self._judge], name="warming up").start()
            self._starting = None
