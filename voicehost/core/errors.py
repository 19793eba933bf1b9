"""The one kind of error that a player may see, and how any other is reported."""

import logging
import os
import sys
import traceback
from pathlib import Path

LOG = logging.getLogger("voicehost")  # never for anything that was said at the table
LOG.addHandler(logging.NullHandler())


class HostError(Exception):
    """A problem whose message names the cause and the cure. It is shown without a traceback."""


def warn(message: str, *, unusable: str = "") -> None:
    """Of something that the host can do without. `unusable` names it if it is a model, which an appliance mends."""
    LOG.warning(message, extra={"unusable": unusable})
    print(f"voicehost: {message}", file=sys.stderr)


def report_unexpected(error: Exception, where: str = "", advice: str = "") -> None:
    """On standard error, with a traceback only for those who ask. The log gets no message: it could be an answer."""
    places = (f"{Path(each.filename).name}:{each.lineno}" for each in traceback.extract_tb(error.__traceback__)[-6:])
    LOG.error("%s at %s", f"{type(error).__name__} {where}".strip(), ", ".join(places))
    if os.environ.get("VOICEHOST_DEBUG"):
        traceback.print_exception(error)
        return
    what = f"something went wrong {where}".strip()
    cure = f"{advice} Set VOICEHOST_DEBUG=1 to see where it happened.".strip()
    print(f"voicehost: {what} ({type(error).__name__}: {error}). {cure}", file=sys.stderr)


def printable(value: object) -> str:
    """A file's name may hold a terminal's escapes."""
    return "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in str(value))
