"""Ordinary jobs at a table, done in Chromium as a player would do them."""

import pytest
from playwright.sync_api import expect

from tests.screen.games import contestants, lobby, partners, teams
from tests.screen.visitors import PHONE, TABLET, TV
from tests.table import WRONG, Evening, couples, couples_setup, quiz, trivia_setup
from voicehost.core.setup import Secrecy
from voicehost.core.view import View
from voicehost.dialogue.prompt import Answering, Prompt


def phones_of(served, visit, *players):
    return [visit(served.url + "phone", PHONE).sit_as(player) for player in players]


def shows(visitor, selector, text):
    expect(visitor.page.locator(selector)).to_contain_text(text)


def test_a_guess_sent_to_a_dead_host_leaves_the_phone_free_to_resume_and_then_counts_once(serve, visit, home):
    game = Evening.opened(home, couples_setup(1, secrecy=Secrecy.PHONE), phones=True)
    game.say("love", "cat")
    served = serve(game, home=home)
    (phone,) = phones_of(served, visit, "Ann")
    phone.page.context.set_offline(True)
    served.screen.close()
    phone.type("cat")
    phone.page.context.set_offline(False)
    served = serve(Evening.greeted(home, phones=True), home=home).play_on()
    phone.button("Yes").click()
    shows(phone, ".latest", "A match · Ann")
    assert served.game.verdicts == [("Ann", "right")]


def test_a_held_answer_outlasts_a_restart_and_a_reload(serve, visit, home):
    served = serve(Evening.opened(home, trivia_setup(1), phones=True), home=home)
    (phone,) = phones_of(served, visit, "Cy")
    phone.type(WRONG)
    served.next_posted()  # and the host dies before it has read it
    served.screen.close()
    served = serve(Evening.greeted(home, phones=True), home=home).play_on()
    phone.page.reload()
    shows(phone, "#held", f"“{WRONG}” is waiting")
    assert phone.violations() == []
    phone.button("Yes").click()
    shows(phone, ".latest", f"Wrong · Girls, “{WRONG}”")
    expect(phone.page.locator("#held")).to_be_empty()
    assert served.game.verdicts == [("Girls", "wrong")]


def test_an_answer_whose_receipt_died_with_the_host_is_not_said_to_be_lost(serve, visit, home):
    served = serve(Evening.opened(home, trivia_setup(1), phones=True), home=home)
    (phone,) = phones_of(served, visit, "Cy")
    phone.type(WRONG)
    letter = served.next_posted()
    served.screen.close()
    served.game.take(letter)
    shows(phone, "#held", "is waiting")
    served = serve(Evening.opened(home, phones=True), home=home).play_on()
    shows(phone, ".latest", f"Wrong · Girls, “{WRONG}”")
    expect(phone.page.locator("#held")).to_be_empty()
    expect(phone.page.locator("#notice")).to_be_empty()
    assert served.game.verdicts == []


def test_a_held_answer_can_be_taken_back_and_changed(serve, visit):
    served = serve(teams()).play_on()
    (phone,) = phones_of(served, visit, "Al")
    phone.page.context.set_offline(True)
    shows(phone, "#status", "Lost the host")
    phone.type(WRONG)
    phone.button("Take back").click()
    expect(phone.box).to_have_value(WRONG)
    phone.type(served.game.answer)
    phone.page.context.set_offline(False)
    shows(phone, ".latest", "Right · Guys")
    assert served.game.verdicts == [("Guys", "right")]


def test_words_typed_before_a_follow_up_are_no_reply_to_it_but_can_be_added_to(serve, visit):
    served = serve(teams(answer="Philip the Second", vague=("Philip",))).play_on()
    al, bo = phones_of(served, visit, "Al", "Bo")
    bo.box.fill("Philip")
    al.type("Philip")
    shows(bo, ".request", "more")
    bo.button("Send").dblclick(delay=60)
    shows(bo, "#notice", "The game had moved on, so “Philip” did not count.")
    expect(bo.box).to_have_value("Philip")
    bo.type("Philip the Second")
    shows(al, ".latest", "Right · Guys")


def test_three_phones_type_their_names_and_each_becomes_its_player(serve, visit, home):
    game = lobby(home)
    game.say("quiz")
    served = serve(game).play_on()
    phones = {name: visit(served.url + "phone", PHONE) for name in ("Ann", "Dave 2", "Pat Jones-Smith the Second")}
    for name, phone in phones.items():
        phone.box.fill(name)
    for name, phone in phones.items():
        expect(phone.box).to_have_value(name)
        phone.button("Send").click()
        shows(phone, "#you", name)
    for label in ("Done", "Start", "No"):
        phone.button(label).click()
    shows(phones["Ann"], "#status", "Listening to you")
    shows(phones["Dave 2"], "#status", "Listening to Ann")


