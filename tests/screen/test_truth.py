"""What a page shows is the game as it stands, whatever has been undone, overruled or resumed."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from tests.program import write_deck
from tests.screen.games import contestants, lobby, partners, scene_of, teams
from tests.table import WRONG, Evening, couples, couples_setup, quiz, quiz_setup, trivia_cards, trivia_setup
from voicehost.core.events import Redrawn
from voicehost.core.inputs import Tapped, Typed
from voicehost.core.setup import Pace, Secrecy
from voicehost.running import countdown
from voicehost.screen import scene as scene_module

SETUPS = [
    *(trivia_setup(seed) for seed in range(3)),
    *(couples_setup(count, count, secrecy=Secrecy.PHONE) for count in (1, 2, 3)),
    couples_setup(2, 4),
    couples_setup(2, 5, pace=Pace.BRISK),
    *(quiz_setup(players, players) for players in (1, 3)),
]
UPSETS = ["undo", "undo", "the one before was right", "the one before was wrong", "skip", "not my answer", "repeat"]


def overrule_and_check(game, scene, call):
    shown = [each for each in scene.as_json()["latest"] if each["verdict"] != call]
    game.take(Tapped(f"that was {call}"))
    if len(shown) > 1:
        assert game.asking[0] == "confirm"
        game.say(game.wait["replies"][0]["text"])
    given = [(event["who"], event["heard"], event["verdict"]) for event in game.news if event["event"] == "verdict"]
    assert given[:1] == [(each["who"], each["heard"], call) for each in shown[:1]]


def assert_true_to(game, shown):
    wait, history = game.wait, game.match.history
    assert (shown["place"], shown["roses"]) == (wait["place"], wait.get("roses", {}))
    assert bool(shown["winners"]) == game.match.is_over
    for name in {"question", "colour", "deck", "category", "round"} & set(wait):
        assert shown["question"][name] == wait[name]
    if wait.get("for") == "ruling":
        assert shown["question"]["question"] == history.state.need.asked.question.text
    if wait.get("for") in ("answer", "secret", "guess", "reveal"):
        assert not shown["answer"]
    if wait.get("for") not in ("ruling", "reveal"):
        settled = [(each["who"], each["verdict"] == "right") for each in shown["latest"] if each["verdict"] != "open"]
        assert settled == [(each.who, each.right) for each in history.verdicts() if each.right is not None]


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: f"{setup.game}-{setup.seed}")
def test_a_page_shows_the_games_own_question_verdict_and_standings(setup, home, tmp_path):
    chance, deck = Random(setup.seed), write_deck(tmp_path / "deck.csv", 400)
    game = Evening.opened(home, replace(setup, decks=(str(deck),)), phones=True)
    scene = scene_of(game)
    for _ in range(90):
        luck = chance.random()
        if luck < 0.04 and not game.match.is_over:
            game = Evening.opened(home, phones=True)
            scene = scene_of(game)
        elif luck < 0.2:
            overrule_and_check(game, scene, chance.choice(["right", "wrong"]))
        elif luck < 0.35 or game.match.is_over:
            game.say(chance.choice(UPSETS))
        elif luck < 0.42 and game.asking[0] == "answer":
            game.take(Typed(f"{game.answer} crate", is_answer=True))  # which is put to the referee
        else:
            game.say(game.any_line(chance))
        assert_true_to(game, scene.as_json())


def test_a_verdict_is_shown_on_its_own_question_and_goes_as_soon_as_it_is_undone():
    game = teams()
    first = game.wait["question"]
    for line, question, latest in ((game.answer, first, 1), ("undo", first, 0)):
        game.say(line)
        view = next(effect.view for effect in game.effects if isinstance(effect, Redrawn))
        assert (view.question["question"], len(view.latest)) == (question, latest)


def test_the_card_says_what_is_asked_and_what_is_disputed():
    game = contestants(answer="polar bear", vague=("bear",))
    scene = scene_of(game)
    request = game.say("bear")
    assert scene.as_json()["wait"]["words"] == request
    game.say("bear")
    assert [(each["heard"], each["verdict"]) for each in scene.as_json()["verdicts"]] == [("bear", "open")]


def test_captions_show_a_question_as_it_is_written():
    game = teams(text="Where is the Vltava?", say="Where is the Vul-tava?")
    assert "Vul-tava" in game.said
    assert scene_of(game).as_json()["captions"][-1]["text"] == "Where is the Vltava?"


def test_the_piece_in_play_is_marked_when_its_partner_is_home():
    game = partners()
    scene = scene_of(game)
    while not (game.asking == ("guess", "Ann") and list(game.place["Ann"]) == [4, 0]):
        wait = game.wait
        line = {"secret": "cat", "guess": "cat" if wait["who"] == "Ann" else "pass"}.get(wait["for"])
        game.say(line or wait["replies"][0]["text"])
    assert scene.view.piece == "Bob"


def test_the_board_is_put_away_when_another_game_is_being_set_up():
    game = teams()
    game.say(WRONG, "new game", "no")
    assert game.asking == ("answer", "Girls")
    game.say("new game", "yes")
    view = scene_of(game).view
    assert (view.start, view.latest, list(view.draft.choices)) == (None, (), ["his-and-hers", "he-and-she", "quiz"])


def at_the_start(home, *lines):
    game = lobby(home)
    game.say(*lines)
    assert "Shall we start" in game.said
    return game


@pytest.mark.parametrize(
    "opening",
    [
        lambda home: teams(),
        lambda home: partners(),
        lambda home: contestants(),
        lambda home: at_the_start(home, "his and hers", "Al and Bo", "done", "Cy and Di", "done"),
        lambda home: at_the_start(home, "he and she", "Al and Bo", "done"),
        lambda home: at_the_start(home, "quiz", "Al and Bo", "done"),
    ],
)
def test_everything_on_the_menu_is_heeded(opening, home):
    offers = scene_of(opening(home)).as_json()["offers"]
    assert len(offers) > 15
    for offer in offers:
        game = opening(home)
        words = offer["wording"].replace("OLD", offer["names"][0] if offer["names"] else "").replace("NAME", "Zoe")
        game.take(Typed(words, player=game.wait.get("who"), is_request=True))
        assert "command" in game.news[0], words


def test_the_answer_to_a_missed_question_stays_until_the_next_verdict():
    game = contestants()
    scene, answer = scene_of(game), game.answer
    game.say(WRONG, "score", "hint")
    assert scene.as_json()["latest_answer"] == answer
    game.right()
    assert scene.as_json()["latest_answer"] == ""


def test_no_answer_is_shown_while_it_could_be_stolen():
    game = teams()
    game.say(WRONG)
    assert (scene_of(game).view.latest_answer, scene_of(game).view.answer) == ("", "")


def test_a_question_that_must_be_asked_again_is_not_shown_with_its_answer():
    game = quiz(1, trivia_cards(1), phones=True)
    assert "here it is again" in game.say(WRONG, "undo")
    assert (scene_of(game).view.latest_answer, scene_of(game).view.answer) == ("", "")


def test_a_game_that_an_overruling_leaves_finished_is_not_said_to_go_on():
    game = couples(2, pace=Pace.BRISK, phones=True)
    while not game.match.is_over:
        is_last = bool(game.match.state.couples_home)
        game.say("cat", "we match" if is_last or game.wait["who"] in ("Ann", "Bob") else "that was wrong")
    said = game.take(Tapped("that was wrong"))
    assert ("goes on" in said, game.verdicts[-1][1], game.wait["winners"]) == (False, "wrong", ["Ann", "Bob"])


@pytest.mark.parametrize(
    ("name", "asked", "ticked"),
    [("quiz", [], "quick"), ("quiz", ["marked answers"], "marked"), ("his and hers", [], "marked")],
)
def test_the_menu_ticks_the_way_of_answering_that_the_game_will_use(name, asked, ticked, home):
    game = lobby(home)
    game.say(name, *asked)
    offers = scene_of(game).as_json()["offers"]
    assert [each["wording"] for each in offers if each["topic"] == "Answers" and each["chosen"]] == [
        f"{ticked} answers"
    ]


@pytest.mark.parametrize(
    ("answer", "others", "verdict"), [("Paris", ("Lyon", "Nice"), "right"), ("Seven", ("Eight", "Nine"), "wrong")]
)
def test_a_choice_may_be_typed_by_its_number_unless_the_choices_are_numbers(answer, others, verdict):
    game = contestants(answer=answer, wrong=others)
    game.say("hint")
    game.take(Typed(str(1 + scene_of(game).as_json()["wait"]["choices"].index(answer)), is_answer=True))
    assert game.verdicts == [("Ann", verdict)]


def test_the_timer_runs_on_through_whatever_leaves_its_question_open(monkeypatch):
    clock = SimpleNamespace(now=0)
    for module in (countdown, scene_module):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: clock.now))
    game = contestants({"timer": 30})
    scene, left = scene_of(game), []
    for line in ("score", "repeat", "pause", "resume", "pass", "20 second timer"):
        clock.now += 5
        game.say(line)
        left.append(scene.as_json()["seconds_left"])
    assert left == [25, 20, None, 15, 30, 20]
