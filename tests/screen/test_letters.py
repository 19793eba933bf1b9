"""What a page sends counts once, for the asking that it was meant for, and the page is told the truth."""

from dataclasses import replace

import pytest

from tests.program import write_deck
from tests.screen.games import contestants, lobby, partners, teams
from tests.screen.wiring import Wiring
from tests.table import WRONG, Evening, couples_setup, trivia, trivia_setup
from voicehost.core.inputs import TimeUp
from voicehost.core.setup import Secrecy
from voicehost.dialogue.effects import Alarm


def wired(game, *players):
    wiring = Wiring(game)
    return wiring, *(wiring.page(player) for player in players)


def undecided_twice():
    game = teams(answer="polar bear", vague=("bear",))
    game.say("bear", "bear", "bear", "bear")
    assert game.asking[0] == "ruling"
    return game


@pytest.mark.parametrize("words", ["?", "ER", "Thanks", "quit", "pass", " that was\n\x1b right "])
def test_whatever_is_typed_as_an_answer_is_judged(words):
    wiring, al = wired(teams(), "Al")
    assert al.sends("type", words) == "counted"
    assert wiring.game.verdicts == [("Guys", "wrong")]
    assert al.state["latest"][0]["heard"] == " ".join(words.replace("\x1b", "").split())


@pytest.mark.parametrize("text", ["", " \t", "x" * 201])
def test_empty_or_endless_text_is_refused_and_can_be_tried_again(text):
    _, bob = wired(partners(), "Bob")
    assert (bob.sends("type", text), bob.sends("type", "the cat")) == ("refused", "counted")


@pytest.mark.parametrize("player", ["Cy", ""])
def test_only_the_players_asked_may_answer(player):
    wiring, other, bo = wired(teams(), player, "Bo")
    game = wiring.game
    assert (other.sends("type", game.answer), other.sends("tap", "pass")) == ("not yours", "not yours")
    other.sends("request", "pass")
    assert "for Al or Bo to say" in game.said
    other.sends("request", game.answer)
    assert "beyond me" in game.said
    assert game.verdicts == []
    assert bo.sends("tap", "pass") == "counted"


def test_only_the_partners_phone_can_give_the_secret():
    wiring, ann, bob = wired(partners(), "Ann", "Bob")
    pages = (ann, wiring.page(table=True), bob)
    assert [page.sends("type", "socks") for page in pages] == ["not yours", "not yours", "counted"]
    assert wiring.game.asking == ("guess", "Ann")


def test_the_table_view_replies_for_whoever_is_asked():
    wiring = Wiring(contestants())
    table, game = wiring.page(table=True), wiring.game
    for kind, text in (("tap", "hint"), ("type", game.answer), ("tap", "pass"), ("request", "pass")):
        assert table.sends(kind, text) == "counted"
    assert (game.verdicts, game.place["Ann"]) == ([("Ann", "right"), ("Bob", "wrong"), ("Max", "wrong")], 1)


def test_a_reply_must_be_one_that_was_offered():
    game = partners()
    game.say("cat", "cat")
    _, ann = wired(game, "Ann")
    assert (ann.sends("tap", "quit"), ann.sends("type", "quit")) == ("unasked", "unasked")
    assert ann.sends("tap", game.wait["replies"][0]["command"]) == "counted"


def test_a_letter_that_arrives_twice_counts_once_even_where_its_question_is_asked_again():
    wiring, al, bo = wired(teams(), "Al", "Bo")
    letter, slower = al.writes("type", WRONG), bo.writes("tap", "pass")
    assert al.delivers(letter) == "counted"
    wiring.game.say("undo")
    assert (al.delivers(letter), bo.delivers(slower)) == ("counted", "late")
    assert (wiring.game.verdicts, wiring.game.asking) == ([("Guys", "wrong")], ("answer", "Guys"))


@pytest.mark.parametrize(("kind", "text"), [("type", "180"), ("tap", "pass"), ("tap", "undo"), ("request", "skip")])
def test_a_letter_for_an_earlier_question_is_late(kind, text):
    wiring, al = wired(teams(), "Al")
    letter = al.writes(kind, text)
    wiring.game.right()
    assert (al.delivers(letter), wiring.game.news, wiring.hushes) == ("late", [], [])


@pytest.mark.parametrize(
    "meanwhile", [["repeat"], ["score"], ["pause", "resume"], ["quit", "no"], ["timer on"], ["that was wrong"]]
)
def test_an_answer_outlasts_whatever_leaves_its_question_open(meanwhile):
    game = contestants()
    game.right()
    _, bob = wired(game, "Bob")
    letter = bob.writes("type", game.answer)
    game.say(*meanwhile)
    assert (bob.delivers(letter), game.place["Bob"]) == ("counted", 2)


