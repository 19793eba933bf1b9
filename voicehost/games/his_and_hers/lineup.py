"""Seating two teams."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from voicehost.core.errors import HostError
from voicehost.core.readings import Answers, Given
from voicehost.core.setup import Side
from voicehost.dialogue import commands
from voicehost.dialogue.lineup import (
    Lineup,
    Sides,
    accept_name,
    as_name,
    check_names,
    is_taken,
    names_between_commas,
    names_in_use,
    tidy,
)
from voicehost.dialogue.lobby.draft import Draft
from voicehost.dialogue.lobby.names import DONE
from voicehost.dialogue.prompt import Action, Prompt, Reply
from voicehost.dialogue.script import Script
from voicehost.english.wording import listed
from voicehost.games.his_and_hers.commands import RENAME
from voicehost.games.his_and_hers.rules import SMALLEST_TEAM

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
            if len(team.players) < SMALLEST_TEAM:
                raise HostError(
                    f'The team "{team.name}" needs at least two players. Separate them with commas: '
                    f'--team "{team.name}:Al,Bo"'
                )
        check_names(names_in_use(sides))

    def question(self, script: Script, sides: Sides) -> str:
        if not sides[-1].players:
            return script.line("first player", ordinal="first" if len(sides) == 1 else "second", team=sides[-1].name)
        return script.line("next player or done" if self.may_finish(sides) else "next player")

    def may_finish(self, sides: Sides) -> bool:
        return len(sides[-1].players) >= SMALLEST_TEAM

    def seated(self, script: Script, sides: Sides, names: Sequence[str]) -> Sides:
        return (*sides[:-1], replace(sides[-1], players=(*sides[-1].players, *names)))

    def without_last(self, sides: Sides) -> Sides:
        return (*sides[:-1], replace(sides[-1], players=sides[-1].players[:-1]))

    def next_side(self, sides: Sides) -> Side | None:
        name = next((name for name in _TEAM_NAMES[::-1] if not is_taken(name, names_in_use(sides))), "Rivals")
        return Side(name, ()) if len(sides) == 1 else None

    def labelled(self, script: Script, sides: Sides, label: str) -> Sides:
        is_free = accept_name(script, label, names_in_use(sides[:-1]))
        return (*sides[:-1], replace(sides[-1], name=label)) if is_free else sides

    def summary(self, script: Script, side: Side) -> str:
        return script.line("summary team", team=side.name, players=listed(side.players))

    def replies(self, script: Script, draft: Draft, done: Action) -> list[Reply]:
        return [Reply(RENAME, partial(draft.go, partial(self._ask_name, script, draft, done)), "Rename the teams")]

    def _ask_name(self, script: Script, draft: Draft, done: Action, number: int = 0) -> None:
        sides = draft.setup.sides
        if number == len(sides):
            done()
            return
        team, following = sides[number], partial(self._ask_name, script, draft, done, number + 1)

        def rename(given: Given) -> None:
            name = as_name(given.text)
            if accept_name(script, name, [used for used in names_in_use(sides) if used != team.name]):
                script.say("got names", names=name)
                draft.go(following, sides=tuple(replace(s, name=name) if s is team else s for s in sides))

        script.put(
            Prompt(
                "setup",
                None,
                script.line("team name", players=listed(team.players)),
                script.line("help team name", team=team.name),
                replies=(Reply(DONE, following, f"Keep {team.name}"), Reply(commands.NO, draft.back)),
                on_answer=rename,
                by_ear=Answers.NAMES,
            )
        )
