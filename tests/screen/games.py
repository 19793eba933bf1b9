"""Real games with a screen, in this process, for putting the pages in any state."""

from dataclasses import replace
from pathlib import Path

from tests.table import Evening, couples, couples_cards, quiz, trivia, trivia_cards
from voicehost.core.setup import Secrecy
from voicehost.screen.scene import Scene

PICTURE = Path(__file__).parents[2] / "decks/pictures/blue-004.svg"


def cards_with(cards, **changes):
    return tuple(replace(card, questions=tuple(replace(q, **changes) for q in card.questions)) for card in cards)


def teams(setup=None, **every_question):
    return trivia(cards_with(trivia_cards(), **every_question), phones=True, **(setup or {}))


def partners(count=2, setup=None, **every_question):
    """At Bob's first secret, which is to be typed."""
    cards = cards_with(couples_cards(), **every_question)
    game = couples(count, cards, phones=True, **{"secrecy": Secrecy.PHONE, **(setup or {})})
    game.say(game.wait["replies"][0]["text"])
    return game


def contestants(setup=None, **every_question):
    return quiz(cards=cards_with(trivia_cards(), **every_question), phones=True, **(setup or {}))


def lobby(home):
    return Evening.greeted(home, phones=True)


def scene_of(game):
    scene = Scene()
    game.shown_on(scene.take)
    return scene
