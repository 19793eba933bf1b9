"""One copy of voicehost to a data folder."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from voicehost.core.errors import HostError


class AlreadyRunning(HostError):
    pass


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    with ExitStack() as held:
        # A folder that cannot be locked cannot be written either, so there is nothing to protect.
        with suppress(OSError):
            try:
                folder.mkdir(parents=True, exist_ok=True)
                held.enter_context(FileLock(folder / "lock", timeout=0))
            except Timeout:
                raise AlreadyRunning(
                    f"Another copy of voicehost is already running on {folder}. Quit it first (if it is the service: "
                    "systemctl --user stop voicehost), or set VOICEHOST_HOME to another folder."
                ) from None
        yield
