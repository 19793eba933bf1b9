"""No game is lost: resuming, power cuts, damage and full disks."""

import errno
import json
import os
import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tests.power_cut import cut_the_power
from tests.program import TEAMS, events_of, last_wait, run, write_deck
from tests.table import Evening, couples_setup, trivia_setup
from voicehost.core.errors import HostError
from voicehost.core.setup import Pace, Secrecy
from voicehost.core.wishes import Wish
from voicehost.games.registry import GAMES
from voicehost.store.journal import NewerJournal, read_journal
from voicehost.store.saves import KEPT

FIXTURES = Path(__file__).parent.parent / "fixtures"

RULES = {name: game.rules for name, game in GAMES.items()}


@pytest.fixture
def setup(tmp_path):
    return trivia_setup(decks=(str(write_deck(tmp_path / "lockers.csv", 48)),))


def journal(home):
    return max((home / "games").glob("*.jsonl"))


def visible(evening):
    return last_wait(evening.events)


@pytest.mark.parametrize(
    "setup",
    [trivia_setup(3), couples_setup(2, 4), couples_setup(1, 5, secrecy=Secrecy.WHISPER)],
    ids=lambda setup: setup.seed,
)
def test_a_game_resumed_after_every_few_lines_is_the_game_that_was_never_stopped(tmp_path, setup):
    steady, stopped, chance = Evening.opened(tmp_path / "a", setup), Evening.opened(tmp_path / "b", setup), Random(1)
    while steady.asking[0] != "end":
        if chance.random() < 0.2 and steady.asking[0] != "confirm":
            stopped = Evening.opened(tmp_path / "b")
        line = chance.choice(["undo", "skip", "that was right"]) if chance.random() < 0.15 else steady.any_line(chance)
        steady.say(line)
        stopped.say(line)
        assert visible(stopped) == visible(steady)


def test_a_game_resumes_with_its_own_cards_after_its_deck_is_deleted(home, setup):
    Evening.opened(home, setup).right()
    Path(setup.decks[0]).unlink()
    resumed = Evening.opened(home)
    resumed.nobody_knows(12)
    assert "locker" in resumed.wait["question"]
    assert "run out" not in str(resumed.events)


def test_a_whispered_secret_survives_a_restart_unseen(home):
    Evening.opened(home, couples_setup(secrecy=Secrecy.WHISPER)).say("row 1", "zanzibar")
    resumed = Evening.opened(home)
    assert "zanzibar" not in str(resumed.events) + journal(home).read_text()
    resumed.say("zanzibar")
    assert resumed.verdicts == [("Ann", "right")]


def test_a_finished_game_is_not_resumed_unless_its_win_was_taken_back(home, setup):
    game = Evening.opened(home, setup)
    while game.asking[0] != "end":
        game.right()
    with pytest.raises(HostError, match="no unfinished game"):
        Evening.opened(home)
    game.say("that was wrong")
    assert visible(Evening.opened(home)) == visible(game)


def test_the_journal_is_synced_before_a_verdict_is_announced(home, setup, monkeypatch):
    game = Evening.opened(home, setup)
    sync = os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: (sync(file), game.events.append({"event": "synced"})))
    game.right()
    assert game.news[0] == {"event": "synced"}


def test_a_journal_cut_at_any_byte_of_its_last_record_gives_the_state_before_it(home, setup):
    game = Evening.opened(home, setup)
    game.say("pass")
    before, size = visible(game), journal(home).stat().st_size
    game.say("pass")
    whole = journal(home).read_bytes()
    for cut in range(size, len(whole)):
        journal(home).write_bytes(whole[:cut])
        resumed = Evening.opened(home)
        assert visible(resumed) == before
    resumed.right()
    assert visible(Evening.opened(home)) == visible(resumed)
    assert len(list((home / "games").iterdir())) == 1


def test_twenty_power_cuts_lose_nothing(home, tmp_path):
    assert cut_the_power(20, tmp_path, Random(6)) == []


