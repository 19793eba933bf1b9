import os
import threading

import pytest

from tests.cards.sheets import load_cards, quiz, read_deck, save, save_workbook
from voicehost.cards import sticks
from voicehost.cards.library import offered_decks
from voicehost.cards.shelf import install_deck
from voicehost.games.registry import DECK_FORMATS, GAMES


@pytest.fixture
def stick(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_STICKS", os.pathsep.join([str(tmp_path / "absent"), str(tmp_path / "media")]))
    monkeypatch.setattr(sticks, "_SECONDS", 60)
    folder = tmp_path / "media" / "pi" / "STICK"
    folder.mkdir(parents=True)
    return folder


def offers(game="his-and-hers"):
    return [(deck.name, deck.on_stick) for deck in offered_decks(GAMES[game].deck, DECK_FORMATS)]


def test_decks_are_offered_for_their_own_game_by_sayable_names(stick):
    save(stick, quiz(4), "Mum's_PubQuiz2.CSV")
    save(stick, "Who snores?\n", "games/us.tsv")
    save_workbook(stick, "xmas.xlsx", Quiz=[["Q", "A"], ["Who is it?", "Al"]])
    assert offers() == [("mums pub quiz 2", True), ("xmas", True)]
    assert offers("he-and-she") == [("us", True)]


def test_installed_decks_come_first_and_no_name_is_offered_twice(stick, tmp_path):
    install_deck(read_deck(save(tmp_path, quiz(4))), "quiz", overwrite=False)
    save(stick, quiz(8))
    assert offers() == [("quiz", False), ("quiz 2", True)]
    sources = [deck.source for deck in offered_decks(GAMES["his-and-hers"].deck, DECK_FORMATS)]
    assert [len(load_cards("his-and-hers", [source], adult=False).cards) for source in sources] == [1, 2]


def test_whatever_else_is_on_a_stick_is_passed_over(stick):
    save(stick, "date,amount\n2024-01-02,3.50\n", "bank.csv")
    save(stick, b"PK\x03\x04 broken", "broken.xlsx")
    save(stick, bytes(range(256)), "noise.csv")
    save(stick, b"", "empty.csv")
    for name in ("._quiz.csv", "~$quiz.xlsx", ".Trashes/quiz.csv", "too/deep/quiz.csv"):
        save(stick, quiz(4), name)
    (stick / "loop").symlink_to(stick)
    os.mkfifo(stick / "pipe.csv")
    assert offers() == offers("he-and-she") == []


def test_a_stick_that_hangs_is_given_up_on(stick, monkeypatch):
    save(stick, quiz(4))
    unplugged = threading.Event()
    monkeypatch.setattr(sticks, "_SECONDS", 0.05)
    monkeypatch.setattr(sticks, "peek_format", lambda *_: unplugged.wait() and None)
    try:
        assert offers() == []
    finally:
        unplugged.set()
