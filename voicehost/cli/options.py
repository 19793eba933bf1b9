"""The options of play, shared by `voicehost` and `voicehost play`. Flags win over the settings file."""

import argparse
import random
from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from voicehost.cards.sheet import tidy
from voicehost.cards.shelf import BUILT_IN
from voicehost.core.cards import Level
from voicehost.core.commands import Command
from voicehost.core.setup import Secrecy, Setup, Side, setup_values
from voicehost.core.wishes import Wish
from voicehost.dialogue.game import options_of
from voicehost.games.registry import GAMES
from voicehost.store.settings.fields import Settings
from voicehost.store.settings.file import load_settings


def _option_flags() -> dict[str, dict[str | bool, Command]]:
    """Each flag that the options' data files give, with the option that each of its values stands for."""
    flags: dict[str, dict[str | bool, Command]] = {}
    for option in options_of(GAMES.values()):
        for name, value in option.listing.flag.items():
            flags.setdefault(name, {})[value] = option
    return flags


def add_options(parser: argparse.ArgumentParser) -> None:
    switch = argparse.BooleanOptionalAction
    house_rules = [rule for each in GAMES.values() for rule in each.house_rules]
    game = parser.add_argument_group("the game")
    for name, options in _option_flags().items():
        kind: dict[str, Any] = {"action": switch} if True in options else {"choices": list(options)}
        help = "".join(option.listing.flag_help for option in options.values())
        game.add_argument(f"--{name}", dest=name, help=help, **kind)
    game.add_argument("--deck", action="append", default=[], metavar="FILE", help="a deck file or name, or builtin")
    game.add_argument(
        "--skip-bad-rows", action="store_true", default=None, help="play without a deck's few spoilt rows"
    )
    game.add_argument("--level", choices=[level.value for level in Level if level], help="of the questions")
    game.add_argument("--topic", action="append", default=[], metavar="NAME", help="ask about this")
    game.add_argument("--no-topic", action="append", default=[], metavar="NAME", help="leave this out")
    game.add_argument("--about", metavar="NAME", help="whose own answers the deck holds")
    game.add_argument("--rule", action="append", default=[], choices=house_rules, help="a house rule")
    game.add_argument("--timer", type=number_up_to(600), metavar="SECONDS", help="time to answer in; 0 for none")
    game.add_argument("--seed", type=int, metavar="N", help="fixes the toss, the shuffle and the board")
    sound = parser.add_argument_group("sound")
    sound.add_argument("--mic", metavar="NAME", help="part of the microphone's name")
    sound.add_argument("--speaker", metavar="NAME", help="part of the speaker's name")
    sound.add_argument("--ears", choices=["vosk", "whisper", "both"], help="default: both, where Whisper is set up")
    sound.add_argument("--lean", action=switch, help="the built-in voice and no optional models, to save memory")
    output = parser.add_argument_group("input and output")
    output.add_argument("--text", action="store_true", help="typed lines in, printed lines out, no audio")
    output.add_argument("--json", action="store_true", help="standard output carries only events")
    output.add_argument("--plain", action=switch, help="plain lines, for screen readers")
    output.add_argument(
        "--screen", nargs="?", const="local", choices=["local", "lan", "off"], help="show the game in a browser"
    )
    output.add_argument("--port", type=number_up_to(65535), metavar="N", help="the screen's port")


def settings_with_flags(args: argparse.Namespace) -> Settings:
    flags = {field.name: getattr(args, field.name, None) for field in fields(Settings)}
    settings = replace(load_settings(), **{name: value for name, value in flags.items() if value is not None})
    if settings.secret == Secrecy.PHONE and not settings.screen and not args.text:
        return replace(settings, screen="lan")
    return replace(settings, screen="") if settings.screen == "off" else settings


def setup_from(args: argparse.Namespace, settings: Settings, game: str, sides: tuple[Side, ...]) -> Setup:
    """A setting that is not at its default does what its flag would."""
    seed = random.randrange(10**6) if args.seed is None else args.seed
    changed = {name: value for name, value in vars(settings).items() if value != getattr(Settings, name)}
    return Setup(game, sides, seed, **{"timer": settings.timer, **_set_by_options(changed), **_flagged(args)})


def flagged_fields(args: argparse.Namespace) -> frozenset[str]:
    """Those of a `Setup` that win over anything remembered."""
    return frozenset(_flagged(args))


def _flagged(args: argparse.Namespace) -> dict[str, Any]:
    values = _set_by_options(vars(args))
    if args.deck:
        values |= {"decks": tuple(map(_findable_later, args.deck)), "about": "", "skip_bad_rows": False}
    if args.level:
        values |= {"level": Level(args.level), "levels": ()}
    named = ((True, args.topic), (False, args.no_topic))
    others = {
        "topics": tuple(Wish(tidy(name).lower(), wanted) for wanted, names in named for name in names) or None,
        "house_rules": tuple(args.rule) or None,
        "about": args.about and tidy(args.about),
        "skip_bad_rows": args.skip_bad_rows,
        "timer": args.timer,
    }
    return values | {name: value for name, value in others.items() if value is not None}


def _set_by_options(given: Mapping[str, Any]) -> dict[str, Any]:
    options = (each[given[name]] for name, each in _option_flags().items() if given.get(name) in each)
    return setup_values({name: value for option in options for name, value in option.listing.sets.items()})


def _findable_later(deck: str) -> str:
    """A rematch on another day may start from another folder."""
    return str(Path(deck).absolute()) if deck != BUILT_IN and Path(deck).is_file() else deck


def number_up_to(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isascii() and text.isdigit() and int(text) <= most):
            raise argparse.ArgumentTypeError(f"give a whole number from 0 to {most}")
        return int(text)

    return read
