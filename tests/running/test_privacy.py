"""A whole spoken game with every extra, traced call by call."""

import os
import re
from pathlib import Path

from tests.program import PATIENCE, Program
from tests.running.test_spoken_game import CARD, answer, deck  # noqa: F401
from tests.soundcard import sound_card, wait_until  # noqa: F401
from voicehost.core.errors import report_unexpected
from voicehost.store import error_log

WRITING = re.compile(r"^\d+ +(?:open\w*\(.*O_(?:WRONLY|RDWR|CREAT)|(?:mkdir|rename|link|symlink|creat|mknod)\w*\()")
IPV6_PROBE = re.compile(r'bind\(.*sin6_port=htons\(0\).*"::1"')


def test_a_game_tries_no_network_and_writes_only_at_home(real_models, sound_card, deck, home, tmp_path, capfd):  # noqa: F811
    (home / "settings.toml").write_text("speed = 1.6\nlight_pin = 24\n")
    (user := tmp_path / "user").mkdir()
    ours = {"HOME": str(user), "GPIOZERO_PIN_FACTORY": "mock", "PYTHONDONTWRITEBYTECODE": "1"}
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("ORT_", "XDG_CACHE"))}
    trace = [
        "strace",
        "-D",
        "--follow-forks",
        "--seccomp-bpf",
        "--trace=%network,%file",
        f"--output={tmp_path / 'trace'}",
    ]
    quiz = ["play", "quiz", "--player", "Ann", "--deck", deck, "--ears", "both"]
    with Program(*quiz, before=["unshare", "--net", "--map-root-user", *trace], env=environment | ours) as game:
        game.next()
        wait = answer(game, sound_card, "final answer, giraffe")
        while wait["event"] == "wait":
            game.type(CARD.get(wait.get("question"), "no"))
            game.next("verdict")
            wait = game.next()
        game.process.terminate()
        assert game.process.wait(PATIENCE) == 0
    assert capfd.readouterr().err == ""
    last_line = re.compile(rf"(?m)^{game.process.pid} +\+\+\+ exited")
    wait_until(lambda: last_line.search((tmp_path / "trace").read_text()), "the trace to end")
    calls = (tmp_path / "trace").read_text()
    for part in ("final.mdl", "model.bin", "replies/model.onnx", "medium.onnx", "gpiozero", "AF_UNIX"):
        assert part in calls
    # As Vosk imports it, urllib3 binds a socket to ::1 to see whether there is IPv6. It connects nothing.
    assert [line for line in calls.splitlines() if "sa_family=AF_INET" in line and not IPV6_PROBE.search(line)] == []
    written = {path for line in calls.splitlines() if WRITING.search(line) for path in re.findall(r'"(/[^"]*)"', line)}
    allowed = (home, real_models, sound_card.environment["XDG_RUNTIME_DIR"], "/dev", "/proc/self")
    strays = [path for path in written if not any(map(Path(path).is_relative_to, allowed)) and not Path(path).is_dir()]
    assert (strays, list(user.iterdir())) == ([], [])
    assert str(home / "lock") in written


def test_the_error_log_is_bounded_and_holds_nothing_that_was_said(home, monkeypatch, capsys):
    monkeypatch.setattr(error_log, "MOST_BYTES", 1000)
    with error_log.logging_errors(home):
        for _ in range(50):
            try:
                {}["marmalade"]
            except KeyError as error:
                report_unexpected(error, "in hearing")
    logs = [file.read_text() for file in home.iterdir()]
    assert len(logs) == 2
    assert all(len(log) <= 1000 and "KeyError in hearing at test_privacy.py" in log for log in logs)
    assert "marmalade" not in str(logs)
