"""Seating two teams."""

from collections.abc import Sequence
from dataclasses import replace

from voicehost.core.errors import HostError
from voicehost.core.setup import Side
from voicehost.dialogue.lineup import (
    Lineup,
    Sides,
    check_names,
    is_taken,
    names_between_commas,
    names_in_use,
    tidy,
)
from voicehost.dialogue.script import Script
from voicehost.games.his_and_hers.rules import SMALLEST_TEAM

LARGEST_TEAM = 50
_TEAM_NAMES = ("Guys", "Girls")


class Teams(Lineup):
    flag, metavar, help = "team", "NAME:A,B", "a team, oldest player first"
    example = '--team "Guys:Al,Bo" --team "Girls:Cy,Di"'
    opening = (Side(_TEAM_NAMES[0], ()),)

    def side_from(self, text: str, number: int) -> Side:
        name, _, players = text.rpartition(":")
        return Side(tidy(name) or _TEAM_NAMES[number % len(_TEAM_NAMES)], names_between_commas(players))

    def check_sides(self, sides: Sides) -> None:
        if len(sides) != len(_TEAM_NAMES):
            raise HostError(f"His and Hers needs two teams. Give them like this: {self.example}")
        for team in sides:
            if len(team.players) > LARGEST_TEAM:
                raise HostError(f"A team may have at most {LARGEST_TEAM} players. The others can play without a name.")
            if len(team.players) < SMALLEST_TEAM:
                raise HostError(
                    f'The team "{team.name}" needs at least two players. Separate them with commas: '
                    f'--team "{team.name}:Al,Bo"'
                )
        check_names(names_in_use(sides))

    def question(self, script: Script, sides: Sides) -> str:
        team = _filling(sides)
        if team is not sides[-1]:
            return script.line("player wanted", team=team.name)
        if not team.players:
            return script.line("first player", ordinal="first" if len(sides) == 1 else "second", team=team.name)
        return script.line("next player or done" if self.may_finish(sides) else "next player")

    def may_finish(self, sides: Sides) -> bool:
        return all(len(team.players) >= SMALLEST_TEAM for team in sides)

    def seated(self, script: Script, sides: Sides, names: Sequence[str], beside: str) -> Sides | None:
        theirs = next((team for team in sides if beside in (team.name, *team.players)), _filling(sides))
        if len(theirs.players) + len(names) > LARGEST_TEAM:
            script.say("team full", most=LARGEST_TEAM)
            return None
        return tuple(replace(team, players=(*team.players, *names)) if team is theirs else team for team in sides)

    def next_side(self, sides: Sides) -> Side | None:
        name = next((name for name in _TEAM_NAMES[::-1] if not is_taken(name, names_in_use(sides))), "Rivals")
        return Side(name, ()) if len(sides) == 1 else None


def _filling(sides: Sides) -> Side:
    """The team that the next name is for."""
    return next((team for team in sides if len(team.players) < SMALLEST_TEAM), sides[-1])
