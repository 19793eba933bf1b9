"""Keeping the process small."""

import ctypes
import sys
from contextlib import suppress

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from glibc's malloc.h
_LARGE_BLOCK = 1 << 20


def give_freed_memory_back() -> None:
    """Call it before any thread starts. By default, glibc keeps a heap for each, holding all that it ever needed."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            mallopt = ctypes.CDLL(None).mallopt
            mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
            mallopt(_M_ARENA_MAX, 1)
