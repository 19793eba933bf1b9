import os
import re
import subprocess
import sys

import pytest

from voicehost.cli.main import main
from voicehost.cli.systemd_unit import unit_file, unit_text
from voicehost.store.link import LinkFile

# Logs its command line, and prints or fails as the test's environment says.
FAKE = """#!/bin/sh
echo "${0##*/} $*" >> "${0%/*}/calls"
case "$*" in
    install*) /bin/cat > "${0%/*}/rule"; [ -z "$NO_PASSWORD" ] || exit 1 ;;
    *show-user*) echo "Linger=${LINGER:-yes}" ;;
    *show*) printf 'ActiveState=%s\\nUnitFileState=enabled\\n' "${STATE:-active}" ;;
esac
if [ "$FAILURE" ]; then echo "$FAILURE" >&2; exit 1; fi
"""


@pytest.fixture
def calls(tmp_path, monkeypatch):
    """What has been asked of a fake systemctl, loginctl and sudo."""
    for name in ("systemctl", "loginctl", "sudo"):
        (tmp_path / name).write_text(FAKE)
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("LOGNAME", "pi")
    monkeypatch.delenv("SUDO_USER", raising=False)
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    return lambda: (tmp_path / "calls").read_text().splitlines()


@pytest.mark.parametrize("folder", ["plain", 'it\'s 100% "odd" $HOME \\n', "cut\rshort\tand\nsplit"])
def test_systemd_accepts_the_unit_and_reads_its_paths_back(tmp_path, monkeypatch, folder):
    monkeypatch.setenv("VOICEHOST_HOME", f"/srv/{folder}")
    monkeypatch.setattr(sys, "executable", f"/opt/{folder}/python")
    unit = tmp_path / "voicehost.service"
    unit.write_text(unit_text())

    def verify(**more):
        environment = {**os.environ, "XDG_RUNTIME_DIR": str(tmp_path), **more}
        command = ["systemd-analyze", "--user", "verify", str(unit)]
        return subprocess.run(command, env=environment, capture_output=True, check=True)

    assert b"voicehost.service" not in verify().stderr
    understood = verify(SYSTEMD_LOG_LEVEL="debug").stdout.decode()
    assert f"Environment: VOICEHOST_HOME=/srv/{folder}\n" in understood
    assert "-m voicehost --appliance" in understood


def test_install_starts_it_now_and_at_boot_and_after_a_crash(calls):
    assert main(["service", "install"]) == 0
    assert "Restart=always" in unit_file().read_text() and sys.executable in unit_file().read_text()
    assert calls()[1:6] == [
        "systemctl --user enable voicehost.service",
        "systemctl --user daemon-reload",
        "systemctl --user restart voicehost.service",
        "sudo install -D -m 644 /dev/stdin /etc/polkit-1/rules.d/50-voicehost-pi.rules",
        "loginctl --no-ask-password enable-linger pi",
    ]


def test_the_user_may_switch_off_and_nothing_more_until_the_service_is_removed(calls, tmp_path):
    main(["service", "install"])
    assert re.findall(r'=== "(.*?)"', (tmp_path / "rule").read_text()) == [
        "pi",
        "org.freedesktop.login1.power-off",
        "org.freedesktop.login1.power-off-multiple-sessions",
    ]
    main(["service", "remove"])
    assert calls()[-1] == "sudo rm -f /etc/polkit-1/rules.d/50-voicehost-pi.rules"


def test_without_sudo_it_still_hosts_and_says_what_is_missing(calls, monkeypatch, capsys):
    monkeypatch.setenv("NO_PASSWORD", "yes")
    assert main(["service", "install"]) == 0
    assert 'cannot obey "shut down". Run this again at a terminal' in capsys.readouterr().err


def test_where_lingering_is_refused_it_gives_the_command(calls, monkeypatch, capsys):
    monkeypatch.setenv("LINGER", "no")
    assert main(["service", "install"]) == 1
    assert "sudo loginctl enable-linger pi" in capsys.readouterr().err


def test_remove_stops_it_and_may_be_repeated(calls):
    main(["service", "install"])
    assert main(["service", "remove"]) == main(["service", "remove"]) == 0
    assert calls().count("systemctl --user disable --now voicehost.service") == 1
    assert not unit_file().exists()


def test_status_says_whether_it_is_installed_and_running(calls, monkeypatch, capsys):
    assert main(["service", "status"]) == 1
    assert "not installed" in capsys.readouterr().out
    main(["service", "install"])
    assert main(["service", "status"]) == 0
    assert "is running.\nIt starts at every boot." in capsys.readouterr().out
    monkeypatch.setenv("STATE", "activating")
    assert main(["service", "status"]) == 1
    assert "journalctl" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("variable", "value", "cure"),
    [
        ("FAILURE", "Failed to connect to bus", "Failed to connect to bus. Log in as this user"),
        ("PATH", "", "needs systemd"),
        ("SUDO_USER", "pi", "without sudo"),
    ],
)
def test_where_it_cannot_work_nothing_is_installed(calls, monkeypatch, capsys, variable, value, cure):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setenv(variable, value)
    assert main(["service", "install"]) == 1
    assert cure in capsys.readouterr().err
    assert not unit_file().exists()


def test_status_gives_the_link_and_its_qr_code_or_says_how_to_get_one(calls, capsys, home):
    main(["service", "install"])
    main(["service", "status"])
    assert 'screen = "lan"' in capsys.readouterr().out
    (home / "settings.toml").write_text('screen = "lan"\n')
    (file := LinkFile(home)).open_on(8080, lan=True)
    main(["service", "status"])
    assert re.search(f":8080/{file.link.token}/phone\n█", capsys.readouterr().out)
