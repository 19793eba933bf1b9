"""A synthesiser in a process of its own, which is killed if it hangs and started again when it is next needed."""

import threading

from voicehost.audio.child import Child
from voicehost.audio.clip import Clip
from voicehost.voice.engine import Order

BUILTIN = "voicehost.voice.builtin_engine:BuiltinEngine"
PIPER = "voicehost.voice.piper_engine:PiperEngine"

_START_UP = 20.0  # seconds allowed for loading, beyond the first order's own time


class SynthesisError(Exception):
    """The synthesiser failed, hung or gave no sound."""


class AbandonedError(Exception):
    """The order was dropped for a more urgent one."""


class Synthesiser:
    """One thread renders. Any thread may `abandon` or `close`."""

    def __init__(self, engine: str) -> None:
        self._engine = engine
        self._lock = threading.RLock()
        self._child: Child | None = None
        self._loaded = False
        self._abandoned = False
        self._closed = False

    def start(self) -> Child:
        with self._lock:
            if self._closed:
                raise SynthesisError("it has been closed")
            if self._child is None or not self._child.is_running:
                self.stop()
                try:
                    self._child = Child("voicehost.voice.worker", self._engine)
                except OSError as error:
                    raise SynthesisError(f"it could not be started ({error.strerror})") from error
            return self._child

    def render(self, order: Order, patience: float) -> Clip:
        """The order's sound, without silence at either end."""
        child = self.start()
        with self._lock:
            self._abandoned = False
            child.send(order)
        try:
            clip = self._clip_from(child.receive(patience + (0 if self._loaded else _START_UP)))
        except SynthesisError:
            self.stop()
            raise
        self._loaded = True
        return clip

    def abandon(self) -> None:
        with self._lock:
            self._abandoned = True
            if self._child:
                self._child.send(None)

    def stop(self) -> None:
        with self._lock:
            child, self._child, self._loaded = self._child, None, False
            if child:
                child.close()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self.stop()

    def _clip_from(self, reply: object) -> Clip:
        if isinstance(reply, str):
            raise AbandonedError if self._abandoned else SynthesisError(reply)
        if not isinstance(reply, bytes):
            raise SynthesisError("it stopped answering")
        try:
            clip = Clip.from_file(reply).trimmed()
        except RuntimeError as error:
            raise SynthesisError("it gave no sound") from error
        if not len(clip.samples):
            raise SynthesisError("it gave no sound")
        return clip
