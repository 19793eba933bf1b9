"""`voicehost setup`: fetch the models."""

import argparse
import sys
from pathlib import Path

from voicehost.core.errors import HostError
from voicehost.store.models.manifest import manifest
from voicehost.store.models.needed import set_up
from voicehost.store.settings.file import remember, settings_file
from voicehost.understanding.model.loading import reply_model, reply_model_folder

_SHIPPED = "meaning"  # the reply model comes with voicehost, and only needs the extra of this name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "models",
        nargs="*",
        type=_model_name,
        metavar="NAME",
        help=f"{', '.join(_names())} (default: vosk, and the models of the extras that are installed)",
    )


def run(args: argparse.Namespace) -> int:
    status = 0
    for name in dict.fromkeys(args.models or (name for name, model in manifest().items() if model.runnable)):
        try:
            folder = _set_up(name)
        except HostError as error:
            print(error, file=sys.stderr)
            status = 1
        else:
            print(f"{name} is ready in {folder}", flush=True)
    if not settings_file().exists() and remember():
        print(f"Settings are in {settings_file()}")
    return status


def _set_up(name: str) -> Path:
    if name != _SHIPPED:
        set_up(name)
        return manifest()[name].path
    if reply_model() is None:
        raise HostError(f"I cannot use the reply model. In voicehost's folder, run: pip install '.[{_SHIPPED}]'")
    return reply_model_folder()


def _names() -> tuple[str, ...]:
    return (*manifest(), _SHIPPED)


def _model_name(name: str) -> str:
    if name not in _names():
        raise argparse.ArgumentTypeError(f"there is no model called {name!r}: choose from {', '.join(_names())}")
    return name
