"""The demo's players. They know the cards, and put the host right when it goes wrong."""

from voicehost.core.events import Event, GameEnded, GameStarted, PlayerSaid, QuestionAsked, VerdictGiven, Waiting
from voicehost.dialogue import commands
from voicehost.games.registry import GAMES


class Players:
    def __init__(self, start: GameStarted) -> None:
        self._start = start
        self._table = GAMES[start.game].demo()
        self._questions = 0
        self._deserved: dict[str, bool] = {}  # whether each side's latest answer was right
        self._injustice: tuple[str, bool] | None = None
        self._overruled = ""

    def show(self, event: Event) -> None:
        if isinstance(event, QuestionAsked):
            self._questions += 1
        elif isinstance(event, VerdictGiven):
            deserved = self._deserved.pop(event.who, None)
            if deserved is not None and deserved != (event.verdict == "right"):
                self._injustice = (event.who, deserved)

    def reply(self, wait: Waiting | GameEnded) -> PlayerSaid | None:
        """None once the game is over and nobody objects."""
        if self._injustice:
            (self._overruled, right), self._injustice = self._injustice, None
            return self._line(self._overruled, (commands.WAS_RIGHT if right else commands.WAS_WRONG).id)
        if isinstance(wait, GameEnded):
            return None
        who = wait.who or self._start.sides[0].name
        if reply := self._table.reply(self._start, wait):
            words, deserved = reply
            if deserved is not None:
                self._deserved[who] = deserved
            return self._line(who, words)
        if wait.purpose == "ruling":
            return self._line(who, (commands.YES if next(iter(self._deserved.values()), False) else commands.NO).id)
        # Asked whose answer it was, they say. Any other question means that they were misheard.
        offered = [reply.text for reply in wait.replies]
        return self._line(who, self._overruled if self._overruled in offered else offered[-1])

    def _line(self, who: str, words: str) -> PlayerSaid:
        """A side's players take turns to speak for it."""
        players = next((side.players for side in self._start.sides if side.name == who), (who,))
        return PlayerSaid(players[self._questions % len(players)], words)
