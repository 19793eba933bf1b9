"""The one way to run a child process. Sound libraries can hang, so each lives in a child that can be killed.

It has no NumPy, so that a child stays small.
"""

import ctypes
import math
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress

Send = Callable[[object], None]

_TICK = 0.5  # seconds. The watchdog counts its own ticks, so that a suspended host does not blame its children.
_PR_SET_PDEATHSIG = 1


def run_program(command: Sequence[str], seconds: float) -> subprocess.CompletedProcess[str]:
    """Run another program to its end. One that is missing or too slow has failed, with the cause as its `stderr`."""
    try:
        return subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace", timeout=seconds
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return subprocess.CompletedProcess(command, 1, "", str(error))


class Child:
    """One of our own modules, which calls `join_parent`. Raises OSError if it cannot be started."""

    def __init__(self, module: str, *arguments: str) -> None:
        self._sending = threading.Lock()
        self._gone = threading.Event()
        self._patience, self._waited = math.inf, 0.0
        started: Future[subprocess.Popen[bytes]] = Future()
        command = [sys.executable, "-P", "-m", module, *arguments]
        threading.Thread(target=self._watch, args=(command, started), name=f"{module} watchdog", daemon=True).start()
        self._process = started.result()

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def send(self, message: object) -> None:
        assert self._process.stdin
        with self._sending, suppress(OSError, ValueError):  # `receive` reports its death
            pickle.dump(message, self._process.stdin)
            self._process.stdin.flush()

    def receive(self, patience: float) -> object | None:
        """The next message, or None once it has died or has been killed for that many seconds of silence."""
        assert self._process.stdout
        self._waited, self._patience = 0.0, patience
        try:
            message: object = pickle.load(self._process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            return None
        finally:
            self._patience = math.inf
        return message

    def kill(self) -> None:
        self._process.kill()
        self._gone.set()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(2)

    def close(self) -> None:
        self.kill()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()

    def _watch(self, command: list[str], started: Future[subprocess.Popen[bytes]]) -> None:
        """The child is started here because, on Linux, it dies with the thread that started it."""
        try:
            process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # Ctrl-C is for the host, which may still have a goodbye to say
                env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
            )
        except (OSError, ValueError) as error:
            started.set_exception(error)
            return
        started.set_result(process)
        while not self._gone.wait(_TICK) and process.poll() is None:
            self._waited += _TICK
            if self._waited > self._patience:
                process.kill()


def before_reading_standard_input() -> None:
    """For a process that will need NumPy. On Windows, importing it can hang while another thread waits on that."""
    if sys.platform == "win32":
        import numpy  # noqa: F401


def join_parent(on_message: Callable[[object], None]) -> Send:
    """In a child: have each message handled on a thread of its own, and end when the parent does."""
    if sys.platform == "linux":  # a hung library may never let that thread run
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    pipe = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not get among the messages

    def listen() -> None:
        with suppress(Exception):
            while True:
                on_message(pickle.load(sys.stdin.buffer))
        os._exit(0)

    def send(message: object) -> None:
        pickle.dump(message, pipe)
        pipe.flush()

    threading.Thread(target=listen, daemon=True).start()
    return send
