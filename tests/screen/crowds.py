"""The fullest states that the pages can be in."""

from functools import partial

from tests.screen.games import PICTURE, cards_with, contestants, lobby, partners, teams
from tests.table import Evening, couples_cards, trivia_setup
from voicehost.core.commands import Command, Listing
from voicehost.core.setup import Length, Pace, Secrecy, Setup, Side
from voicehost.dialogue.prompt import Offer, Prompt

NAMES = (
    *("Wilhelmina", "Christopher James", "Margaret", "Matthew", "Bartholomew", "Mary Elizabeth"),
    *("Konstantin", "Anastasia", "Maximilian", "Marguerite", "Oluwaseun", "Jean Baptiste"),
)
LONG = "Which Scottish engineer gave the first public demonstration of a working television, in London in January 1926?"
INVENTORS = ("Alexander Graham Bell", "Guglielmo Marconi", "Philo Farnsworth")
COUPLES = tuple(Side.of(NAMES[at : at + 2]) for at in range(0, 8, 2))


def choosing(home):
    return lobby(home)


def options(home):
    game = lobby(home)
    game.say("quiz", ", ".join(NAMES), "done")
    return game


def disputed_picture(home):
    sides = (Side("The Quizzards of Oz", NAMES[:5]), Side("Agatha Quiztie", NAMES[5:10]))
    card = {"text": LONG, "answer": "John Logie Baird", "picture": str(PICTURE), "description": "A round board."}
    game = teams({"sides": sides, "length": Length.LONG}, vague=("John",), theme="famous inventors", **card)
    game.say("John", "John", "Alexander Graham Bell")
    assert game.asking[0] == "ruling"
    return game


def four_couples(home):
    game = Evening.playing(
        Setup("he-and-she", COUPLES, length=Length.LONG, secrecy=Secrecy.PHONE),
        couples_cards(text=LONG + " {}"),
        phones=True,
    )
    game.say("row 1", "a fortnight in the Scottish Highlands", "a fortnight in the Scottish Highlands")
    assert game.asking[0] == "square"
    return game


def shared_win(home):
    game = partners(4, {"seed": 1})
    for old, new in zip(game.host.evening.players, NAMES, strict=False):
        game.say(f"change {old} to {new}")
    while not game.match.is_over:
        plain = [reply["text"] for reply in game.wait["replies"] if "Joker" not in reply["label"]]
        game.say(plain[0] if game.asking[0] == "square" else "cat")
    assert len(game.wait["winners"]) == 8
    return game


def twelve_players(home):
    game = contestants({"sides": tuple(Side.of([name]) for name in NAMES), "timer": 600}, text=LONG, choices=INVENTORS)
    game.right(2)
    return game


def paused(home):
    game = teams()
    game.say("pause")
    return game


def naming(home):
    """With the captions of twelve names, given one at a time."""
    game = lobby(home)
    game.say("quiz", *NAMES)
    return game


def after_a_win(home):
    game = Evening.opened(home, trivia_setup(), phones=True)
    while not game.match.is_over:
        game.right()
    game.say("new game")
    return game


def nominating(home, size=5):
    """At a picture, with the other team's every player to choose from."""
    others = (*NAMES[5:], *(f"Player {number}" for number in range(50)))[:size]
    sides = (Side("The Quizzards of Oz", NAMES[:5]), Side("Agatha Quiztie", others))
    game = teams({"sides": sides, "timer": 600}, text=LONG, picture=str(PICTURE), description="A round board.")
    while not game.wait["nominees"] or game.wait["who"] != sides[0].name:
        game.right()
    return game


def fifty_nominees(home):
    return nominating(home, 50)


def hinted_picture(home):
    card = {"text": LONG, "picture": str(PICTURE), "description": "A round board.", "theme": "famous inventors"}
    game = contestants(wrong=INVENTORS, **card)
    game.say("pass", "hint")
    return game


def couples_choices(home):
    cards = couples_cards(text=LONG + " {}")
    setup = Setup("he-and-she", COUPLES, length=Length.LONG, pace=Pace.BRISK, timer=600)
    return Evening.playing(setup, cards_with(cards, choices=(*INVENTORS, "Somebody else")), phones=True)


def one_couple(home):
    game = partners(1)
    game.say("cat", "cat")
    return game


def in_the_zone(home):
    game = teams({"length": Length.NORMAL})
    while max(game.place.values()) <= 40:
        game.right()
    return game


def many_offers(home):
    """A prompt that no game has, whose offers reach the pages as any would."""
    game = contestants()
    listing = Listing(words=("OLD questions",), heading="Many")
    topics = Command("topic", listing.words, listing=listing).naming(
        f"{name}'s subject {n}" for n in "AB" for name in NAMES
    )
    offers = tuple(Offer(topic, partial(game.match.script.speak, topic.value), topic.value) for topic in topics)
    game.match.script.put(Prompt("confirm", None, "Which topic?", "Name one.", offers))
    game.say("repeat")
    return game
