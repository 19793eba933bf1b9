"""Seeded random games."""

from random import Random
from types import SimpleNamespace

import pytest

from tests.table import WRONG, Evening, couples_setup, quiz_setup, trivia_cards, trivia_setup
from voicehost.core.setup import Pace, Secrecy
from voicehost.dialogue.effects import Save
from voicehost.engine.history import History

SETUPS = [
    *(trivia_setup(seed) for seed in range(6)),
    *(trivia_setup(seed, house_rules=("strict-orange",)) for seed in range(6, 8)),
    *(couples_setup(1 + seed % 4, seed) for seed in range(4)),
    *(couples_setup(1 + seed % 4, seed, secrecy=Secrecy.WHISPER) for seed in range(4, 8)),
    *(couples_setup(1 + seed % 4, seed, pace=Pace.BRISK) for seed in range(8, 12)),
    *(quiz_setup(1 + seed, seed) for seed in range(4)),
]
MEDDLING = (
    *("that was right", "that was wrong", "the one before was right", "the one before was wrong"),
    *("undo", "undo", "skip", "that wasn't my answer", "scratch that", "repeat", "score", "help", "whose turn is it"),
    *("Eve joins the Girls", "Eve is leaving", "Max is leaving", "pause", "", "who can we nominate"),
    *("change Bob to Rob", "change Rob to Bob", "change Di to Flo", "change Guys to Owls", "which ones did we miss"),
    *("brisk", "by the book", "change to home", "love instead", "who got the most right", "hard questions for Ann"),
)
every_setup = pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: f"{setup.game}-{setup.seed}")


def steps(game, chance, meddling=0.0):
    """Play to the end, stopping after each line."""
    for _ in range(1500):
        if game.asking[0] == "end":
            return
        game.say(chance.choice(MEDDLING) if chance.random() < meddling else game.any_line(chance))
        yield
    pytest.fail("the game did not end")


def progress(game):
    return {piece: place if isinstance(place, int) else place[0] for piece, place in game.place.items()}


def visible(game):
    return {key: value for key, value in game.wait.items() if key != "prompt"}


@every_setup
def test_games_end_and_pieces_never_move_back(setup):
    game = Evening.playing(setup)
    before = progress(game)
    for _ in steps(game, Random(setup.seed)):
        now = progress(game)
        assert all(now[piece] >= before[piece] for piece in now)
        before = now
    assert set(game.wait["winners"]) <= set(game.place)


@every_setup
def test_replay_gives_the_same_state_and_one_wait_follows_each_line(setup):
    game = Evening.playing(setup)
    opening, record = game.match.history.opening, list(game.match.history.entries)
    for _ in steps(game, Random(setup.seed), meddling=0.25):
        assert [event["event"] in ("wait", "end") for event in game.news] == [False] * (len(game.news) - 1) + [True]
        record += [entry for effect in game.effects if isinstance(effect, Save) for entry in effect.entries]
        assert History(opening, record).state == game.match.state


@every_setup
def test_the_same_seed_and_inputs_give_the_same_game(setup):
    games = [Evening.playing(setup) for _ in range(2)]
    for game in games:
        list(steps(game, Random(setup.seed), meddling=0.1))
    assert games[0].shown == games[1].shown


@every_setup
def test_nobody_is_asked_a_question_whose_answer_has_been_read_out(setup):
    game, spoiled, current = Evening.playing(setup), set(), None
    for _ in steps(game, Random(setup.seed + 100), meddling=0.3):
        for event in game.news:
            if event["event"] == "answer":
                spoiled.add(current)
            current = event.get("question", current)
        assert game.wait.get("question") not in spoiled - {None}


