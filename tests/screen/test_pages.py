"""The two views in Chromium, put into each state by events."""

import pytest
from playwright.sync_api import expect

from tests.screen.staging import (
    PICTURE,
    QUESTION,
    couples_start,
    event,
    replies,
    say,
    secret_question,
    setup_question,
    square_choice,
    team_question,
    team_start,
    wait,
)
from tests.screen.visitors import PHONE, TABLET, TV, UPRIGHT_TABLET
from voicehost.core.inputs import Tapped, Typed

ZOOMED_TV, NARROWEST = (960, 540), (320, 256)
OUTCOME = [
    event("verdict", who="Guys", heard="a hundred", verdict="wrong"),
    event("verdict", who="Girls", heard="one eighty", verdict="right", overruled=True),
    event("answer", text="180"),
]
CROWD = {"Ann": [1, 2], "Bob": [8, 0], "Cat": [1, 2], "Dev": [2, 2], "Eve": [1, 2], "Gita": [1, 2]}
STATES = {
    "set-up": setup_question(),
    "picture": [team_start(24), *team_question(picture=PICTURE, description="A round board on a wall.")],
    "verdicts": [team_start(72, place=(30, 73)), *team_question(theme="round things"), *OUTCOME],
    "paused": [team_start(40), wait("paused", None, 1, replies=replies("Resume"))],
    "square": [couples_start(4, 7, place=CROWD), *secret_question(joker=True, choices=["a", "b"]), square_choice(2)],
    "won": [couples_start(1, 5), event("end", winners=["Ann"], prompt=1, replies=replies("Play again"))],
}
SPILLS = """() => [document.documentElement, ...document.querySelectorAll("#card, #face, button")]
    .filter(node => node.scrollWidth > node.clientWidth + 1 || (node.id && node.scrollHeight > node.clientHeight + 1))
    .map(node => node.id || node.textContent.slice(0, 20))"""


def test_every_state_is_accessible_and_fits_every_screen(serve, visit):
    served = serve(lan=True)
    table, phone = (visit(served.url + view, TV) for view in ("", "phone"))
    for name, events in STATES.items():
        served.show(*events, say(f"That is {name}."))
        if name in ("picture", "square"):
            phone.sit_as("Al" if name == "picture" else "Ann")
        for visitor, sizes in (
            (table, [NARROWEST, ZOOMED_TV, UPRIGHT_TABLET, TABLET, TV]),
            (phone, [NARROWEST, PHONE]),
        ):
            expect(visitor.page.get_by_role("log")).to_contain_text(f"That is {name}.")
            for width, height in sizes:
                visitor.page.set_viewport_size({"width": width, "height": height})
                assert visitor.page.evaluate(SPILLS) == [], (name, width)
            assert visitor.violations() == [], name
        assert table.page.evaluate("document.documentElement.scrollHeight") == TV[1], name


def test_the_table_shows_the_card_and_its_picture_and_loads_nothing_from_elsewhere(serve, visit):
    served = serve(*STATES["picture"], lan=True)
    table = visit(served.url, TV)
    expect(table.page.get_by_role("heading", name=QUESTION)).to_be_visible()
    expect(table.page.get_by_role("status")).to_have_text("Listening to Guys")
    for name in ("A round board on a wall.", "QR code"):
        expect(table.page.get_by_role("img", name=name)).not_to_have_js_property("naturalWidth", 0)
    expect(table.page.locator(".space")).to_have_count(48)
    assert all(response.url.startswith(served.url) for response in table.responses)


def test_a_picture_that_cannot_be_shown_is_described(serve, visit, tmp_path):
    served = serve(team_start(), *team_question(picture=tmp_path / "gone.svg", description="A round board."))
    expect(visit(served.url, TV).page.get_by_text("A round board.")).to_be_visible()


@pytest.mark.parametrize(("motion", "walks"), [("no-preference", 1), ("reduce", 0)])
def test_a_piece_walks_to_its_space_unless_motion_is_reduced(serve, visit, motion, walks):
    served = serve(team_start())
    page = visit(served.url, TV, motion=motion).page
    piece = page.locator("#board [data-piece=Guys]")
    piece.evaluate("node => { node.walks = 0; node.animate = () => node.walks++; }")
    served.show(event("move", place={"Guys": 3, "Girls": 0}))
    expect(page.get_by_role("region", name="Standings")).to_contain_text("3 of 24")
    assert piece.evaluate("node => node.walks") == walks
    box, space = piece.bounding_box(), page.locator(".track.blue .space").nth(2).bounding_box()
    assert box["x"] + box["width"] / 2 == pytest.approx(space["x"] + space["width"] / 2, abs=2)


