"""The options of play, shared by `voicehost` and `voicehost play`. Flags win over the settings file."""

import argparse
import random
from collections.abc import Callable
from dataclasses import fields, replace
from pathlib import Path

from voicehost.cards.sheet import tidy
from voicehost.cards.shelf import BUILT_IN
from voicehost.core.cards import Level
from voicehost.core.setup import Length, Ordering, Pace, Secrecy, Setup, Side
from voicehost.core.wishes import Wish
from voicehost.games.registry import GAMES
from voicehost.store.settings.fields import Settings
from voicehost.store.settings.file import load_settings

# The fields of a `Setup` that each flag settles.
_SETTLED_BY = {
    "length": ("length", "length_asked"),
    "deck": ("decks", "about", "skip_bad_rows"),
    "skip_bad_rows": ("skip_bad_rows",),
    "adult": ("adult",),
    "answers": ("quick_answers", "marker_asked"),
    "secret": ("secrecy",),
    "pace": ("pace",),
    "level": ("level", "levels"),
    "about": ("about",),
    "rule": ("house_rules",),
    "timer": ("timer",),
    "order": ("order",),
    "topic": ("topics",),
    "no_topic": ("topics",),
}


def add_options(parser: argparse.ArgumentParser) -> None:
    switch = argparse.BooleanOptionalAction
    house_rules = [rule for each in GAMES.values() for rule in each.house_rules]
    game = parser.add_argument_group("the game")
    game.add_argument("--length", choices=[length.value for length in Length], help="default: normal")
    game.add_argument("--deck", action="append", default=[], metavar="FILE", help="a deck file or name, or builtin")
    game.add_argument(
        "--skip-bad-rows", action="store_true", default=None, help="play without a deck's few spoilt rows"
    )
    game.add_argument("--adult", action=switch, help="deal the cards rated adult too")
    game.add_argument("--answers", choices=["marked", "quick"], help='whether teams must say "final answer"')
    game.add_argument("--secret", choices=[way.value for way in Secrecy], help="how a partner's answer is kept secret")
    game.add_argument(
        "--pace", choices=[pace.value for pace in Pace], help="brisk has no ready and no choosing squares"
    )
    game.add_argument("--level", choices=[level.value for level in Level if level], help="of the questions")
    game.add_argument("--topic", action="append", default=[], metavar="NAME", help="ask about this")
    game.add_argument("--no-topic", action="append", default=[], metavar="NAME", help="leave this out")
    game.add_argument("--order", choices=[order.value for order in Ordering if order], help="of the questions")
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
    return Setup(
        game,
        sides,
        seed=random.randrange(10**6) if args.seed is None else args.seed,
        length=Length(settings.length),
        house_rules=tuple(args.rule),
        secrecy=Secrecy(settings.secret),
        quick_answers=settings.answers == "quick",
        adult=settings.adult,
        decks=tuple(map(_findable_later, args.deck)),
        timer=settings.timer,
        pace=Pace(settings.pace),
        level=Level(args.level or ""),
        about=tidy(args.about or ""),
        length_asked=bool(args.length) or settings.length != Length.NORMAL,
        skip_bad_rows=bool(args.skip_bad_rows),
        marker_asked=args.answers == "marked",
        order=Ordering(args.order or ""),
        topics=tuple(
            Wish(tidy(name).lower(), wanted)
            for wanted, names in ((True, args.topic), (False, args.no_topic))
            for name in names
        ),
    )


def flagged_fields(args: argparse.Namespace) -> frozenset[str]:
    """Those of `setup_from` that win over anything remembered."""
    given = (flag for flag in _SETTLED_BY if getattr(args, flag) is not None and getattr(args, flag) != [])
    return frozenset(name for flag in given for name in _SETTLED_BY[flag])


def _findable_later(deck: str) -> str:
    """A rematch on another day may start from another folder."""
    return str(Path(deck).absolute()) if deck != BUILT_IN and Path(deck).is_file() else deck


def number_up_to(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isascii() and text.isdigit() and int(text) <= most):
            raise argparse.ArgumentTypeError(f"give a whole number from 0 to {most}")
        return int(text)

    return read
