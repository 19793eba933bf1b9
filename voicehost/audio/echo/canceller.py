"""Speex's echo canceller, which takes the host's voice out of what the microphone hears."""

import ctypes
import ctypes.util
import weakref
from contextlib import suppress
from functools import cache

import numpy as np

from voicehost.audio.samples import RATE, Wave, as_int16, frames

FRAME = frames(0.02)
_TAIL = frames(0.24)  # how much of the room's ring it can learn
_SET_SAMPLING_RATE = 24
_LIBRARIES = ("libspeexdsp.so.1", "/opt/homebrew/lib/libspeexdsp.dylib")  # find_library misses the second
_HALF = np.float32(0.5)  # Speex stops learning near full scale


@cache
def speex() -> ctypes.CDLL | None:
    for name in _LIBRARIES:
        with suppress(OSError):
            return ctypes.CDLL(name)
    with suppress(OSError):
        if path := ctypes.util.find_library("speexdsp"):
            return ctypes.CDLL(path)
    return None


class Canceller:
    """Where the library is missing, it changes nothing."""

    def __init__(self) -> None:
        self._library = speex()
        if self._library:
            self._library.speex_echo_state_init.restype = ctypes.c_void_p
            self._state = ctypes.c_void_p(self._library.speex_echo_state_init(FRAME, _TAIL))
            self._library.speex_echo_ctl(self._state, _SET_SAMPLING_RATE, ctypes.byref(ctypes.c_int(RATE)))
            weakref.finalize(self, self._library.speex_echo_state_destroy, self._state).atexit = False

    def cancel(self, heard: Wave, played: Wave) -> Wave:
        """Both are one FRAME long, and `played` must run a little ahead of its echo."""
        if not self._library:
            return heard
        near, far, rest = as_int16(heard * _HALF), as_int16(played * _HALF), np.empty(FRAME, np.int16)
        self._library.speex_echo_cancellation(self._state, near.ctypes, far.ctypes, rest.ctypes)
        return rest.astype(np.float32) * 2