def test_names_and_card_text_stay_text(serve, visit):
    markup = "<img src=x onerror=alert(1)>"
    teams = {"Guys": ["Al", markup], f"<b>{markup}": ["Cy", "Di"]}
    served = serve(team_start(teams=teams), *team_question(question=markup), event("answer", text=markup))
    for visitor in (visit(served.url, TV), visit(served.url + "phone", PHONE).sit_as(markup)):
        expect(visitor.page.get_by_role("heading", name=markup, exact=True)).to_be_visible()
        expect(visitor.page.locator("img[src=x]")).to_have_count(0)


def test_a_phone_can_be_played_by_keyboard_alone(serve, visit):
    served = serve(team_start(), *team_question())
    phone = visit(served.url + "phone", PHONE)
    phone.button("Al").wait_for()
    for key in ("Tab", "Enter"):
        phone.page.keyboard.press(key)
    phone.button("Change name").wait_for()
    phone.page.keyboard.press("Tab")
    phone.page.keyboard.type("180\n")
    assert served.next_posted() == Typed("180", 1, "Al", is_answer=True)


def test_a_phone_that_reloads_wakes_or_loses_its_line_rejoins_where_the_game_is(serve, visit):
    served = serve(team_start(), *team_question())
    phone = visit(served.url + "phone", PHONE).sit_as("Al")
    phone.page.add_init_script(
        "window.WebSocket = class extends WebSocket { constructor(url) { window.line = super(url); } }"
    )
    upsets = ["location.reload()", "document.dispatchEvent(new Event('visibilitychange'))", "line.close()"]
    for prompt, upset in enumerate(upsets, 2):
        with phone.page.expect_websocket():
            phone.page.evaluate(upset)
        served.show(*team_question(prompt, question=f"Question {prompt}?"))
        expect(phone.page.get_by_role("heading", name=f"Question {prompt}?")).to_be_visible()
        phone.type("180")
        assert served.next_posted() == Typed("180", prompt, "Al", is_answer=True)


def test_a_double_tap_counts_once_even_if_the_host_moves_on_between(serve, visit):
    served = serve(team_start(), *team_question())
    table = visit(served.url, TV)
    table.page.evaluate("performance.now = () => 0")
    table.button("Undo").click()
    assert served.next_posted() == Tapped("undo", 1)
    served.show(wait("paused", None, 2))
    table.button("Resume").wait_for()
    table.button("Undo").click()
    table.page.evaluate("performance.now = () => 1000")
    table.button("Resume").click()
    assert served.next_posted() == Tapped("resume", 2)


def test_new_buttons_ignore_a_finger_that_was_already_on_its_way(serve, visit):
    served = serve(team_start(), *team_question())
    phone = visit(served.url + "phone", PHONE).sit_as("Al")
    expect(phone.button("Pass")).to_be_enabled()
    phone.page.evaluate("() => { window.setTimeout = () => 0; }")  # the moment after the change never passes
    served.show(*team_question(2, question="And now?"))
    expect(phone.page.get_by_role("heading", name="And now?")).to_be_visible()
    phone.button("Pass").click(force=True)
    phone.type("180")
    assert served.next_posted() == Typed("180", 2, "Al", is_answer=True)


def test_a_draft_outlasts_a_repeat_but_a_secret_is_not_kept(serve, visit):
    served = serve(couples_start(), *secret_question())
    ann, bob = (visit(served.url + "phone", PHONE).sit_as(name) for name in ("Ann", "Bob"))
    expect(ann.page.get_by_role("textbox")).to_have_count(0)
    bob.page.get_by_role("textbox").fill("marmalade")
    served.show(*secret_question(2), say("Once more."))
    expect(bob.page.get_by_role("log")).to_contain_text("Once more.")
    bob.button("Send").click()
    assert served.next_posted() == Typed("marmalade", 2, "Bob", is_answer=True)
    kept = bob.page.evaluate("JSON.stringify([words.value, document.body.innerHTML, localStorage, sessionStorage])")
    assert "marmalade" not in kept


def test_the_page_says_when_the_host_has_closed(serve, visit):
    served = serve(team_start(), *team_question())
    table = visit(served.url, TV)
    expect(table.button("Undo")).to_be_enabled()
    served.screen.close()
    expect(table.page.get_by_role("status")).to_have_text("The host has closed")
    expect(table.button("Undo")).to_be_disabled()
