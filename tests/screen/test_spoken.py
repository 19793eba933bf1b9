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


def test_two_phones_count_once_each_while_the_host_is_slow(real_models, sound_card, tmp_path, fast_talker, visit):  # noqa: F811
    rows = "".join(f"Who ruled Spain in {year}?,Philip the Second,Philip,one\n" for year in range(1560, 1564))
    (tmp_path / "kings.csv").write_text("question,answer,vague,card\n" + rows)
    with Program(*TEAMS, "--deck", tmp_path / "kings.csv", "--lean", "--screen", stdin=subprocess.DEVNULL) as game:
        url = game.next("screen")["url"]
        cy, di = (visit(url + "phone", PHONE).sit_as(player) for player in ("Cy", "Di"))
        game.next()

        cy.ask("Rules")  # so that both part answers arrive while it is speaking
        game.next("heard")
        for phone in (cy, di):
            phone.type("Philip")
        expect(di.page.locator("#held")).to_contain_text("“Philip” is waiting")
        cy.button("Repeat").click()
        expect(di.page.get_by_role("alert")).to_contain_text("moved on, so “Philip” did not count")
        expect(di.page.locator(".request")).to_contain_text("more")
        di.type("King Philip")

        cy.button("Switch to Al").click()
        cy.type("Philip")
        expect(cy.page.locator(".request")).to_contain_text("more")
        cy.type("Philip")
        while game.next()["for"] != "ruling":
            pass
        cy.button("No").click()
        game.next("verdict")
        expect(di.button("Wrong")).to_be_disabled()
        di.button("Wrong").click(force=True)
        assert (game.next()["for"], game.verdicts) == ("ruling", [("Girls", "wrong")])
        di.button("Yes").click()
        assert game.next()["place"] == {"Guys": 1, "Girls": 0}


def test_two_phones_give_their_names_and_play_while_the_host_is_slow(real_models, sound_card, fast_talker, visit):  # noqa: F811
    with Program("--lean", "--screen", stdin=subprocess.DEVNULL) as game:
        url = game.next("screen")["url"]
        phones = {name: visit(url + "phone", PHONE) for name in ("Ann", "Bob")}
        ann, bob = phones.values()
        ann.button("The Quiz").click()
        for name, phone in phones.items():
            phone.box.fill(name)
        for phone in phones.values():
            phone.button("Send").click()
        for name, phone in phones.items():
            expect(phone.page.locator("#you")).to_contain_text(name)
        for label in ("Done", "Start", "No"):
            bob.button(label).click()
        for phone in phones.values():
            phone.button("Pass").dblclick()
        game.next("verdict")
        game.next("verdict")
        assert (game.next()["who"], game.verdicts) == ("Ann", [("Ann", "wrong"), ("Bob", "wrong")])
