"""`voicehost judge`: one JSON case a line in, one verdict a line out."""

import argparse
import json
import sys
from collections.abc import Iterator
from typing import BinaryIO

from voicehost.cli.cases import LONGEST_CASE, CaseJudge, read_case
from voicehost.core.errors import HostError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--ears",
        choices=("vosk", "whisper", "both"),
        default="",
        help="the recognisers for audio; default: as in a game",
    )
    parser.add_argument("--lean", action="store_true", help="judge without the reply model")


def run(args: argparse.Namespace) -> int:
    judge = CaseJudge(ears=args.ears, lean=args.lean)
    for line in _lines(sys.stdin.buffer):
        try:
            reply = judge.reply(read_case(line))
        except HostError as error:
            reply = {"error": str(error)}
        print(json.dumps(reply), flush=True)
    return 0


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of one that is too long, only enough to show that."""
    while line := stream.readline(LONGEST_CASE + 1):
        yield line
        while len(line) > LONGEST_CASE and not line.endswith(b"\n"):
            line = stream.readline(LONGEST_CASE + 1)
