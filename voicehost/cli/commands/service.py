"""`voicehost service`: start the host at boot, with no screen or keyboard."""

import argparse
import getpass
import os
import shutil
import subprocess

from voicehost.audio.child import run_program
from voicehost.cli.commands.link import NO_SCREEN, print_link
from voicehost.cli.systemd_unit import UNIT_NAME, unit_file, unit_text
from voicehost.core.errors import HostError
from voicehost.store.atomic import write_atomically
from voicehost.store.error_log import error_log
from voicehost.store.folders import home_folder
from voicehost.store.link import LinkFile
from voicehost.store.models.needed import prepare_for_speech
from voicehost.store.settings.file import load_settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    actions.add_parser("install", help="start the host now and at every boot").set_defaults(service_action=_install)
    actions.add_parser("remove", help="stop it, and no longer start it").set_defaults(service_action=_remove)
    actions.add_parser("status", help="say whether it is running, and give its link").set_defaults(
        service_action=_status
    )


def run(args: argparse.Namespace) -> int:
    if not shutil.which("systemctl"):
        raise HostError("The service needs systemd, which this machine lacks. Run `voicehost --appliance` yourself.")
    if os.environ.get("SUDO_USER") and os.geteuid() == 0:
        raise HostError("The service belongs to the user whose sound it plays. Run this again without sudo.")
    try:
        status: int = args.service_action()
    except OSError as error:
        raise HostError(f"I cannot change {unit_file()}: {error.strerror}. Check that it is yours.") from error
    return status


def _install() -> int:
    settings = load_settings()
    prepare_for_speech(settings.ears, settings.lean)  # at boot there may be no network, and nobody to read an error
    _systemctl("daemon-reload")  # fails, before anything is written, where the user has no systemd
    write_atomically(unit_file(), os.fsencode(unit_text()))
    _systemctl("daemon-reload")
    _systemctl("enable", UNIT_NAME)
    _systemctl("restart", UNIT_NAME)
    print(f"Installed and started {unit_file()}")
    _run("loginctl", "--no-ask-password", "enable-linger", getpass.getuser())
    if not _lingers():
        raise HostError(_linger_advice())
    print('The host will start at every boot. Say "let\'s play" to wake it.')
    return 0


def _remove() -> int:
    if not unit_file().exists():
        print("The service is not installed.")
        return 0
    _systemctl("disable", "--now", UNIT_NAME)
    unit_file().unlink()
    _systemctl("daemon-reload")
    print("Removed the service. Saved games and settings are kept.")
    return 0


def _status() -> int:
    if not unit_file().exists():
        print("The service is not installed. Run `voicehost service install`.")
        return 1
    lines = _systemctl("show", UNIT_NAME, "--property=ActiveState,UnitFileState").splitlines()
    running = "ActiveState=active" in lines
    print("The service is running." if running else f"The service is not running. {_where_to_look()}")
    if "UnitFileState=enabled" not in lines:
        print("It does not start at boot. Run `voicehost service install`.")
    else:
        print("It starts at every boot." if _lingers() else _linger_advice())
    if running and load_settings().screen and (file := LinkFile(home_folder())).link.token:
        print_link(file)
    elif running:
        print(NO_SCREEN)
    return 0 if running else 1


def _where_to_look() -> str:
    return f"To see why, read {error_log(home_folder())}, or run `journalctl --user-unit voicehost`."


def _lingers() -> bool:
    return _run("loginctl", "show-user", getpass.getuser(), "--property=Linger").stdout.strip() == "Linger=yes"


def _linger_advice() -> str:
    return (
        f"It starts only when you log in. To start it at boot, run `sudo loginctl enable-linger {getpass.getuser()}`."
    )


def _systemctl(*words: str) -> str:
    result = _run("systemctl", "--user", *words)
    if result.returncode:
        raise HostError(
            f"`systemctl --user {words[0]}` failed: {result.stderr.strip().rstrip('.')}. "
            "Log in as this user, at the keyboard or by SSH, and try again."
        )
    return result.stdout


def _run(*command: str) -> subprocess.CompletedProcess[str]:
    return run_program(command, seconds=60)