@every_setup
def test_undo_restores_whatever_an_overruling_changed(setup):
    game, chance = Evening.playing(setup), Random(setup.seed)
    for _ in steps(game, chance):
        if game.asking[0] in ("reveal", "ruling") or chance.random() < 0.5:
            continue
        before, verdicts = visible(game), len(game.verdicts)
        game.say(chance.choice(MEDDLING[:4]))
        if game.asking[0] == "confirm":
            game.say(game.wait["replies"][0]["text"])
        if len(game.verdicts) > verdicts:
            game.say("undo")
        assert visible(game) == before


@pytest.mark.parametrize("seed", range(8))
def test_an_overruled_trivia_game_equals_the_game_that_would_have_been(seed):
    """The same game twice. In one, the host is fed the opposite of each first answer, and is overruled."""
    fair, overruled, chance = Evening.playing(trivia_setup(seed)), Evening.playing(trivia_setup(seed)), Random(seed)
    while fair.asking[0] != "end":
        line, answer, state = fair.any_line(chance), fair.answer, fair.match.state
        can_be_stolen = not (state.hand.attempts or state.hand.nominee or state.hand.handed)
        fair.say(line)
        if line == answer:
            who = overruled.wait["who"]
            overruled.say(WRONG, *[chance.choice([answer, WRONG])] * (can_be_stolen and chance.random() < 0.6))
            overruled.say("that was right")
            if overruled.asking[0] == "confirm":
                overruled.say(who)
        elif line == WRONG:
            overruled.say(answer, "that was wrong")
        else:
            overruled.say(line)
        assert visible(overruled) == visible(fair)


@pytest.mark.parametrize("seed", range(8))
def test_an_overruled_couples_game_equals_the_game_that_would_have_been(seed):
    setup, chance = couples_setup(1 + seed % 4, seed, secrecy=Secrecy.WHISPER), Random(seed)
    fair, overruled = Evening.playing(setup), Evening.playing(setup)
    while fair.asking[0] != "end":
        line, guessing = fair.any_line(chance), fair.asking[0] == "guess"
        fair.say(line)
        if guessing:
            overruled.say("94" if line == "17" else "17")
            if overruled.asking == ("square", overruled.verdicts[-1][0]) and chance.random() < 0.5:
                overruled.say(overruled.any_line(chance))
            overruled.say("that was right" if line == "17" else "that was wrong")
        else:
            overruled.say(line)
        assert visible(overruled) == visible(fair)


ASIDES = (
    "repeat",
    "help",
    "score",
    "what did you hear",
    "spell that",
    "describe the picture",
    "rules",
    "pause",
    "resume",
)


@pytest.fixture
def one_run(monkeypatch):
    """Each run of the host has a random name, which pages are shown."""
    monkeypatch.setattr("voicehost.dialogue.askings.secrets", SimpleNamespace(token_hex=lambda _: "run"))


@pytest.mark.usefixtures("one_run")
@pytest.mark.parametrize("seed", range(4))
def test_swapping_a_hidden_answer_changes_no_output_before_it_is_read_out(seed):
    chance = Random(seed)
    games = [
        Evening.playing(trivia_setup(seed), trivia_cards(first_answer=n), spoken=True, phones=True)
        for n in (5000, 8000)
    ]
    lines = [*chance.sample(ASIDES[:-2], 4), "skip", WRONG, *chance.sample(ASIDES[:-2], 4), "undo", "pass", *ASIDES]
    for game in games:
        game.say(*lines)
        game.speak("maybe a giraffe")
        game.keep_quiet()
    assert games[0].shown == games[1].shown


@pytest.mark.usefixtures("one_run")
@pytest.mark.parametrize("secrecy", Secrecy)
def test_swapping_a_secret_changes_no_output_before_the_guess(secrecy):
    games = [Evening.playing(couples_setup(secrecy=secrecy), phones=True) for _ in range(2)]
    for game, secret in zip(games, ("marmalade", "an old trombone"), strict=True):
        game.say("row 1", secret, *ASIDES, "scratch that", secret, *ASIDES)
    assert games[0].shown == games[1].shown