@pytest.mark.parametrize(("away", "back"), [("pause", "resume"), ("Al is leaving", "no")])
def test_an_answer_is_kept_through_a_pause_or_a_side_question(away, back):
    game = teams()
    game.say("Ed joins Guys")
    _, al = wired(game, "Al")
    letter = al.writes("type", game.answer)
    game.say(away)
    assert al.delivers(letter) is None
    game.say(back)
    assert (al.delivers(letter), game.verdicts) == ("counted", [("Guys", "right")])


def test_a_typed_answer_counts_through_a_nudge_and_a_check_of_what_was_overheard():
    wiring, al = wired(trivia(spoken=True, phones=True), "Al")
    game, letter = wiring.game, al.writes("type", wiring.game.answer)
    game.take(TimeUp(Alarm.NUDGE))
    game.speak("maybe sixty")
    game.keep_quiet()
    assert game.asking[0] == "confirm"
    assert (al.delivers(letter), game.verdicts) == ("counted", [("Guys", "right")])


def test_a_team_mates_second_part_answer_is_no_reply_to_the_follow_up():
    wiring, al, bo = wired(teams(answer="polar bear", vague=("bear",)), "Al", "Bo")
    second = bo.writes("type", "bear")
    assert (al.sends("type", "bear"), bo.delivers(second)) == ("counted", "late")
    assert (bo.sends("type", "polar"), wiring.game.verdicts) == ("counted", [("Guys", "right")])


def test_a_letter_chosen_before_a_hint_is_not_read_against_the_new_letters():
    game = contestants(choices=("1", "2", "3"))
    _, ann = wired(game, "Ann")
    letter = ann.writes("type", "B")
    game.say("hint")
    assert ann.delivers(letter) == "late"


@pytest.mark.parametrize(("kind", "text"), [("tap", "no"), ("tap", "that was wrong"), ("request", "no")])
def test_two_taps_together_give_one_ruling(kind, text):
    wiring, al, cy = wired(undecided_twice(), "Al", "Cy")
    second = cy.writes(kind, text)
    assert (al.sends(kind, text), cy.delivers(second)) == ("counted", "late")
    assert (wiring.game.verdicts, wiring.game.asking[0]) == ([("Guys", "wrong")], "ruling")


@pytest.mark.parametrize(("kind", "text"), [("tap", "that was wrong"), ("request", "no")])
def test_a_ruling_cannot_be_given_while_the_host_has_yet_to_ask_for_it(kind, text):
    wiring, al, cy = wired(undecided_twice(), "Al", "Cy")
    al.post(al.writes("tap", "no"))
    wiring.host_begins()
    assert cy.state["controls"] == ["undo", "repeat", "pause"]
    assert cy.sends(kind, text) == "late"
    assert (cy.sends(kind, text), wiring.game.verdicts) == ("counted", [("Guys", "wrong"), ("Girls", "wrong")])


def test_a_ruling_that_is_undone_is_not_given_by_a_tap_for_the_other():
    game = undecided_twice()
    game.say("no")
    _, al = wired(game, "Al")
    for_the_second = al.writes("tap", "yes")
    game.say("undo")
    assert (game.asking[0], al.delivers(for_the_second)) == ("ruling", "late")


def test_a_protest_cuts_the_host_short_and_counts_once_however_many_make_it():
    game = teams()
    game.right(2)
    wiring, al, cy = wired(game, "Al", "Cy")
    al.post(al.writes("type", game.answer))
    wiring.host_begins()
    cy.post(cy.writes("tap", "undo"))
    wiring.host_begins()
    assert (al.sends("tap", "undo"), wiring.hushes, game.place["Guys"]) == ("late", ["hush"], 2)


def test_a_protest_is_never_about_a_verdict_that_came_after_it():
    game = teams()
    game.right()
    _, al, cy = wired(game, "Al", "Cy")
    al.post(al.writes("type", game.answer))
    assert (cy.sends("tap", "that was wrong"), game.place["Guys"]) == ("late", 2)


def test_the_menu_can_be_used_while_the_next_question_is_being_read():
    wiring, al = wired(teams(), "Al")
    al.post(al.writes("type", wiring.game.answer))
    wiring.host_begins()
    assert (al.state["wait"], al.sends("request", "score")) == (None, "counted")


def test_only_the_controls_that_would_work_are_live(home):
    assert wired(lobby(home), "")[1].state["controls"] == ["that was wrong", "undo", "repeat", "pause"]
    _, al = wired(teams(), "Al")
    al.sends("tap", "pause")
    assert al.state["controls"] == ["resume"]