def test_a_damaged_save_is_set_aside_whole_and_its_good_moves_are_rescued(home, setup):
    game = Evening.opened(home, setup)
    game.right()
    good = visible(game)
    game.right(2)
    lines = journal(home).read_bytes().splitlines(keepends=True)
    damaged = b"".join([*lines[:3], lines[3].replace(b"true", b"null"), *lines[4:]])
    journal(home).write_bytes(damaged)
    resumed = Evening.opened(home)
    assert "damaged" in resumed.said
    assert visible(resumed) == good
    assert next((home / "games").glob("*.damaged-1")).read_bytes() == damaged


@pytest.mark.parametrize("spoil", [lambda lines: lines[:3] + lines[4:], lambda lines: lines[:3] + lines[2:]])
def test_a_save_with_a_line_missing_or_repeated_is_damaged(home, setup, spoil):
    game = Evening.opened(home, setup)
    game.right()
    good = visible(game)
    game.right(3)
    damaged = b"".join(spoil(journal(home).read_bytes().splitlines(keepends=True)))
    journal(home).write_bytes(damaged)
    resumed = Evening.opened(home)
    assert ("damaged" in resumed.said, visible(resumed)) == (True, good)
    assert next((home / "games").glob("*.damaged-1")).read_bytes() == damaged


def test_only_their_owner_may_read_saves_old_or_new(home, setup):
    Evening.opened(home, setup)
    journal(home).chmod(0o644)
    Evening.opened(home, setup).right()
    assert [path.stat().st_mode & 0o777 for path in (home / "games").iterdir()] == [0o600, 0o600]


def test_finished_saves_are_pruned_unparsed_and_a_damaged_one_is_kept(home, setup, monkeypatch):
    game = Evening.opened(home, setup)
    while game.asking[0] != "end":
        game.right()
    whole = journal(home).read_bytes()
    for number in range(2, 60):
        (home / f"games/game-{number:06}.jsonl").write_bytes(whole)
    (home / "games/game-000001.jsonl").write_bytes(whole.replace(b"locker", b"locket", 1))
    monkeypatch.delattr("voicehost.store.saves.read_journal")
    Evening.opened(home, setup)
    assert sorted(int(path.stem[5:]) for path in (home / "games").iterdir()) == [1, *range(42, 61)]


@pytest.mark.parametrize("content", ['{"version": 1, "link": {"tok', '{"version": 1, "link": {"token": "abc"}}'])
def test_the_table_is_told_of_a_damaged_link(home, content):
    (home / "screen.json").write_text(content)
    events = events_of(run(*TEAMS, "--text", "--json", "--screen"))
    assert any("screen.json was damaged" in event.get("text", "") for event in events)
    assert (home / "screen.json.damaged-1").read_text() == content


def test_an_unreadable_save_is_set_aside_and_never_overwritten(home, setup):
    Evening.opened(home, setup)
    journal(home).write_bytes(b"\x00garbage\n")
    with pytest.raises(HostError, match=r"damaged.*no unfinished game"):
        Evening.opened(home)
    Evening.opened(home, setup)
    assert sorted(path.name for path in (home / "games").iterdir()) == [
        "game-000001.jsonl.damaged-1",
        "game-000002.jsonl",
    ]


def test_a_save_from_a_newer_version_is_refused_and_left_alone(home, setup):
    Evening.opened(home, setup)
    newer = journal(home).read_bytes().replace(b'"version":4', b'"version":5', 1)
    journal(home).write_bytes(newer)
    result = run("play", "--resume", "--text")
    assert result.returncode == 1
    assert "newer version" in result.stderr
    assert journal(home).read_bytes() == newer


