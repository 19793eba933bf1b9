"""He & She, as the rest of the program sees it."""

from typing import Any

from voicehost.cards.formats import DeckFormat
from voicehost.dialogue.game import Game
from voicehost.dialogue.match import Match
from voicehost.dialogue.prompt import Offer
from voicehost.dialogue.script import Script
from voicehost.dialogue.table import Table
from voicehost.engine.record import GameRecord
from voicehost.engine.rules import Rules
from voicehost.games.he_and_she.board_art import draw_squares
from voicehost.games.he_and_she.commands import OWN
from voicehost.games.he_and_she.demo import DemoCouples
from voicehost.games.he_and_she.hosting.couples import BoardMatch
from voicehost.games.he_and_she.hosting.one_couple import OneCoupleMatch
from voicehost.games.he_and_she.lineup import Couples, line_up
from voicehost.games.he_and_she.phrases import PHRASES
from voicehost.games.he_and_she.rules.board import Board, lay_squares
from voicehost.games.he_and_she.rules.couples import HeAndShe
from voicehost.games.he_and_she.rules.moves import Guess, KeepTo, Pick, Secret, Square, Switch
from voicehost.games.he_and_she.rules.one_couple import OneCouple
from voicehost.games.he_and_she.terms import NAME, TITLE, Category
from voicehost.judge.judge import Judge


def _host(record: GameRecord, table: Table, script: Script, after: tuple[Offer, ...]) -> Match[Any]:
    setup, board = record.setup, record.board
    if len(setup.sides) == 1:
        return OneCoupleMatch(record, OneCouple.opening(setup, board), table, script, after)
    return BoardMatch(record, HeAndShe.opening(setup, board), table, script, after)


_DECK = DeckFormat(
    game=NAME,
    title=TITLE,
    columns=("category", "question", "choices", "rating", "say"),
    pile_column="category",
    piles={
        Category.LOVE: "romance",
        Category.HOME: "house",
        Category.PAST_AND_FUTURE: "past, future, past future",
        Category.MONEY_AND_WORK: "money, work, money work, work and money",
    },
    card_size=1,
    built_in=(f"{NAME}.csv",),
    template=(
        {"category": "love", "question": "Which of our friends would you trust to plan a date?"},
        {"category": "home", "question": "What do you want for Sunday lunch?", "choices": "a roast|pasta|a picnic"},
        {"category": "past-and-future", "question": "Which trip of ours would you take again?"},
        {"category": "money-and-work", "question": "What was our silliest purchase?"},
    ),
)

GAME = Game(
    name=NAME,
    title=TITLE,
    commands=OWN,
    rules=Rules(Board, lay_squares, (Secret, Guess, Square, Pick, Switch, KeepTo)),
    deck=_DECK,
    lineup=Couples(),
    phrases=PHRASES,
    host=_host,
    tutorial=lambda setup: "rules one couple" if len(setup.sides) == 1 else "rules he-and-she",
    board_art=draw_squares,
    demo=DemoCouples,
    warm_up=Judge.warm_up_for_partners,
    line_up=line_up,
    starting=lambda setup: f"shall we start, {setup.pace}",
    one_length=lambda setup: "one length" if len(setup.sides) == 1 else "",
)
