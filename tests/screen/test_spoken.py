"""Pages during a spoken game on the virtual sound card."""

import subprocess

from playwright.sync_api import expect

from tests.program import TEAMS, Program
from tests.running.test_spoken_game import answer, deck, fast_talker  # noqa: F401
from tests.screen.visitors import PHONE, TABLET
from tests.soundcard import sound_card  # noqa: F401


def test_voices_and_taps_mix_even_while_the_host_talks(real_models, sound_card, deck, fast_talker, visit):  # noqa: F811
    with Program(*TEAMS, "--deck", deck, "--lean", "--screen", stdin=subprocess.DEVNULL) as game:
        url = game.next("screen")["url"]
        table, cy = visit(url, TABLET), visit(url + "phone", PHONE).sit_as("Cy")
        game.next()
        answer(game, sound_card, "final answer, elephant")
        expect(table.page.locator(".latest")).to_contain_text("Right · Girls")

        cy.box.fill("supermarket")
        table.ask("Rules")
        game.next("heard")
        expect(cy.page.get_by_role("status")).to_have_text("The host is speaking")
        table.button("Repeat").click()  # which cuts the rules short
        cy.button("Send").click()
        game.next("verdict")
        expect(table.page.locator(".latest")).to_contain_text("Wrong · Girls, “supermarket”")
        table.button("Right").click()
        game.next("verdict")
        assert game.next()["place"] == {"Guys": 0, "Girls": 2}
        assert game.verdicts == [("Girls", "right"), ("Girls", "wrong"), ("Girls", "right")]
        expect(cy.page.get_by_role("heading", name="Which day follows Friday?")).to_be_visible()
