"""His and Hers, as the rest of the program sees it."""

from voicehost.cards.formats import DeckFormat
from voicehost.dialogue.game import Game, Option
from voicehost.dialogue.prompt import Action
from voicehost.dialogue.script import Script
from voicehost.dialogue.table import Table
from voicehost.engine.record import GameRecord
from voicehost.engine.rules import Rules
from voicehost.games.his_and_hers.board import Track, lay_track
from voicehost.games.his_and_hers.board_art import draw_tracks
from voicehost.games.his_and_hers.commands import WHO_TO_NOMINATE
from voicehost.games.his_and_hers.demo import DemoTeams
from voicehost.games.his_and_hers.hosting import TriviaMatch
from voicehost.games.his_and_hers.lineup import Teams
from voicehost.games.his_and_hers.moves import Nominate, NoSteal
from voicehost.games.his_and_hers.phrases import PHRASES
from voicehost.games.his_and_hers.rules import HisAndHers
from voicehost.games.his_and_hers.terms import NAME, STRICT_ORANGE, TITLE, Colour, Deck
from voicehost.judge.judge import Judge


def _host(record: GameRecord, table: Table, script: Script, rematch: Action) -> TriviaMatch:
    return TriviaMatch(record, HisAndHers.opening(record.setup, record.board), table, script, rematch)


_DECK = DeckFormat(
    game=NAME,
    title=TITLE,
    columns=(
        *("deck", "card", "theme", "picture", "description", "question", "answer"),
        *("also", "vague", "not", "say", "sounds_like", "rating"),
    ),
    pile_column="deck",
    piles={Deck.BLUE: "his, guys, boys, men", Deck.PINK: "hers, girls, women"},
    card_size=len(Colour),
    template=(
        {"question": "A baby kangaroo is known by what name?", "answer": "Joey"},
        {"question": "The Grand Canyon is in which country?", "answer": "United States", "also": "USA|America"},
        {"question": "Which novelist wrote Jane Eyre?", "answer": "Charlotte Bronte", "vague": "Bronte"},
        {"question": "Vienna is the capital of which country?", "answer": "Austria", "not": "Australia"},
    ),
)

GAME = Game(
    name=NAME,
    title=TITLE,
    wordings="his and hers|teams|team quiz|the team quiz|the quiz|quiz|trivia",
    rules=Rules(Track, lay_track, (Nominate, NoSteal)),
    deck=_DECK,
    lineup=Teams(),
    phrases=PHRASES,
    host=_host,
    tutorial=lambda setup: "rules his-and-hers",
    options=(
        Option("quick answers|quick|quick answers on", "quick on", {"quick_answers": True}),
        Option("marked answers|final answers|quick answers off", "quick off", {"quick_answers": False}),
        Option("strict orange|strict orange on", "strict on", {"house_rules": (STRICT_ORANGE,)}),
        Option("usual rules|strict orange off", "strict off", {"house_rules": ()}),
    ),
    board_art=draw_tracks,
    demo=DemoTeams,
    warm_up=Judge.warm_up,
    house_rules=(STRICT_ORANGE,),
    commands=(WHO_TO_NOMINATE,),
)
