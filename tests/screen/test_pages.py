"""The two views in Chromium, during real games."""

import pytest
from playwright.sync_api import expect

from tests.screen.games import PICTURE, partners, teams
from tests.screen.visitors import PHONE, TV
from voicehost.core.inputs import Tapped, Typed
from voicehost.core.setup import Side


def phone_of(player, served, visit):
    return visit(served.url + "phone", PHONE).sit_as(player)


def test_the_table_shows_the_card_and_its_picture_and_loads_nothing_from_elsewhere(serve, visit):
    served = serve(teams(picture=str(PICTURE), description="A round board on a wall."), lan=True)
    table = visit(served.url, TV)
    expect(table.page.get_by_role("heading", name=served.game.wait["question"])).to_be_visible()
    expect(table.page.get_by_role("status")).to_have_text("Listening to Guys")
    for name in ("A round board on a wall.", "QR code"):
        expect(table.page.get_by_role("img", name=name)).not_to_have_js_property("naturalWidth", 0)
    expect(table.page.locator(".space")).to_have_count(48)
    assert all(response.url.startswith(served.url) for response in table.responses)


def test_a_picture_that_cannot_be_shown_is_described(serve, visit, tmp_path):
    served = serve(teams(picture=str(tmp_path / "gone.svg"), description="A round board."))
    expect(visit(served.url, TV).page.locator("#card").get_by_text("A round board.")).to_be_visible()


@pytest.mark.parametrize(("motion", "walks"), [("no-preference", 1), ("reduce", 0)])
def test_a_piece_walks_to_its_space_unless_motion_is_reduced(serve, visit, motion, walks):
    served = serve(teams())
    page = visit(served.url, TV, motion=motion).page
    piece = page.locator("#board [data-piece=Guys]")
    piece.evaluate("node => { node.walks = 0; node.animate = () => node.walks++; }")
    served.game.right()
    expect(page.get_by_role("region", name="Standings")).to_contain_text("1 of 24")
    assert piece.evaluate("node => node.walks") == walks
    box, space = piece.bounding_box(), page.locator(".track.blue .space").first.bounding_box()
    assert box["x"] + box["width"] / 2 == pytest.approx(space["x"] + space["width"] / 2, abs=2)


def test_names_and_card_text_stay_text(serve, visit):
    markup = "<img src=x onerror=alert(1)>"
    served = serve(teams({"sides": (Side("Guys", ("Al", markup)), Side(f"<b>{markup}", ("Cy", "Di")))}, text=markup))
    for visitor in (visit(served.url, TV), phone_of(markup, served, visit)):
        expect(visitor.page.get_by_role("heading", name=markup, exact=True)).to_be_visible()
        expect(visitor.page.locator("img[src=x]")).to_have_count(0)


def test_a_phone_can_be_played_by_keyboard_alone_and_the_box_keeps_the_focus(serve, visit):
    served = serve(teams())
    phone = visit(served.url + "phone", PHONE)
    phone.button("Al").wait_for()
    for key in ("Tab", "Enter"):
        phone.page.keyboard.press(key)
    phone.button("Change name").wait_for()
    phone.page.keyboard.press("Tab")
    for _ in range(2):
        answer = served.game.answer
        phone.page.keyboard.type(f"{answer}\n")
        assert served.play() == Typed(answer)
        expect(phone.page.get_by_role("heading", name=served.game.wait["question"])).to_be_visible()
        expect(phone.button("Send")).to_be_enabled()
        expect(phone.box).to_be_focused()


def test_a_phone_that_reloads_wakes_or_loses_its_line_rejoins_where_the_game_is(serve, visit):
    served = serve(teams())
    phone = phone_of("Al", served, visit)
    phone.page.add_init_script(
        "window.WebSocket = class extends WebSocket { constructor(url) { window.line = super(url); } }"
    )
    upsets = ["location.reload()", "document.dispatchEvent(new Event('visibilitychange'))", "line.close()"]
    for upset in upsets:
        with phone.page.expect_websocket():
            phone.page.evaluate(upset)
        expect(phone.page.get_by_role("heading", name=served.game.wait["question"])).to_be_visible()
        phone.type(answer := served.game.answer)
        assert served.play() == Typed(answer)


@pytest.mark.parametrize(("game", "player"), [(teams, "Al"), (partners, "Bob")])
def test_what_is_sent_during_a_cut_waits_and_then_counts_once(serve, visit, game, player):
    served = serve(game())
    phone = phone_of(player, served, visit)
    phone.page.evaluate("() => { window.wire = WebSocket.prototype.send; WebSocket.prototype.send = () => {}; }")
    phone.type("marmalade")
    expect(phone.page.get_by_role("status")).to_contain_text("Cut off")
    expect(phone.page.locator("#held")).to_contain_text("“marmalade” is" if player == "Al" else "Your secret is")
    served.game.say("repeat")
    phone.page.evaluate("WebSocket.prototype.send = wire; dispatchEvent(new Event('online'))")
    assert served.play().text == "marmalade"
    expect(phone.page.get_by_role("log")).to_contain_text(served.game.said[-20:])
    expect(phone.page.get_by_role("status")).to_contain_text("Listening")
    phone.button("Repeat").click()
    assert served.play() == Tapped("repeat")


