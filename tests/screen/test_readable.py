"""The fullest states of both views, at every size. With SCREENSHOTS=FOLDER, each is also saved there."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.screen.games import PICTURE, contestants, lobby, partners, teams
from tests.screen.visitors import PHONE, TABLET, TV, UPRIGHT_TABLET
from tests.table import Evening, couples_cards
from voicehost.core.setup import Length, Secrecy, Setup, Side

UNREADABLE = Path(__file__).with_name("unreadable.js").read_text()
SMALL_PHONE = (320, 568)
NAMES = (
    *("Wilhelmina", "Christopher James", "Margaret", "Matthew", "Bartholomew", "Mary Elizabeth"),
    *("Konstantin", "Anastasia", "Maximilian", "Marguerite", "Oluwaseun", "Jean Baptiste"),
)
LONG = "Which Scottish engineer gave the first public demonstration of a working television, in London in January 1926?"
COUPLES = tuple(Side.of(NAMES[at : at + 2]) for at in range(0, 8, 2))


def choosing(home):
    return lobby(home)


def options(home):
    game = lobby(home)
    game.say("quiz", ", ".join(NAMES), "done")
    return game


def disputed_picture(home):
    sides = (Side("The Quizzards of Oz", NAMES[:5]), Side("Agatha Quiztie", NAMES[5:10]))
    card = {"text": LONG, "answer": "John Logie Baird", "picture": str(PICTURE), "description": "A round board."}
    game = teams({"sides": sides, "length": Length.LONG}, vague=("John",), theme="famous inventors", **card)
    game.say("John", "John", "Alexander Graham Bell")
    assert game.asking[0] == "ruling"
    return game


def four_couples(home):
    game = Evening.playing(
        Setup("he-and-she", COUPLES, length=Length.LONG, secrecy=Secrecy.PHONE),
        couples_cards(text=LONG + " {}"),
        phones=True,
    )
    game.say("row 1", "a fortnight in the Scottish Highlands", "a fortnight in the Scottish Highlands")
    assert game.asking[0] == "square"
    return game


def shared_win(home):
    game = partners(4, {"seed": 1})
    for old, new in zip(game.host.evening.players, NAMES, strict=False):
        game.say(f"change {old} to {new}")
    while not game.match.is_over:
        plain = [reply["text"] for reply in game.wait["replies"] if "Joker" not in reply["label"]]
        game.say(plain[0] if game.asking[0] == "square" else "cat")
    assert len(game.wait["winners"]) == 8
    return game


def twelve_players(home):
    choices = ("Alexander Graham Bell", "Guglielmo Marconi", "Philo Farnsworth")
    game = contestants({"sides": tuple(Side.of([name]) for name in NAMES), "timer": 600}, text=LONG, choices=choices)
    game.right(2)
    return game


def paused(home):
    game = teams()
    game.say("pause")
    return game


@pytest.mark.parametrize(
    "state", [choosing, options, disputed_picture, four_couples, shared_win, twelve_players, paused]
)
def test_every_state_is_readable_and_accessible_at_every_size(state, serve, visit, home):
    served = serve(state(home), lan=True)
    table, phone = (visit(served.url + view, TV) for view in ("", "phone"))

    def check(visitor, name, sizes):
        page = visitor.page
        expect(page.get_by_role("log", include_hidden=True)).not_to_be_empty()
        for text in ("200%", ""):
            for width, height in sizes:
                page.set_viewport_size({"width": width, "height": height})
                page.evaluate("size => document.documentElement.style.fontSize = size", text)
                page.evaluate("async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); }")
                if folder := os.environ.get("SCREENSHOTS"):
                    page.screenshot(path=f"{folder}/{state.__name__}-{name}-{width}-{text[:3]}.png", full_page=True)
                assert page.evaluate(UNREADABLE) == [], (name, width, text)
                for board in page.locator("#board > svg").all():
                    assert board.bounding_box()["height"] > min(180, width / 6), (width, text)
        assert visitor.violations() == [], name

    check(table, "table", [SMALL_PHONE, UPRIGHT_TABLET, TABLET, TV])
    assert table.page.evaluate("document.documentElement.scrollHeight") == TV[1]  # a television cannot be scrolled
    letters = table.page.locator("#standings .piece text").all_text_contents()
    assert len(set(letters)) == len(letters)
    check(phone, "names", [SMALL_PHONE])
    if served.game.match:
        phone.sit_as(next(iter(served.game.wait.get("players") or served.game.host.evening.players)))
    check(phone, "phone", [SMALL_PHONE, PHONE])
    phone.button("More").click()
    check(phone, "menu", [SMALL_PHONE, TABLET])
