"""Switching the machine off."""

from voicehost.audio.child import run_program
from voicehost.core.errors import LOG


def power_off() -> bool:
    """Whether the system has agreed to."""
    result = run_program(("systemctl", "poweroff", "--no-ask-password"), seconds=30)
    # The shutdown itself may end `systemctl` with a signal.
    if result.returncode > 0:
        LOG.error("`systemctl poweroff` failed: %s", result.stderr.strip())
    return result.returncode <= 0
