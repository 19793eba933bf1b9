"""`voicehost play`: play at once, or resume."""

import argparse

from voicehost.cli.assembly import host_evening
from voicehost.cli.options import add_options, settings_with_flags, setup_from
from voicehost.core.errors import HostError
from voicehost.core.setup import Side, everyone
from voicehost.dialogue.lineup import check_names
from voicehost.games.registry import DEFAULT_GAME, GAMES

_LINEUPS = {game.lineup.flag: game.lineup for game in GAMES.values()}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", choices=list(GAMES))
    for flag, lineup in _LINEUPS.items():
        parser.add_argument(f"--{flag}", action="append", default=[], metavar=lineup.metavar, help=lineup.help)
    parser.add_argument("--resume", action="store_true", help="go on with the latest unfinished game")
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    flags = {flag for flag in _LINEUPS if getattr(args, flag)}
    if args.resume == bool(args.game) or (args.resume and flags):
        args.usage_error("name a game and its players, or give --resume alone")
    if args.resume:
        settings = settings_with_flags(args)
        unused = setup_from(args, settings, DEFAULT_GAME, ())
        return host_evening(args, settings, unused, lambda box: box.resume(family_only=args.adult is False))
    lineup = GAMES[args.game].lineup
    if flags - {lineup.flag}:
        args.usage_error(", and ".join(f"{name} takes --{game.lineup.flag}" for name, game in GAMES.items()))
    if not flags:
        args.usage_error(f"say who is playing, like this: {lineup.example}")
    settings = settings_with_flags(args)
    sides = tuple(lineup.side_from(text, number) for number, text in enumerate(getattr(args, lineup.flag)))
    _check(args.game, sides)
    setup = setup_from(args, settings, args.game, sides)
    return host_evening(args, settings, setup, lambda box: box.open_game(box.memory.recalled(setup)))


def _check(name: str, sides: tuple[Side, ...]) -> None:
    lineup = GAMES[name].lineup
    try:
        lineup.check_sides(sides)
    except HostError as error:
        others = (game for game in GAMES.values() if game.for_anybody and game.name != name)
        offers = (f"Any table can play: voicehost play {game.name} {game.lineup.example}" for game in others)
        raise HostError(" ".join((str(error), *offers))) from None
    check_names(everyone(sides))
