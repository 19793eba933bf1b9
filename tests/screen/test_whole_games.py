"""A whole game of each kind, played from browsers, with all of their traffic read for spoilers."""

import csv
import re
from contextlib import ExitStack
from itertools import count, cycle, product

import pytest
from playwright.sync_api import expect

from tests.program import run
from tests.screen.evening import Evening

# Words that turn up nowhere by chance, and that no two questions share.
WORDS = [
    "".join(parts) + "ux" for parts in product(["zor", "quil", "vex", "jub"], ["bam", "fid", "gop", "wen"], "dklmprst")
]
ANY_WORD = re.compile("|".join(WORDS))
TELLTALE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><title>{0}</title><!-- {0} -->
<rect id="{0}" width="4" height="3" fill="teal"/><text>{0}</text></svg>"""


@pytest.fixture
def evening(visit):
    with ExitStack() as stack:
        yield lambda arguments, players: Evening(
            stack, visit, ["play", *arguments, "--length", "short", "--seed", "3"], players
        )


@pytest.fixture
def answers(tmp_path):
    """Writes a deck of picture cards whose files give their answers away, and gives each question's answer."""
    answers = {f"What is on shelf {number}?": word for number, word in enumerate(WORDS[:96])}
    with (tmp_path / "deck.csv").open("w", newline="") as file:
        deck = csv.writer(file)
        deck.writerow(["question", "answer", "deck", "card", "picture", "description"])
        for number, (question, answer) in enumerate(answers.items()):
            card = number // 4
            picture = tmp_path / f"{WORDS[4 * card + 3]}.svg"
            picture.write_text(TELLTALE.format(" ".join(WORDS[4 * card : 4 * card + 4])))
            deck.writerow([question, answer, ["blue", "pink"][card % 2], f"card {card}", picture.name, "A shelf."])
    return answers


def assert_ends_well(game, headline):
    for visitor in game.visitors:
        expect(visitor.page.get_by_role("heading", name=headline)).to_be_visible()
    assert game.table.violations() + game.visitors[1].violations() == []
    assert game.leave() == 0


def test_his_and_hers(evening, answers, tmp_path):
    teams = ["--team", "Guys:Al,Bo", "--team", "Girls:Cy,Di"]
    game = evening(["his-and-hers", *teams, "--deck", str(tmp_path / "deck.csv")], ["Al", "Cy"])
    al, cy = game.phones.values()
    blunders = cycle([lambda: cy.type("quit"), lambda: cy.button("Pass").click()])
    asked, nominated, overruled = set(), False, False

    while (wait := game.next_wait())["event"] == "wait":
        assert wait["for"] == "answer"
        answer = answers[wait["question"]]
        expect(game.table.page.get_by_role("img", name="A shelf.")).not_to_have_js_property("naturalWidth", 0)
        assert game.words_sent(ANY_WORD) <= asked - {answer}
        asked.add(answer)
        if wait["who"] == "Bo":
            game.type_at_keyboard(answer)
        elif wait["who"] == "Guys":
            al.type(answer)
        elif wait["nominees"] and not nominated:
            nominated = True
            cy.button("Nominate Bo").click()
        elif not overruled and wait["colour"] == "blue":
            overruled = True
            cy.type("a banana")
            before = game.next_wait()["place"]["Girls"]
            assert answer not in game.words_sent(ANY_WORD)
            cy.page.reload()
            game.table.button("Right").click()
            wait = game.next_wait()
            assert wait["place"]["Girls"] > before
            asked.add(answers[wait["question"]])
            cy.button("Pass").click()
        else:
            next(blunders)()

    assert nominated and overruled
    assert wait["winners"] == ["Guys"]
    assert answer in game.words_sent(ANY_WORD)  # so the search can find what is there
    assert_ends_well(game, "Guys win!")


def test_he_and_she(evening):
    couples = ["--couple", "Ann,Bob", "--couple", "Cat,Dev"]
    game = evening(["he-and-she", *couples, "--secret", "phone"], ["Ann", "Bob"])
    turns = count()

    while (wait := game.next_wait())["event"] == "wait":
        phone = game.phones.get(wait["who"])
        if wait["for"] == "square" and phone:
            phone.button(wait["replies"][-1]["label"]).click()
        elif wait["for"] == "square":
            game.type_at_keyboard(f"row {wait['rows'][0]}")
        elif wait["for"] == "secret":
            secret = WORDS[next(turns)]
            for other in game.visitors:
                expect(other.page.get_by_role("textbox")).to_have_count(int(other is phone))
            (phone.type if phone else game.type_at_keyboard)(secret)
        else:
            assert wait["for"] == "guess"
            assert secret not in game.words_sent(ANY_WORD)
            assert not any(secret in visitor.page.content() for visitor in game.visitors)
            (phone.type if phone else game.type_at_keyboard)(secret if phone else "pass")

    assert wait["winners"] == ["Ann", "Bob"]
    assert WORDS[0] in game.words_sent(ANY_WORD)  # so the search can find what is there
    expect(game.table.page.get_by_role("region", name="Standings").get_by_text("Finish")).to_have_count(2)
    assert_ends_well(game, "Ann and Bob win!")


def test_the_quiz(evening, answers, tmp_path):
    game = evening(["quiz", "--player", "Ann", "--player", "Bob", "--deck", str(tmp_path / "deck.csv")], ["Ann"])
    ann, asked = game.phones["Ann"], set()

    while (wait := game.next_wait())["event"] == "wait":
        answer = answers[wait["question"]]
        assert game.words_sent(ANY_WORD) <= asked - {answer}
        asked.add(answer)
        if wait["who"] == "Bob":
            game.type_at_keyboard("pass")
        elif wait["round"] == 1 and not wait["hinted"]:
            ann.button("Hint").click()
        else:
            ann.type(answer)

    assert wait["place"] == {"Ann": 9, "Bob": 0}
    expect(game.table.page.get_by_role("list", name="Points, out of 10")).to_contain_text("Ann9")
    expect(ann.page.get_by_role("region", name="Standings")).to_contain_text("9 points")
    assert_ends_well(game, "Ann wins!")


def test_a_table_with_only_pages_sets_up_plays_and_starts_another_game(visit, answers, tmp_path):
    assert run("decks", "add", tmp_path / "deck.csv", "--name", "shelves").returncode == 0
    with ExitStack() as stack:
        game = Evening(stack, visit, [], [])
        table, page = game.table, game.table.page

        def does(action, *arguments):
            action(*arguments)
            return game.next_wait()

        game.next_wait()
        does(page.locator(".box.quiz").click)
        does(table.type, "Ann and John")
        expect(page.get_by_role("list", name="Names so far")).to_have_text("AnnJohn")
        does(table.ask, "Change somebody to a name", "John", "Tom")
        does(table.button("Done").click)
        table.button("Options").click()
        for option in ("Short game", "60 second timer", "Use shelves"):
            does(table.ask, option)
            expect(page.get_by_role("dialog").get_by_role("button", name=option)).to_have_attribute(
                "aria-pressed", "true"
            )
        assert table.violations() == []
        table.button("Close").click()
        does(table.button("Start").click)
        wait = does(table.button("No").click)
        expect(page.get_by_role("timer")).to_have_text(re.compile(r"\d\d s left"))

        while wait["event"] == "wait":
            wait = does(table.type, answers[wait["question"]])
        assert wait["place"] == {"Ann": 10, "Tom": 10}
        assert does(table.button("New game").click)["for"] == "setup"
