"""`voicehost interview`: make a deck of somebody's own answers."""

import argparse

from voicehost.cli.assembly import host_evening
from voicehost.cli.options import add_options, number_up_to, settings_with_flags, setup_from
from voicehost.dialogue.interview import MOST_QUESTIONS, USUAL_QUESTIONS
from voicehost.dialogue.lineup import as_name, check_names
from voicehost.games.registry import DEFAULT_GAME


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("interviewee", metavar="NAME", help="whose answers they will be")
    parser.add_argument(
        "--questions", type=number_up_to(MOST_QUESTIONS), default=0, metavar="N", help=f"default: {USUAL_QUESTIONS}"
    )
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    args.interviewee = as_name(args.interviewee)
    if not args.interviewee:
        args.usage_error("say whom to interview, like this: voicehost interview Jake")
    check_names([args.interviewee])
    settings = settings_with_flags(args)
    return host_evening(args, settings, setup_from(args, settings, DEFAULT_GAME, ()), open_game=None)
