"""Typed lines. At a terminal any key cuts the host short, and a secret is not echoed."""

import codecs
import os
import re
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Self

from voicehost.audio.child import before_reading_standard_input
from voicehost.core.events import Event, GameEnded, QuestionAsked, Waiting
from voicehost.core.inputs import Leave, Trouble, Typed
from voicehost.running.inbox import Inbox

LONGEST_LINE = 2000
_TOO_LONG = f"That line is too long, so I have left it out. Keep it to {LONGEST_LINE} letters."
_SPECIAL_KEYS = "GHIKMOPQRSstuvw"  # on Windows, what follows an "à" that stands for an arrow, Home and the like
_ESCAPE_SEQUENCE = re.compile(r"\x1b(?:[\[O][0-?]*[ -/]*[@-~])?")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_ERASE, _KILL_LINE, _END_OF_INPUT = "\x7f\b", "\x15", "\x04\x1a"


class Keyboard:
    def __init__(self, inbox: Inbox, *, leave_at_end: bool, echo: bool) -> None:
        self._inbox, self._leave_at_end = inbox, leave_at_end
        self._at_terminal = sys.stdin is not None and sys.stdin.isatty()
        self._echo = sys.stdout if echo and sys.stdout.isatty() else sys.stderr
        self._restore: Callable[[], None] = lambda: None
        self._secret_wanted = False

    def __enter__(self) -> Self:
        if self._at_terminal:
            if _in_background():
                return self
            self._take_over_terminal()
        before_reading_standard_input()
        threading.Thread(target=self._read, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._restore()

    def show(self, event: Event) -> None:
        # Hiding starts with the question, since a partner may begin to type while it is being read.
        if isinstance(event, QuestionAsked):
            self._secret_wanted = event.wants_secret
        elif isinstance(event, Waiting | GameEnded):
            self._secret_wanted = isinstance(event, Waiting) and event.wants_secret

    def _take_over_terminal(self) -> None:
        if sys.platform == "win32":
            return
        import termios
        import tty

        descriptor = sys.stdin.fileno()
        before = termios.tcgetattr(descriptor)
        tty.setcbreak(descriptor, termios.TCSANOW)

        def restore() -> None:
            with suppress(termios.error):
                termios.tcsetattr(descriptor, termios.TCSANOW, before)

        self._restore = restore

    def _read(self) -> None:
        with suppress(OSError, ValueError):
            for line in self._edited_lines() if self._at_terminal else self._piped_lines():
                self._inbox.wait_for_room()
                self._inbox.post(Trouble(_TOO_LONG) if len(line) > LONGEST_LINE else Typed(_CONTROL.sub(" ", line)))
        if self._leave_at_end:
            self._inbox.post(Leave())

    def _chunks(self) -> Iterator[str]:
        """Read below Python's buffering, whose lock a waiting thread would still hold at exit."""
        if sys.platform == "win32" and self._at_terminal:
            import msvcrt

            yield from self._console_keys(msvcrt.getwch)
            return
        decoder = codecs.getincrementaldecoder("utf-8-sig")(errors="replace")
        while sys.stdin is not None and (data := os.read(sys.stdin.fileno(), 4096)):
            yield decoder.decode(data)

    def _console_keys(self, read: Callable[[], str]) -> Iterator[str]:
        """Windows gives Ctrl-C as a key, and a special key as two."""
        while (key := read()) != "\x03":
            if key not in "\x00\xe0":
                yield key
            elif (second := read()) not in _SPECIAL_KEYS and key != "\x00":
                yield key + second
        self._inbox.stop()

    def _piped_lines(self) -> Iterator[str]:
        rest = ""
        for chunk in self._chunks():
            *lines, rest = (rest[: LONGEST_LINE + 1] + chunk).split("\n")
            yield from lines
        if rest:
            yield rest

    def _edited_lines(self) -> Iterator[str]:
        line, hidden = "", False
        for chunk in self._chunks():
            self._inbox.hush()
            for key in _ESCAPE_SEQUENCE.sub("", chunk):
                # A line that began hidden stays so, whatever the host has asked since.
                hidden = self._secret_wanted or (hidden and bool(line))
                if key in "\r\n":
                    self._write("\n")
                    yield line
                    line = ""
                elif key in _END_OF_INPUT and not line and self._leave_at_end:
                    return
                elif key in _ERASE or key == _KILL_LINE:
                    kept = line[:-1] if key in _ERASE else ""
                    self._write("" if hidden else "\b \b" * (len(line) - len(kept)))
                    line = kept
                elif not _CONTROL.match(key) and len(line) <= LONGEST_LINE:
                    line += key
                    self._write("" if hidden else key)

    def _write(self, text: str) -> None:
        print(text, end="", file=self._echo, flush=True)


def _in_background() -> bool:
    """There, touching the terminal would stop the process."""
    if sys.platform == "win32":
        return False
    try:
        return os.tcgetpgrp(sys.stdin.fileno()) != os.getpgrp()
    except OSError:
        return False
