"""Asking each team for its name in turn."""

from functools import partial

from voicehost.core.commands import command
from voicehost.core.readings import Answers, Given
from voicehost.dialogue import commands
from voicehost.dialogue.lineup import accept_name, as_team_name, names_in_use
from voicehost.dialogue.lobby.draft import Draft
from voicehost.dialogue.lobby.names import DONE
from voicehost.dialogue.prompt import Action, Prompt, Reply
from voicehost.dialogue.script import Script
from voicehost.english.wording import listed

RENAME_TEAMS = command("rename", "rename the teams|rename teams|change the team names|team names")


def ask_team_names(script: Script, draft: Draft, done: Action, number: int = 0) -> None:
    sides = draft.setup.sides
    if number == len(sides):
        done()
        return
    team, following = sides[number], partial(ask_team_names, script, draft, done, number + 1)

    def rename(given: Given) -> None:
        name = as_team_name(given.text)
        if accept_name(script, name, [used for used in names_in_use(sides) if used != team.name]):
            script.say("got names", names=name)
            draft.go(following, sides=tuple(side.renamed(team.name, name) for side in sides))

    script.put(
        Prompt(
            "setup",
            None,
            script.line("team name", players=listed(team.players)),
            script.line("help team name", team=team.name),
            replies=(
                Reply(DONE, following, f"Keep {team.name}"),
                Reply(commands.NO, draft.back),
                Reply(commands.TEAM_NAME, lambda: None, with_names=lambda said, _: rename(Given(said.name))),
            ),
            on_answer=rename,
            by_ear=Answers.NAMES,
            single_name=True,
        )
    )
