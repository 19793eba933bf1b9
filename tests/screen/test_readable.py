"""The fullest states of both views, at every size. With SCREENSHOTS=FOLDER, each is also saved there."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.screen.crowds import choosing, disputed_picture, four_couples, options, paused, shared_win, twelve_players
from tests.screen.visitors import PHONE, TABLET, TV, UPRIGHT_TABLET

UNREADABLE = Path(__file__).with_name("unreadable.js").read_text()
SMALL_PHONE = (320, 568)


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
                page.evaluate("size => document.documentElement.style.fontSize = size", text)
                visitor.resize((width, height))
                if folder := os.environ.get("SCREENSHOTS"):
                    page.screenshot(path=f"{folder}/{state.__name__}-{name}-{width}-{text[:3]}.png", full_page=True)
                assert page.evaluate(UNREADABLE) == [], (name, width, text)
                for board in page.locator("#board > svg").all():
                    assert board.bounding_box()["height"] > min(180, width / 6), (width, text)
        assert visitor.violations() == [], name

    check(table, "table", [SMALL_PHONE, UPRIGHT_TABLET, TABLET, TV])
    letters = table.page.locator("#standings .piece text").all_text_contents()
    assert len(set(letters)) == len(letters)
    check(phone, "names", [SMALL_PHONE])
    if served.game.match:
        phone.sit_as(next(iter(served.game.wait.get("players") or served.game.host.evening.players)))
    check(phone, "phone", [SMALL_PHONE, PHONE])
    phone.button("More").click()
    check(phone, "menu", [SMALL_PHONE, TABLET])
