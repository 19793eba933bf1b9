"""The commands that any game has. commands.toml holds their words."""

from dataclasses import replace
from pathlib import Path

from voicehost.core.commands import Command, Cost, read_commands

COMMANDS = read_commands(Path(__file__).with_suffix(".toml"))
EVERYWHERE = tuple(each for each in COMMANDS.values() if each.is_everywhere)

YES, NO, READY, NEXT = (COMMANDS[name] for name in ("yes", "no", "ready", "next"))
SIDE, YOU_PICK, NEVER_MIND, NICKNAME = (COMMANDS[name] for name in ("side", "you pick", "never mind", "nickname"))
PASS, SKIP, HINT, DONT_KNOW = (COMMANDS[name] for name in ("pass", "skip", "hint", "don't know"))
WAS_RIGHT, WAS_WRONG, UNDO = (COMMANDS[name] for name in ("that was right", "that was wrong", "undo"))
REPEAT, PAUSE, RESUME, STOP, QUIT = (COMMANDS[name] for name in ("repeat", "pause", "resume", "stop", "quit"))
PLAY_IT_AGAIN = COMMANDS["play it again"]
WAKE, REMATCH, NEW_GAME = (COMMANDS[name] for name in ("wake", "rematch", "new game"))

MATCHED, MISSED = replace(COMMANDS["matched"], name=WAS_RIGHT.name), replace(COMMANDS["missed"], name=WAS_WRONG.name)
FIRM_YES = replace(YES, cost=Cost.A_TURN)  # to something that cannot be done on a guess


def _as_a_ruling(reply: Command, verdict: Command) -> Command:
    return replace(reply.also(verdict), wordings=reply.wordings + verdict.wordings, cost=Cost.A_TURN)


COUNTS, DOES_NOT_COUNT = _as_a_ruling(YES, MATCHED), _as_a_ruling(NO, MISSED)
