"""Errors, kept on disk because a Raspberry Pi's journal does not outlive a power cut."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from voicehost.core.errors import LOG

MOST_BYTES = 64_000  # in the log, and as many in the one before it


def error_log(home: Path) -> Path:
    return home / "errors.log"


class _LastingLog(RotatingFileHandler):
    def emit(self, record: logging.LogRecord) -> None:
        super().emit(record)
        with suppress(OSError):
            if self.stream:
                os.fsync(self.stream.fileno())

    def handleError(self, record: logging.LogRecord) -> None:
        """A full or read-only disk is reported by the game's own saving."""


@contextmanager
def logging_errors(home: Path) -> Iterator[None]:
    log = _LastingLog(error_log(home), maxBytes=MOST_BYTES, backupCount=1, encoding="utf-8", delay=True)
    log.setFormatter(logging.Formatter("%(asctime)s %(message).1000s", "%Y-%m-%d %H:%M:%S"))
    LOG.addHandler(log)
    try:
        yield
    finally:
        LOG.removeHandler(log)
        with suppress(OSError):
            log.close()
