"""scripts/update, on a miniature project with a real git remote, since a real set-up takes minutes."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[1] / "scripts"
# It installs its version, and fails wherever that version is named for the step.
PLAY = """#!/bin/sh
cd "$(dirname "$0")/.."
mkdir -p .venv && cp version .venv/installed
[ "$1" != demo ] || { mkdir -p "$VOICEHOST_HOME" && echo demo > "$VOICEHOST_HOME/game"; }
! grep -qx -e "fails $1" version
"""
SYSTEMCTL = """#!/bin/sh
state=${0%/*}/running
case "$*" in
    *ExecStart*) echo "argv[]=/usr/bin/env $SERVED/.venv/bin/python -P" ;;
    *is-active*) echo active ;;
    *stop*) echo stopped >> "$state" ;;
    *start*) cat version >> "$state" ;;
    *MainPID*) if grep -q crashes version; then echo $$; else echo 7; fi ;;
esac
"""


def git(folder, *words):
    identity = ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=no"]
    subprocess.run(["git", "-C", folder, *identity, *words], check=True, capture_output=True)


def publish(folder, version):
    (folder / "version").write_text(f"{version}\n")
    git(folder, "add", ".")
    git(folder, "commit", "-m", version)


@pytest.fixture
def remote(tmp_path):
    scripts = tmp_path / "remote/scripts"
    scripts.mkdir(parents=True)
    for name in ("update", "machine.sh"):
        shutil.copy(SCRIPTS / name, scripts)
    (scripts / "play").write_text(PLAY)
    (scripts / "play").chmod(0o755)
    git(scripts.parent, "init")
    publish(scripts.parent, "old")
    return scripts.parent


@pytest.fixture
def clone(remote, tmp_path, monkeypatch, home):
    folder = tmp_path.resolve() / "party games"
    git(tmp_path, "clone", remote, folder)
    subprocess.run([folder / "scripts/play"], check=True)
    (tmp_path / "systemctl").write_text(SYSTEMCTL)
    (tmp_path / "systemctl").chmod(0o755)
    (tmp_path / "running").write_text("old\n")
    home.mkdir(exist_ok=True)
    (home / "game").write_text("ours")
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("SERVED", str(folder))
    monkeypatch.setenv("VOICEHOST_SETTLING_SECONDS", "0")
    monkeypatch.delenv("SUDO_USER", raising=False)
    yield folder
    assert (home / "game").read_text() == "ours"
    assert not (folder / ".venv-update").exists()


def update(clone, status):
    result = subprocess.run([clone / "scripts/update"], capture_output=True, text=True)
    assert result.returncode == status, result.stderr
    return result.stderr


def versions(clone):
    """Of the code, of the packages, and all that the service has been."""
    code, packages = ((clone / name).read_text().strip() for name in ("version", ".venv/installed"))
    return code, packages, (clone.parent / "running").read_text().splitlines()


def test_it_changes_over_and_restarts_the_service_once(remote, clone):
    publish(remote, "new")
    assert "running again" in update(clone, 0)
    assert "up to date" in update(clone, 0)
    assert versions(clone) == ("new", "new", ["old", "stopped", "new"])


def test_another_clones_service_is_left_alone(remote, clone, monkeypatch):
    monkeypatch.setenv("SERVED", "/elsewhere")
    publish(remote, "new")
    update(clone, 0)
    assert versions(clone) == ("new", "new", ["old"])


@pytest.mark.parametrize(
    ("version", "service"),
    [
        ("fails demo", ["old"]),
        ("fails --version", ["old", "stopped", "stopped", "old"]),
        ("crashes", ["old", "stopped", "crashes", "stopped", "old"]),
    ],
)
def test_a_version_that_fails_leaves_the_old_one_running(remote, clone, version, service):
    publish(remote, version)
    assert "The old version stays" in update(clone, 1)
    assert versions(clone) == ("old", "old", service)


@pytest.mark.parametrize(
    ("trouble", "cure"),
    [
        (lambda remote, clone: shutil.rmtree(remote), "Check the network"),
        (lambda remote, clone: (clone / "scripts/play").write_text(PLAY + "# mine\n"), "git stash"),
        (lambda remote, clone: git(clone, "commit", "--allow-empty", "-m", "Mine"), "git pull --rebase"),
        (lambda remote, clone: git(clone, "switch", "--detach"), "git switch"),
        (lambda remote, clone: shutil.rmtree(clone / ".git"), "not a git clone"),
    ],
)
def test_what_stands_in_the_way_is_named_and_nothing_changes(remote, clone, trouble, cure):
    publish(remote, "new")
    trouble(remote, clone)
    assert cure in update(clone, 1)
    assert versions(clone) == ("old", "old", ["old"])