def test_an_answer_that_is_too_late_is_not_given_to_the_next_question_and_the_page_says_so(serve, visit):
    served = serve(teams())
    phone = phone_of("Al", served, visit)
    phone.page.context.set_offline(True)
    expect(phone.page.get_by_role("status")).to_contain_text("Lost the host")
    phone.type("marmalade")
    served.game.right()
    phone.page.context.set_offline(False)
    served.game.take(served.next_posted())
    expect(phone.page.get_by_role("alert")).to_contain_text("“marmalade” did not count")
    expect(phone.box).to_have_value("")
    assert served.game.verdicts == [("Guys", "right")]


def test_a_name_and_a_draft_outlast_a_reload_a_closed_tab_and_the_host(serve, visit, home):
    served = serve(teams(), home=home)
    phone = phone_of("Al", served, visit)
    phone.box.fill("marma")
    phone.page.reload()
    expect(phone.box).to_have_value("marma")
    phone.page, closed = phone.page.context.new_page(), phone.page
    closed.close()
    phone.page.goto(served.url + "phone")
    expect(phone.box).to_have_value("marma")
    expect(phone.button("Undo")).to_be_enabled()
    served.screen.close()
    expect(phone.page.get_by_role("status")).to_have_text("The host has closed")
    expect(phone.button("Undo")).to_be_disabled()
    again = serve(teams(), home=home)
    phone.button("Send").click()
    assert again.play() == Typed("marma")


def test_a_double_tap_counts_once_even_if_the_host_moves_on_between(serve, visit):
    served = serve(teams())
    table = visit(served.url, TV)
    table.page.evaluate("performance.now = () => 0")
    table.button("Pause").click()
    assert served.play() == Tapped("pause")
    table.button("Resume").first.wait_for()
    table.button("Resume").last.click()
    table.page.evaluate("performance.now = () => 1000")
    table.ask("Score")
    assert served.play().text == "score"
    table.page.evaluate("performance.now = () => 2000")
    table.button("Resume").last.click()
    assert served.play() == Tapped("resume")


@pytest.mark.parametrize("change", ["question", "name"])
def test_new_buttons_ignore_a_finger_that_was_already_on_its_way(serve, visit, change):
    served = serve(teams())
    phone = phone_of("Al", served, visit)
    expect(phone.button("Pass")).to_be_enabled()
    phone.page.evaluate("() => { window.setTimeout = () => 0; }")  # the moment after the change never passes
    if change == "question":
        served.game.right()
    else:
        phone.button("Change name").click()
        phone.sit_as("Bo")
    expect(phone.page.get_by_role("heading", name=served.game.wait["question"])).to_be_visible()
    phone.button("Pass").click(force=True)
    phone.type("180")
    assert served.play().text == "180"


def test_a_finger_on_its_way_to_one_ruling_does_not_give_the_next(serve, visit):
    served = serve(teams(answer="polar bear", vague=("bear",)))
    served.game.say("bear", "bear", "bear", "bear")
    table = visit(served.url, TV)
    expect(table.button("Wrong")).to_be_enabled()
    table.page.evaluate("() => { window.setTimeout = () => 0; }")
    served.game.say("no")
    expect(table.page.locator(".latest")).to_contain_text("Girls")
    for label in ("No", "Wrong", "Repeat"):
        table.button(label).click(force=True)
    assert served.play() == Tapped("repeat")


def test_a_shared_phone_keeps_nothing_of_a_secret(serve, visit):
    served = serve(partners())
    phone = phone_of("Bob", served, visit)
    phone.box.press_sequentially("marmalade")
    served.game.say("whose turn is it")
    expect(phone.page.get_by_role("log")).to_contain_text("the turn of")
    assert "marmalade" not in phone.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    phone.button("Send").click()
    assert served.play().text == "marmalade"
    phone.button("Switch to Ann").click()
    for keys in ("Control+z", "Control+Shift+z", "Control+z"):
        phone.box.press(keys)
        expect(phone.box).to_have_value("")
    assert "marmalade" not in phone.page.evaluate("JSON.stringify([document.body.innerHTML, localStorage])")


def test_a_latecomer_joins_and_leaves_from_a_phone(serve, visit):
    served = serve(teams())
    phone = visit(served.url + "phone", PHONE)
    phone.button("I'm new: join a team").click()
    phone.ask("A name joins Girls", "Zoe")
    served.play()
    expect(phone.page.locator("#you")).to_contain_text("Zoe")
    phone.ask("Somebody is leaving", "Zoe")
    served.play()
    phone.button("Yes").click()
    served.play()
    expect(phone.page.get_by_role("heading", name="Who are you?")).to_be_visible()
    expect(phone.button("Zoe")).to_have_count(0)


def test_a_browser_that_is_too_old_is_told_so(serve, visit):
    table = visit(serve(teams()).url, TV)
    table.page.add_init_script("delete Element.prototype.replaceChildren")
    table.page.route("**/table.js", lambda route: route.abort())  # it could not be parsed
    table.page.reload()
    expect(table.page.locator("body")).to_contain_text("This browser is too old")
