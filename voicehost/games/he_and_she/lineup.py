"""Seating one to four couples."""

from collections.abc import Sequence
from itertools import islice

from voicehost.core.errors import HostError
from voicehost.core.setup import Setup, Side
from voicehost.dialogue.lineup import Lineup, Sides, names_between_commas
from voicehost.dialogue.script import Script
from voicehost.games.he_and_she.rules.couples import MOST_COUPLES
from voicehost.games.he_and_she.terms import CATEGORY_NAMES, Category


class Couples(Lineup):
    flag, metavar, help = "couple", "A,B", "a couple; go clockwise"
    example = '--couple "Ann,Bob"'

    def side_from(self, text: str, number: int) -> Side:
        return Side.of(names_between_commas(text))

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
        if single := next((side for side in sides if len(side.players) == 1), None):
            return script.line("their partner", player=single.name)
        return script.line("next couple" if len(sides) < MOST_COUPLES else "table full")

    def may_finish(self, sides: Sides) -> bool:
        return bool(sides) and all(len(side.players) == 2 for side in sides)

    def seated(self, script: Script, sides: Sides, names: Sequence[str], beside: str) -> Sides | None:
        waiting = iter(names)
        filled = [Side.of((*side.players, *islice(waiting, 2 - len(side.players)))) for side in sides]
        filled += [Side.of((name, *islice(waiting, 1))) for name in waiting]
        if len(filled) > MOST_COUPLES:
            script.say("too many couples")
            return None
        return tuple(filled)


def line_up(script: Script, setup: Setup) -> list[str]:
    lines = [script.line("adult first")] * (setup.adult and setup.adult_first)
    if setup.category:
        lines.append(script.line("only category", category=CATEGORY_NAMES[Category(setup.category)]))
    return lines
