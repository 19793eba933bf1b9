"""The whole program on the virtual sound card, where the host hears itself."""

import os
import signal
import subprocess

import pytest

from tests.program import COUPLES, PATIENCE, TEAMS, Program, run
from tests.room.processes import descendants, is_running
from tests.soundcard import sound_card, wait_until  # noqa: F401
from tests.voices import spoken

pytestmark = pytest.mark.usefixtures("real_models")

LETTERS_A_SECOND = 16
CARD = {
    "Which animal has a trunk?": "elephant",
    "Where do you borrow books?": "library",
    "Which day follows Friday?": "Saturday",
    "What keeps the rain off?": "umbrella",
}


@pytest.fixture
def deck(tmp_path):
    rows = "".join(f"{question},{answer},one\n" for question, answer in CARD.items())
    (tmp_path / "card.csv").write_text("question,answer,card\n" + rows)
    return tmp_path / "card.csv"


@pytest.fixture
def fast_talker(home):
    """These games are played in real time."""
    (home / "settings.toml").write_text("speed = 1.6\n")


def answer(game, card, words):
    """Speak at the tone, once."""
    verdicts = len(game.verdicts)
    card.play(spoken(words, "rms"), wait=False)
    wait = game.next()
    assert len(game.verdicts) == verdicts + 1, game.events[-8:]
    return wait


def test_a_card_is_played_aloud_with_no_standard_input(sound_card, deck, fast_talker):  # noqa: F811
    with Program(*TEAMS, "--deck", deck, "--lean", stdin=subprocess.DEVNULL) as game:
        wait = game.next()
        sound_card.play(spoken("I really don't know what you were thinking of when you bought that hat", "slt"))
        wait = answer(game, sound_card, "final answer, elephant")
        wait = answer(game, sound_card, "final answer, supermarket")
        wait = answer(game, sound_card, "our answer is library")
        wait = answer(game, sound_card, "final answer, Wednesday")
        wait = answer(game, sound_card, "that was right")
        wait = answer(game, sound_card, "umbrella, final answer")
        assert game.verdicts == [
            *(("Girls", "right"), ("Girls", "wrong"), ("Guys", "right")),
            *(("Girls", "wrong"), ("Girls", "right"), ("Girls", "right")),
        ]
        assert wait["place"] == {"Guys": 2, "Girls": 4}
        children = descendants(game.process.pid)
        game.process.send_signal(signal.SIGTERM)
        assert game.process.wait(PATIENCE) == 0
        assert children
        wait_until(lambda: not any(map(is_running, children)), "the children to end")


def test_a_typed_line_cuts_the_host_short(sound_card, deck):  # noqa: F811
    recorder = sound_card.record()
    with Program(*TEAMS, "--deck", deck, "--lean") as game:
        game.next("say")
        game.type("pause")
        while game.next()["for"] != "paused":
            pass
        unspoken = sum(len(event["text"]) for event in game.events if event["event"] == "say") / LETTERS_A_SECOND
        frames = recorder.samples()[: len(recorder.samples()) // 1600 * 1600].reshape(-1, 1600)
        assert (abs(frames).max(axis=1) > 300).sum() / 10 < unspoken / 2


def test_with_no_network_a_set_up_machine_starts_and_plays(sound_card, deck):  # noqa: F811
    with Program(*TEAMS, "--deck", deck, before=["unshare", "--net", "--map-root-user"]) as game:
        game.next()
        assert os.readlink(f"/proc/{game.process.pid}/ns/net") != os.readlink("/proc/self/ns/net")  # noqa: PTH115
        answer(game, sound_card, "final answer, elephant")
        assert game.verdicts == [("Girls", "right")]


def test_with_no_microphone_there_is_one_message_that_offers_typed_play(sound_card):  # noqa: F811
    sound_card.unplug()
    result = run(*COUPLES)
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    assert "--text" in result.stderr
