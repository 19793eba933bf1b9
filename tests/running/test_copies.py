import errno
import json
import os
import shutil
import zipfile
from pathlib import Path
from random import Random

import pytest

from tests.cards.sheets import read_deck
from tests.listening import for_the_host, speech
from tests.program import events_of, run
from tests.table import Evening, quiz_setup
from voicehost.cards import sticks
from voicehost.cards.shelf import install_deck, installed_decks
from voicehost.dialogue.copying import COPY, RESTORE
from voicehost.store.settings.file import load_settings, remember

FIXTURE = Path(__file__).parents[1] / "fixtures" / "copy-1"
FIRST, SECOND = "voicehost-copy-1.zip", "voicehost-copy-2.zip"
PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg"/>'


@pytest.fixture
def stick(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_STICKS", str(tmp_path / "media"))
    monkeypatch.setattr(sticks, "_SECONDS", 60)
    (tmp_path / "media" / "STICK").mkdir(parents=True)
    return tmp_path / "media" / "STICK"


@pytest.fixture
def new_card(tmp_path, monkeypatch):
    def put_in():
        monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path / "nëw"))
        return tmp_path / "nëw"

    return put_in


def install(folder, name="lockers", first=5000):
    (folder / "door.svg").write_bytes(PICTURE)
    rows = "".join(f"What is inside locker {n}?,{first + n},door.svg,A door\n" for n in range(30))
    (folder / "deck.csv").write_text("question,answer,picture,description\n" + rows)
    install_deck(read_deck(folder / "deck.csv"), name, overwrite=True)


def playing(home, seed=0):
    return Evening.opened(home, quiz_setup(1, seed, decks=("lockers",)))


@pytest.fixture
def old_game(home, tmp_path, stick):
    """On the old card, which has just been copied."""
    install(tmp_path)
    remember(speed=0.7, length="long")
    game = playing(home)
    game.right()
    game.say("pass")
    assert "are on the stick. You can pull it out now." in game.say("copy to the stick")
    return game


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != "copies.json")
    return {file.relative_to(folder): file.read_bytes() for file in files}


def record(home):
    return Evening(home).box.record_of("Ann")


def test_a_new_card_is_offered_the_copy_and_plays_on_with_its_own_pictures(old_game, home, new_card):
    heard, missed = old_game.box.heard.value, [each.text for each in record(home).missed]
    shutil.rmtree(home)
    evening = Evening.greeted(new := new_card(), appliance=True)
    assert evening.said.endswith("Shall I restore it?")
    assert "1 game, 1 deck, what I knew of the players and the settings." in evening.say("yes")
    assert evening.box.heard.value == heard
    assert [each.text for each in record(new).missed] == missed != []
    evening.say("yes")
    assert (evening.wait["question"], evening.place) == (old_game.wait["question"], old_game.place)
    pictures = {evening.match.state.need.asked.question.picture, record(new).missed[0].picture}
    assert [Path(picture).read_bytes() for picture in pictures] == [PICTURE]
    assert (load_settings().speed, load_settings().length) == (0.7, "long")
    assert [deck.name for deck in evening.box.decks("quiz")] == ["lockers"]


def test_a_stick_that_comes_late_is_offered_on_waking_and_only_once(old_game, stick, new_card, tmp_path):
    stick.rename(tmp_path / "pocket")
    evening = Evening.greeted(new_card(), appliance=True)
    (tmp_path / "pocket").rename(stick)
    assert evening.say("let's play").endswith("Shall I restore it?")
    assert "Which game" in evening.say("no")
    assert "restore" not in evening.say("quit", "yes", "let's play")


def test_what_is_newer_here_wins_and_the_rest_is_added_once(old_game, home, new_card, tmp_path):
    new = new_card()
    install(tmp_path, first=7000)
    remember(speed=1.3)
    game = playing(new, seed=1)
    game.say("pass", "pass", "copy to the stick")
    assert game.say("restore from the stick").startswith("I can restore a copy between games.")
    evening = Evening.greeted(new)
    assert "brought back 1 game, what I knew" in evening.say("restore from the stick")
    assert Evening.opened(new).wait["question"] == game.wait["question"]
    assert b"7000" in installed_decks()["lockers"].read_bytes()
    assert (load_settings().speed, load_settings().length) == (1.3, "long")
    assert [each.game for each in evening.box.records().recent] == ["game-000001", "game-000002"]
    assert [len(each.players[0].missed) for each in evening.box.records().recent] == [1, 2]
    before = contents(new)
    assert "changed nothing" in evening.say("restore from the stick")
    assert contents(new) == before


def test_a_game_is_kept_at_its_furthest(old_game, home, new_card, monkeypatch):
    Evening.greeted(new := new_card()).say("yes")
    old_game.right()
    before = contents(home)
    monkeypatch.setenv("VOICEHOST_HOME", str(home))
    assert "changed nothing" in Evening.greeted(home).say("restore from the stick")
    assert contents(home) == before
    old_game.say("copy to the stick")
    Evening.greeted(new_card()).say("restore from the stick")
    assert Evening.opened(new).place == old_game.place == {"Ann": 4}
    assert record(new).last_tally == record(home).last_tally