def test_a_withdrawn_letter_never_counts_but_one_that_has_counted_says_so():
    wiring, al = wired(teams(), "Al")
    letter = al.post(al.writes("type", WRONG))
    assert al.delivers(letter | {"do": "withdraw"}) == "withdrawn"
    assert (al.delivers(letter), wiring.game.verdicts) == ("withdrawn", [])
    al.delivers(letter := al.writes("type", WRONG))
    assert al.delivers(letter | {"do": "withdraw"}) == "counted"


def test_a_guess_is_kept_while_a_restarted_host_offers_to_resume_and_then_counts_once(home):
    game = Evening.opened(home, couples_setup(1, secrecy=Secrecy.PHONE), phones=True)
    game.say("love", "cat")
    guess = wired(game, "Ann")[1].writes("type", "cat")
    wiring, ann = wired(Evening.greeted(home, phones=True), "Ann")
    assert (ann.delivers(guess), ann.sends("tap", "yes")) == (None, "counted")
    assert (ann.delivers(guess), ann.delivers(guess)) == ("counted", "counted")
    assert wiring.game.verdicts == [("Ann", "right")]


def test_a_restarted_host_knows_which_letters_had_counted(home, tmp_path):
    setup = replace(trivia_setup(1), decks=(str(write_deck(tmp_path / "deck.csv")),))
    wiring, cy, di = wired(Evening.opened(home, setup, phones=True), "Cy", "Di")
    answer, unsent = cy.writes("type", wiring.game.answer), di.writes("type", WRONG)
    cy.delivers(answer)
    cy.delivers(request := cy.writes("request", "faster"))
    wiring, cy, di = wired(Evening.opened(home, phones=True), "Cy", "Di")
    assert (cy.delivers(answer), cy.delivers(request), di.delivers(unsent)) == ("counted", "counted", "late")
    assert [event for event in wiring.game.events if event["event"] == "heard"] == []


def test_a_letter_for_a_game_that_is_not_resumed_is_let_go_with_no_claim_about_it(home):
    letter = wired(Evening.opened(home, couples_setup(1), phones=True), "Ann")[1].writes("tap", "love")
    _, ann = wired(Evening.greeted(home, phones=True), "Ann")
    ann.sends("tap", "no")
    assert ann.delivers(letter) == "unknown"


@pytest.mark.parametrize("name", ["quiz", "he and she", "his and hers"])
def test_names_sent_together_all_count_and_each_phone_becomes_its_player(name, home):
    game = lobby(home)
    game.say(name)
    wiring, *phones = wired(game, "", "", "")
    table = wiring.page(table=True)
    for page, player in zip((*phones, table), ("Ann", "Bob the Builder", "Dave 2", "Kim"), strict=True):
        page.post(page.writes("type", player))
    wiring.host_catches_up()
    assert game.host.evening.players == ("Ann", "Bob the Builder", "Dave 2", "Kim")
    game.say("change Ann to Anna")
    assert [page.state["you"] for page in (*phones, table)] == ["Anna", "Bob the Builder", "Dave 2", None]


def test_a_phone_that_adds_other_people_stays_who_it_is(home):
    game = lobby(home)
    game.say("quiz")
    _, phone, other = wired(game, "", "")
    for page, names in ((phone, "Ann"), (phone, "Bob"), (other, "Kim and Lee"), (other, "Ann")):
        page.sends("type", names)
    assert (phone.state["you"], other.state["you"]) == ("Ann", None)


def test_a_name_or_a_second_done_for_the_first_team_does_not_go_to_the_second(home):
    game = lobby(home)
    game.say("his and hers", "Al and Bo")
    _, phone = wired(game, "")
    letters = phone.writes("type", "Ed"), phone.writes("tap", "done")
    game.say("done")
    assert [phone.delivers(letter) for letter in letters] == ["late", "late"]


def test_an_absent_players_name_is_offered_only_to_their_own_side():
    _, al, bo, cy = wired(teams(), "Al", "Bo", "Cy")
    al.goes_offline()
    assert (bo.state["switches"], cy.state["switches"]) == ([], [])
    _, ann, bob, kim = wired(partners(), "Ann", "Bob", "Kim")
    bob.goes_offline()
    assert (ann.state["switches"], kim.state["switches"]) == (["Bob"], [])


def test_a_side_that_has_no_phone_may_borrow_one_and_give_it_back():
    wiring, cy, _ = wired(teams(), "Cy", "Di")
    assert cy.state["switches"] == ["Al", "Bo"]
    cy.post({"do": "claim", "player": "Al"})
    wiring.game.say("pass")
    assert cy.state["switches"] == ["Cy"]
