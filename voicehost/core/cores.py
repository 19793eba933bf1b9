"""How much of the processor may be used at once."""

import os

_MOST_THREADS = 3


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def threads_for_urgent_work() -> int:
    """One core is left for the microphone and the speaker, which cannot wait at all."""
    return max(1, min(_MOST_THREADS, usable_cores() - 1))
