"""The systemd user unit. It is a user's, since a system service cannot reach that user's sound server."""

import json
import os
import sys
from pathlib import Path

UNIT_NAME = "voicehost.service"
_INHERITED = ("VOICEHOST_HOME", "VOICEHOST_MODELS", "XDG_DATA_HOME")

_TEMPLATE = """\
# `voicehost service install` rewrites this file. Make changes with `systemctl --user edit voicehost`.
[Unit]
Description=voicehost, the party game host
After=sound.target pipewire.service pipewire-pulse.service wireplumber.service pulseaudio.service
StartLimitIntervalSec=0

[Service]
ExecStart=/usr/bin/env {python} -P -m voicehost --appliance
{environment}Restart=always
RestartSec=5
# The host alone gets SIGTERM, so that it can save before its helpers go.
KillMode=mixed
TimeoutStopSec=15
# What is said at the table stays out of the system's log.
StandardOutput=null
StandardError=journal

[Install]
WantedBy=default.target
"""

# A service has no seat, so polkit would ask it for a password.
_POWER_OFF_RULE = """\
// voicehost's "shut down". It lets one user switch this machine off, and nothing more.
polkit.addRule(function (action, subject) {{
    if (subject.user === {user} &&
        (action.id === "org.freedesktop.login1.power-off" ||
         action.id === "org.freedesktop.login1.power-off-multiple-sessions")) {{
        return polkit.Result.YES;
    }}
}});
"""
_ESCAPES = {code: f"\\x{code:02x}" for code in range(1, 32)} | str.maketrans({"\\": r"\\", '"': r"\"", "%": "%%"})


def unit_file() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "systemd" / "user" / UNIT_NAME


def unit_text() -> str:
    """Runs this very installation, on the folders that it is using now."""
    moved = {name: Path(value).expanduser().absolute() for name in _INHERITED if (value := os.environ.get(name))}
    environment = "".join(f"Environment={_quoted(f'{name}={folder}')}\n" for name, folder in moved.items())
    # systemd refuses a program whose path has a quote in it, so the path is an argument of `env`.
    return _TEMPLATE.format(python=_quoted(sys.executable.replace("$", "$$")), environment=environment)


def power_off_rule_file(user: str) -> Path:
    return Path("/etc/polkit-1/rules.d", f"50-voicehost-{user}.rules")


def power_off_rule(user: str) -> str:
    return _POWER_OFF_RULE.format(user=json.dumps(user))


def _quoted(text: str) -> str:
    return f'"{text.translate(_ESCAPES)}"'
