"""Bare `voicehost`: set a game up by conversation."""

import argparse

from voicehost import __version__
from voicehost.cli.assembly import host_evening
from voicehost.cli.options import add_options, settings_with_flags, setup_from
from voicehost.games.registry import DEFAULT_GAME


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--version", action="version", version=f"voicehost {__version__}")
    parser.add_argument("--appliance", action="store_true", help='wait for devices, and idle until "let\'s play"')
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    settings = settings_with_flags(args)
    return host_evening(args, settings, setup_from(args, settings, DEFAULT_GAME, ()), open_game=None)
