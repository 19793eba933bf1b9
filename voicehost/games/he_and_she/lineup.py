"""Seating one to four couples."""

from collections.abc import Iterable, Sequence

from voicehost.core.errors import HostError
from voicehost.core.setup import Side, everyone
from voicehost.dialogue.lineup import Lineup, Sides, names_between_commas
from voicehost.dialogue.script import Script
from voicehost.games.he_and_she.rules.couples import MOST_COUPLES


def couple(players: Iterable[str]) -> Side:
    players = tuple(players)
    return Side(" and ".join(players), players)


class Couples(Lineup):
    flag, metavar, help = "couple", "A,B", "a couple; go clockwise"
    example = '--couple "Ann,Bob"'

    def side_from(self, text: str, number: int) -> Side:
        return couple(names_between_commas(text))

    def check_sides(self, sides: Sides) -> None:
        if not 1 <= len(sides) <= MOST_COUPLES:
            raise HostError('He & She needs one to four couples. Give each like this: --couple "Ann,Bob"')
        for pair in sides:
            if len(pair.players) != 2:
                raise HostError(
                    f'A couple is two names, but "{", ".join(pair.players)}" is not. Try: --couple "Ann,Bob"'
                )

    def question(self, script: Script, sides: Sides) -> str:
        if not sides:
            return script.line("first couple")
        if len(sides[-1].players) == 1:
            return script.line("their partner", player=sides[-1].players[0])
        return script.line("next couple" if len(sides) < MOST_COUPLES else "table full")

    def may_finish(self, sides: Sides) -> bool:
        return bool(sides) and len(sides[-1].players) == 2

    def seated(self, script: Script, sides: Sides, names: Sequence[str]) -> Sides | None:
        players = [*everyone(sides), *names]
        if len(players) > 2 * MOST_COUPLES:
            script.say("too many couples")
            return None
        return _paired(players)

    def without_last(self, sides: Sides) -> Sides:
        return _paired(list(everyone(sides))[:-1])


def _paired(players: Sequence[str]) -> Sides:
    return tuple(couple(players[n : n + 2]) for n in range(0, len(players), 2))
