"""`voicehost service`: start the host at boot, with no screen or keyboard."""

import argparse
import getpass
import os
import shutil
import subprocess
import sys

from voicehost.audio.child import run_program
from voicehost.cli.commands.link import NO_SCREEN, print_link
from voicehost.cli.systemd_unit import UNIT_NAME, power_off_rule, power_off_rule_file, unit_file, unit_text
from voicehost.core.errors import HostError
from voicehost.hearing.whisper.conversion import converted_folder
from voicehost.store.atomic import write_atomically
from voicehost.store.error_log import error_log
from voicehost.store.folders import home_folder
from voicehost.store.link import LinkFile
from voicehost.store.models.finding import require_model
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


def put_in_place() -> None:
    """The models and the unit. It needs no running systemd, so scripts/pi-image does the same inside an image."""
    settings = load_settings()
    # At boot there may be no network, and nobody to read an error.
    if prepare_for_speech(settings.ears, settings.lean) != "vosk":
        converted_folder(require_model("whisper"))
    write_atomically(unit_file(), os.fsencode(unit_text()))
    _systemctl("enable", UNIT_NAME)


def _install() -> int:
    user = getpass.getuser()
    _systemctl("daemon-reload")  # fails, before anything is written, where the user has no systemd
    put_in_place()
    _systemctl("daemon-reload")
    _systemctl("restart", UNIT_NAME)
    print(f"Installed and started {unit_file()}")
    print('Letting it start before you log in, and obey "shut down". sudo may ask for your password.', flush=True)
    rule = ("install", "-D", "-m", "644", "/dev/stdin", str(power_off_rule_file(user)))
    may_power_off = os.geteuid() == 0 or _sudo(*rule, given=power_off_rule(user))
    if _run("loginctl", "--no-ask-password", "enable-linger", user).returncode and may_power_off:
        _sudo("loginctl", "enable-linger", user)
    if not may_power_off:
        print('Without sudo, the host cannot obey "shut down". Run this again at a terminal.', file=sys.stderr)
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
    print("Removed the service. Saved games and settings are kept.", flush=True)
    rule = power_off_rule_file(getpass.getuser())
    if os.geteuid() != 0 and not _sudo("rm", "-f", str(rule)):
        print(f"You may still switch this machine off with no password. To end that, run `sudo rm {rule}`.")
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


def _sudo(*command: str, given: str = "") -> bool:
    """It asks for a password at the terminal, and fails at once where there is none."""
    return bool(shutil.which("sudo")) and subprocess.run(("sudo", *command), input=given.encode()).returncode == 0


def _run(*command: str) -> subprocess.CompletedProcess[str]:
    return run_program(command, seconds=60)