def test_a_second_copy_is_made_only_of_something_new(old_game, stick):
    first = contents(stick)
    old_game.say("copy to the stick")
    assert contents(stick) == first
    old_game.say("pass", "copy to the stick")
    assert contents(stick) == first | {Path(SECOND): (stick / SECOND).read_bytes()}


@pytest.mark.parametrize(
    ("number", "words"), [(errno.ENOSPC, "is full"), (errno.EROFS, "lock switch"), (errno.EIO, "pulled out")]
)
def test_a_stick_that_fails_is_named_and_keeps_its_earlier_copy(old_game, stick, monkeypatch, number, words):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    old_game.say("pass")
    before = contents(stick)
    monkeypatch.setattr(zipfile.ZipFile, "writestr", fail)
    said = old_game.say("copy to the stick")
    assert words in said
    assert "pull it out" not in said
    assert contents(stick) == before
    assert old_game.asking == ("answer", "Ann")


def test_an_empty_mount_point_is_no_stick(old_game, stick, monkeypatch):
    (stick / FIRST).unlink()
    assert "no copy of mine" in Evening.greeted(old_game.box.home).say("restore from the stick")
    monkeypatch.setattr(sticks, "_STICK_FOLDERS", (str(stick.parent),))
    assert "can't find a USB stick" in old_game.say("copy to the stick")


def test_a_game_that_a_full_card_refuses_is_rescued_by_a_copy(old_game, home, new_card, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("voicehost.store.saves.OpenSave.flush", full)
        assert "say: copy to the stick" in old_game.right()
        assert "isn't saved" in old_game.say("shut down")
        old_game.say("copy to the stick")
    Evening.greeted(new := new_card()).say("yes")
    assert Evening.opened(new).place == old_game.place == {"Ann": 4}


def test_damage_changes_nothing_and_an_earlier_copy_stands_in(old_game, stick, new_card):
    whole, chance, evening = (stick / FIRST).read_bytes(), Random(1), Evening.greeted(new := new_card())
    at = whole.index(b"game-000001.jsonl") + 40
    for spoilt in (b"", whole[:-30], whole[: chance.randrange(len(whole))], whole[:at] + b"??" + whole[at + 2 :]):
        (stick / FIRST).write_bytes(spoilt)
        assert "is damaged, so I've changed nothing" in evening.say("restore from the stick")
        assert contents(new) == {}
    (stick / FIRST).rename(stick / SECOND)
    (stick / FIRST).write_bytes(whole)
    assert "an earlier one. I've brought back 1 game" in evening.say("restore from the stick")


@pytest.mark.parametrize(
    ("place", "content", "words"),
    [
        *((place, "", "damaged") for place in ("../out", "decks/../../out", "decks/a/..\\out", "/out", "screen.json")),
        ("copy.json", '{"version": 2}', "newer"),
        ("table.json", '{"version": 99}', "newer"),
        ("settings.toml", "version = 99", "newer"),
        ("games/game-000009.jsonl", '{"version":99}\n', "newer"),
    ],
)
def test_a_copy_that_is_newer_or_strays_is_refused_whole(stick, home, tmp_path, place, content, words):
    with zipfile.ZipFile(FIXTURE / FIRST) as sound, zipfile.ZipFile(stick / FIRST, "w") as changed:
        for name, data in ({name: sound.read(name) for name in sound.namelist()} | {place: content}).items():
            changed.writestr(name, data)
    assert words in Evening.greeted(home).say("yes")
    assert contents(home) == {}
    assert not list(tmp_path.parent.glob("out"))


def test_a_copy_in_format_1_still_restores_whole(stick, home):
    shutil.copy(FIXTURE / FIRST, stick)
    expected = json.loads((FIXTURE / "expected.json").read_text())
    wait = events_of(run("--text", "--json", "--lean", typed="yes\nyes\n"))[-2]
    assert {key: wait[key] for key in expected} == expected
    assert sorted(file.name for file in installed_decks()["farm"].parent.iterdir()) == [
        "air.tune",
        "ball.svg",
        "deck.csv",
    ]
    assert [Path(each.picture).exists() for each in record(home).missed] == [True]
    assert load_settings().speed == 0.85


@pytest.mark.parametrize("command", [COPY, RESTORE], ids=lambda command: command.name)
def test_an_idle_host_hears_them(home, real_models, command):
    menu = Evening.greeted(home, spoken=True, appliance=True).menu
    assert [each.command for each in for_the_host(speech(command.name), menu)] == [command]


def test_a_card_that_has_restored_a_copy_is_not_offered_it_again(stick, home):
    shutil.copy(FIXTURE / FIRST, stick)
    shutil.copy(FIXTURE / "copies.json", home)
    assert Evening.greeted(home).said.startswith("Hello, and welcome! Which game")
