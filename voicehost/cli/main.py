"""The `voicehost` command."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from voicehost.core.errors import HostError, printable, report_unexpected
from voicehost.running.memory import give_freed_memory_back

COMMANDS = {
    "play": "play a game at once, or resume one",
    "interview": "make a deck of somebody's own answers",
    "demo": "hear synthetic players play a short game",
    "decks": "check, add, list and export decks",
    "say": "hear how a question will be read",
    "link": "print the screen's link, or make a new one",
    "judge": "judge cases from standard input",
    "setup": "fetch the models",
    "doctor": "test the speaker, microphone and models",
    "service": "start voicehost at boot",
}


def main(arguments: Sequence[str] | None = None) -> int:
    give_freed_memory_back()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        if sys.stdout is None:
            raise HostError("Standard output is closed. To discard what I print, send it to /dev/null instead.")
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
        return status
    except HostError as error:
        print(f"voicehost: {printable(error)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 0 if _is_a_game(sys.argv[1:]) else 130
    except BrokenPipeError:  # whoever was reading has gone
        _abandon_output()
        return 0
    except Exception as error:
        if isinstance(error, OSError) and error.errno == errno.ENOSPC and not error.filename:
            _abandon_output()
            print("voicehost: There is no room for what I print. Make some, or send it elsewhere.", file=sys.stderr)
        else:
            report_unexpected(error)
        return 1


def _abandon_output() -> None:
    """Python would try to write it again on exit, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _is_a_game(arguments: Sequence[str]) -> bool:
    return not arguments or arguments[0] in ("play", "interview") or arguments[0] not in COMMANDS


def _run(arguments: list[str]) -> int:
    """Only the command in use is imported, since launch time counts."""
    if arguments and arguments[0] in COMMANDS:
        name = arguments.pop(0)
        parser = argparse.ArgumentParser(prog=f"voicehost {name}", description=COMMANDS[name].capitalize() + ".")
    else:
        name = "greet"
        parser = argparse.ArgumentParser(
            prog="voicehost",
            usage="voicehost [COMMAND] [options]",
            description="A voice-driven host for party games.\nWith no command, it sets a game up by "
            "conversation.\n\ncommands:\n" + "\n".join(f"  {name:11}{about}" for name, about in COMMANDS.items()),
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
    command = import_module(f"voicehost.cli.commands.{name}")
    command.add_arguments(parser)
    args = parser.parse_args(arguments)
    args.usage_error = parser.error
    status: int = command.run(args)
    return status
