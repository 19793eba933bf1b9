"""Keeping the process small."""

import ctypes
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # from glibc's malloc.h
_LARGE_BLOCK, _MOST_KEPT = 8 << 20, 32 << 20  # with much less, Whisper spends a third of its time getting memory again
_LEAN_LARGE_BLOCK, _LEAN_MOST_KEPT = 1 << 19, 2 << 20


def give_freed_memory_back(*, lean: bool = False) -> None:
    """Call it before any thread starts. By default, glibc keeps a heap for each, holding all that it ever needed."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            mallopt = ctypes.CDLL(None).mallopt
            mallopt(_M_MMAP_THRESHOLD, _LEAN_LARGE_BLOCK if lean else _LARGE_BLOCK)
            mallopt(_M_TRIM_THRESHOLD, _LEAN_MOST_KEPT if lean else _MOST_KEPT)
            mallopt(_M_ARENA_MAX, 1)