def test_a_pause_keeps_a_half_typed_secret(serve, visit):
    served = serve(partners()).play_on()
    (bob,) = phones_of(served, visit, "Bob")
    bob.box.fill("marma")
    bob.button("Pause").click()
    for control in ("Right", "Wrong", "Undo", "Repeat"):
        expect(bob.button(control)).to_be_disabled()
    bob.page.locator("#ask").get_by_role("button", name="Resume").click()
    expect(bob.box).to_be_visible()
    expect(bob.box).to_have_value("marma")
    assert "marma" not in bob.page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_a_secret_may_be_one_of_the_choices_on_the_partners_phone_alone(serve, visit):
    served = serve(partners(choices=("tea", "coffee"))).play_on()
    table, (ann, bob) = visit(served.url, TABLET), phones_of(served, visit, "Ann", "Bob")
    for other in (table, ann):
        shows(other, ".choices", "tea · coffee")
        expect(other.button("coffee")).to_have_count(0)
    bob.button("coffee").click()
    table.button("coffee").click()
    shows(table, ".latest", "A match · Ann")


def test_a_side_question_comes_into_view_at_double_size_text(serve, visit):
    game = teams()
    game.say(WRONG, WRONG)
    (phone,) = phones_of(serve(game).play_on(), visit, "Al")
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    phone.button("Right").click()
    shows(phone, ".request", "Whose")
    expect(phone.page.locator(".request")).to_be_in_viewport(ratio=0.99)


def test_one_tablet_answers_passes_and_takes_both_kinds_of_hint(serve, visit):
    served = serve(contestants(answer="Paris")).play_on()
    table = visit(served.url, TABLET)
    table.box.fill("Paris")
    table.button("Hint").click()
    shows(table, "#face", "Hint: It starts with the letter P, and has 5 letters.")
    table.button("Send").click()
    shows(table, ".latest", "Right · Ann")
    table.button("Pass").click()
    shows(table, ".latest", "Wrong · Bob, “pass”. Answer: Paris")

    served = serve(contestants(answer="Paris", wrong=("Lyon", "Nice"))).play_on()
    table.page.goto(served.url + "phone")
    table.page.get_by_role("link", name="Go to the table view").click()
    table.button("Hint").click()
    table.page.locator(".picks").get_by_role("button", name="Paris").click()
    shows(table, ".latest", "Right · Ann")
    assert served.game.place["Ann"] == 1


def test_one_tablet_plays_a_turn_of_he_and_she_and_shows_each_partners_own_score(serve, visit):
    table = visit(serve(couples(1, phones=True)).play_on().url, TABLET)
    for label in ("Love", "Ready"):
        table.button(label).click()
    for request in ("your guess", "what was your answer"):
        shows(table, ".request", request)
        table.type("a cat")
    expect(table.page.locator("#standings .partner")).to_contain_text(["Ann1 match00 roses", "Bob0 matches00 roses"])


def test_a_double_click_on_a_game_chooses_it_with_no_complaint(serve, visit, home):
    table = visit(serve(lobby(home)).play_on().url, TV)
    table.page.locator(".box.quiz").dblclick()
    table.type("Ann")
    shows(table, "#face", "Ann")
    assert [frame for frame in table.frames if '"late"' in frame] == []


@pytest.mark.parametrize(("right", "score"), [(0, 0), (2, 4)])
def test_a_quiz_for_one_ends_with_the_score_and_no_winner(right, score, serve, visit):
    game = quiz(1, phones=True)
    game.right(right)
    game.say(*["pass"] * (5 - right))
    shows(visit(serve(game).url, TV), "#face h2", f"Ann scored {score} out of 10")


def test_a_question_that_is_asked_outside_any_game_is_on_the_card_and_can_be_answered(serve, visit, home, monkeypatch):
    game, taken = lobby(home), []
    game.say("quiz", "Ann")
    monkeypatch.setattr(game.host.evening, "view", lambda: View(sides=game.host.evening.sides))
    question, answering = "What is your favourite soup?", Answering(taken.append)
    game.host._script.put(Prompt("secret", "Ann", question, "", (), answering, fields={"question": question}))
    game.say("repeat")
    served = serve(game)
    (ann,) = phones_of(served, visit, "Ann")
    for page in (visit(served.url, TV), ann):
        shows(page, "#face h2", question)
    ann.type("leek")
    served.play()
    assert [given.text for given in taken] == ["leek"]


def test_an_interview_is_answered_on_the_table_view_or_a_phone_and_set_up_goes_on_after_it(serve, visit, home):
    served = serve(Evening.greeted(home, phones=True), home=home)
    served.game.say("interview Jake with two questions")
    served.play_on()
    table, (phone,) = visit(served.url, TABLET), phones_of(served, visit, "Jake")
    table.type("a rubber duck")
    shows(phone, "#captions", "rubber duck")
    phone.type("a paper hat")
    table.button("No").click()
    table.page.locator(".box.quiz").click()
    phone.type("Ann")
    phone.button("Done").click()
    table.button("Start").wait_for()
    assert [each.answer for each in served.game.box.own_answers("Jake").earlier] == ["a rubber duck", "a paper hat"]
