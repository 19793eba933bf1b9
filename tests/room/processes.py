"""A look at this process's descendants, through /proc."""

import os
from contextlib import suppress
from pathlib import Path


def is_running(pid):
    with suppress(OSError):
        return _status(pid)[0] != "Z"
    return False


def descendants(pid):
    parents = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            parents[int(folder.name)] = int(_status(folder.name)[1])
    family = [pid]
    for member in family:
        family += [child for child, parent in parents.items() if parent == member]
    return [member for member in family[1:] if is_running(member)]


def workers(direction):
    found = []
    for pid in descendants(os.getpid()):
        with suppress(OSError):
            if f"voicehost.audio.devices.worker\0{direction}" in Path(f"/proc/{pid}/cmdline").read_text():
                found.append(pid)
    return found


def cpu_seconds(pid):
    """Its own, and that of the children which it has waited for."""
    with suppress(OSError):
        return sum(map(int, _status(pid)[11:15])) / os.sysconf("SC_CLK_TCK")
    return 0.0


def _status(pid):
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