def test_a_fuzzed_journal_gives_a_sound_prefix_or_nothing(home, setup):
    game = Evening.opened(home, setup)
    game.say("pass", "skip", "that was right", "undo", "pass")
    whole, chance = journal(home).read_bytes(), Random(0)
    entries = read_journal(whole, RULES).record.entries
    for _ in range(500):
        content = bytearray(whole)
        for _ in range(chance.randint(1, 3)):
            at = chance.choice([chance.randrange(len(content)), len(content) - chance.randrange(1, 900)])
            content[at : at + chance.randint(0, 9)] = chance.choice(
                [b"", b"\n", b"[" * 3000, chance.randbytes(4), b"1"]
            )
        try:
            record = read_journal(bytes(content), RULES).record
        except NewerJournal:
            continue
        assert record is None or record.entries == entries[: len(record.entries)]


def test_on_a_full_disk_the_game_goes_on_says_so_once_and_catches_up_later(home, setup, monkeypatch):
    game = Evening.opened(home, setup)

    def full(file):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert game.right(5).count("cannot save") == 1
    game.right()
    assert visible(Evening.opened(home)) == visible(game)


def test_with_nowhere_to_write_the_game_goes_on(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path / "file" / "home"))
    events = events_of(run(*TEAMS, "--text", "--json", typed="pass\nslower\npass\n"))
    said = " ".join(event["text"] for event in events if event["event"] == "say")
    assert (said.count("cannot save"), said.count("Passed"), "is saved" in said) == (1, 2, False)


def test_old_saves_are_pruned_finished_games_first(home, setup):
    Evening.opened(home, setup)
    finished = Evening.opened(home, setup)
    while finished.asking[0] != "end":
        finished.right()
    for seed in range(KEPT - 1):
        Evening.opened(home, replace(setup, seed=seed))
    names = sorted(path.name for path in (home / "games").iterdir())
    assert (len(names), names[:2]) == (KEPT, ["game-000001.jsonl", "game-000003.jsonl"])


@pytest.mark.parametrize("name", ["history.json", "table.json"])
def test_damaged_memory_is_set_aside_and_newer_memory_is_refused(home, setup, name):
    (home / name).write_text('{"version": 1, "heard": [3')
    assert "damaged" in Evening.opened(home, setup).said
    assert (home / f"{name}.damaged-1").read_text() == '{"version": 1, "heard": [3'
    (home / name).write_text('{"version": 2}')
    with pytest.raises(HostError, match="newer version"):
        Evening.opened(home, setup)


@pytest.mark.parametrize(
    "stored", sorted(FIXTURES.glob("home-*/*")), ids=lambda path: f"{path.parent.name}-{path.name}"
)
def test_what_each_format_version_stored_still_opens_whole(home, stored):
    shutil.copytree(stored, home, dirs_exist_ok=True)
    expected = json.loads((home / "expected.json").read_text())
    resumed = Evening.opened(home)
    assert len(resumed.match.history.entries) == expected["entries"]
    assert json.loads(json.dumps({key: resumed.wait[key] for key in expected["wait"]})) == expected["wait"]
    assert resumed.box.memory.last.sides == resumed.match.history.opening.sides
    assert list(resumed.box.memory.patient) == expected["patient"]
    assert not list(home.rglob("*.damaged-*"))


@pytest.mark.parametrize(
    ("stored", "values"),
    [
        ("home-1/his-and-hers", {"timer": 30}),
        ("home-2/brisk", {"pace": Pace.BRISK}),
        ("home-3/date-night", {"adult_first": True}),
        ("home-3/quiz", {"sounds": False, "topics": (Wish("sheds", player="Bob"),)}),
        ("home-4/date-night", {"adult": True, "adult_first": True, "timer": 30, "pace": Pace.BRISK}),
    ],
)
def test_what_the_table_changed_in_play_outlasts_each_format(home, stored, values):
    shutil.copytree(FIXTURES / stored, home, dirs_exist_ok=True)
    setup = Evening.opened(home).match.setup
    assert repr({name: getattr(setup, name) for name in values}) == repr(values)
