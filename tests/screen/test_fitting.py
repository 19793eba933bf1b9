"""The table view never scrolls. With SCREENSHOTS=FOLDER, each state is also saved there."""

import os
from math import dist

import pytest
from playwright.sync_api import expect

from tests.screen import crowds
from tests.screen.games import teams
from tests.screen.visitors import TV
from voicehost.core.setup import Length

SMALL_TV = (960, 540)
TABLETS = [(1024, 768), (1024, 600), (1280, 800), (1180, 820), (960, 600)]
SIZES = [SMALL_TV, (1280, 720), (1366, 768), TV, *TABLETS, *((height, width) for width, height in TABLETS)]
STATES = [
    *(crowds.choosing, crowds.naming, crowds.options, crowds.after_a_win, crowds.paused, crowds.many_offers),
    *(crowds.disputed_picture, crowds.nominating, crowds.fifty_nominees, crowds.in_the_zone),
    *(crowds.four_couples, crowds.couples_choices, crowds.one_couple, crowds.shared_win),
    *(crowds.twelve_players, crowds.hinted_picture),
]


def table_of(served, visit, size=SMALL_TV):
    table = visit(served.url, size)
    expect(table.page.get_by_role("log")).not_to_be_empty()
    return table


@pytest.mark.parametrize("state", STATES)
def test_the_question_and_every_control_are_in_sight_at_every_size(state, serve, visit, home):
    table, faults = table_of(serve(state(home), lan=True), visit), {}
    for size in SIZES:
        table.resize(size)
        if folder := os.environ.get("SCREENSHOTS"):
            table.page.screenshot(path=f"{folder}/fit-{state.__name__}-{size[0]}x{size[1]}.png")
        faults[size] = table.out_of_sight()
    assert {size: found for size, found in faults.items() if found} == {}


@pytest.mark.parametrize("size", [SMALL_TV, TV, (768, 1024)])
def test_it_goes_on_fitting_from_set_up_to_a_win_and_a_new_game(size, serve, visit, home):
    served = serve(game := crowds.choosing(home), lan=True)
    table = table_of(served, visit, size)

    def say(line):
        game.say(line)
        table.wait_until_shown(game.wait)
        assert table.out_of_sight() == [], line

    for line in ("quiz", *crowds.NAMES, "done", "short game", "yes", "no"):
        say(line)
    while not game.match.is_over:
        say("pass" if game.wait["hinted"] or game.wait["round"] > 1 else "hint")
    say("new game")


def test_a_notice_and_a_held_answer_push_nothing_out_of_sight(serve, visit, home):
    served = serve(crowds.nominating(home), lan=True)
    table = table_of(served, visit)
    table.type("The Scottish engineer John Logie Baird, or else somebody who worked for him")
    expect(table.button("Take back")).to_be_visible()
    assert table.out_of_sight() == []
    served.game.right()
    served.game.take(served.next_posted())
    expect(table.page.get_by_role("alert")).to_contain_text("did not count")
    assert table.out_of_sight() == []


@pytest.mark.parametrize("state", [crowds.options, crowds.twelve_players, crowds.nominating, crowds.four_couples])
def test_an_ordinary_menu_needs_no_scrolling(state, serve, visit, home):
    table = table_of(serve(state(home)), visit)
    table.button("More").click()
    for size in SIZES:
        table.resize(size)
        if folder := os.environ.get("SCREENSHOTS"):
            table.page.screenshot(path=f"{folder}/menu-{state.__name__}-{size[0]}x{size[1]}.png")
        assert table.page.get_by_role("dialog").evaluate("node => node.scrollHeight - node.clientHeight") <= 1, size


def test_a_long_row_of_replies_and_a_long_menu_stay_on_the_screen_and_reach_their_last_entry(serve, visit, home):
    served = serve(crowds.many_offers(home))
    table, last = table_of(served, visit), served.game.wait["replies"][-1]
    for openers, entry in ((["20 more…"], last["label"]), (["More", "Many…"], last["text"])):
        for opener in openers:
            table.button(opener).click()
        dialog = table.page.get_by_role("dialog").filter(has=table.page.get_by_role("button", name=entry))
        for name in (entry, "Close"):
            expect(dialog.get_by_role("button", name=name)).to_be_in_viewport(ratio=0.99)
        assert table.violations() == []
        dialog.get_by_role("button", name=entry).click()
        served.play()
        assert last["label"] in served.game.said
        expect(table.page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("size", [SMALL_TV, TV])
@pytest.mark.parametrize("length", list(Length))
def test_a_piece_in_the_winning_zone_stands_by_its_own_entrance(length, size, serve, visit):
    game = teams({"length": length})
    while max(game.place.values()) <= len(game.match.state.track):
        game.right()
    team = max(game.place, key=game.place.get)
    page = table_of(serve(game), visit, size).page

    def middle(selector):
        box = page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    own, other = (f".track.{tint} .arrow" for tint in (("blue", "pink") if team == "Guys" else ("pink", "blue")))
    piece = f"#board [data-piece={team}]"
    expect(page.locator(piece)).to_be_in_viewport(ratio=0.99)
    assert dist(middle(piece), middle(own)) < dist(middle(piece), middle(other))
