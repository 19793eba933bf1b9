"""An appliance has nobody to read a warning or run `voicehost setup`, so it speaks of a bad model, and fetches it."""

import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, repeat

from voicehost.audio.child import run_program
from voicehost.core.errors import LOG, warn
from voicehost.core.inputs import Post, Trouble
from voicehost.store.models.manifest import manifest
from voicehost.store.models.needed import can_be_fetched, owed_models

_SET_UP = ("nice", sys.executable, "-P", "-m", "voicehost", "setup")
_WAITS = (30.0, 120.0, 600.0)  # seconds before each try, since the network may come after the host
_LATER_WAITS = _LONGEST_FETCH = 3600.0


@contextmanager
def mending_models(post: Post) -> Iterator[None]:
    mender = _Mender(post)
    LOG.addHandler(mender)
    threading.Thread(target=mender.keep_trying, name="mending", daemon=True).start()
    try:
        yield
    finally:
        LOG.removeHandler(mender)
        mender.over.set()


def warn_of_incomplete_models() -> None:
    """They would be passed over, as if they had never been set up."""
    for name, model in manifest().items():
        if model.runnable and model.path.exists() and model.missing_from(model.path):
            warn(f"{model.path} is incomplete. Run `voicehost setup {name}`.", unusable=name)


class _Mender(logging.Handler):
    def __init__(self, post: Post) -> None:
        super().__init__()
        self.over = threading.Event()
        self._post = post
        self._unusable: frozenset[str] = frozenset()

    def emit(self, record: logging.LogRecord) -> None:
        if (name := getattr(record, "unusable", "")) and name not in self._unusable:
            self._unusable |= {name}
            title = manifest()[name].title if name in manifest() else f"my model of {name}"
            self._post(Trouble(f"We can play, but {title} is damaged. {_cure(name)}"))

    def keep_trying(self) -> None:
        """In another process, so that the game keeps its processor. What it fetches is used from the next start."""
        mended: set[str] = set()
        for wait in chain(_WAITS, repeat(_LATER_WAITS)):
            if self.over.wait(wait) or not can_be_fetched():
                return
            for name in sorted({*owed_models(), *self._unusable} & manifest().keys() - mended):
                if not run_program((*_SET_UP, name), _LONGEST_FETCH).returncode:
                    mended.add(name)


def _cure(name: str) -> str:
    if not can_be_fetched():
        return "To mend it, plug in a USB stick and say: copy to the stick. Then flash my card again."
    return "Connect me to the internet, and I'll fetch it again." if name in manifest() else "Install voicehost again."
