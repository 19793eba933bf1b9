"""His and Hers, as the rest of the program sees it."""

from voicehost.cards.formats import trivia_format
from voicehost.cards.library import GROWN_UP
from voicehost.core.cards import Level
from voicehost.dialogue.game import Game
from voicehost.dialogue.prompt import Offer
from voicehost.dialogue.script import Script
from voicehost.dialogue.table import Table
from voicehost.engine.record import GameRecord
from voicehost.engine.rules import Rules
from voicehost.games.his_and_hers.board import Track, lay_track
from voicehost.games.his_and_hers.board_art import draw_tracks
from voicehost.games.his_and_hers.commands import OWN
from voicehost.games.his_and_hers.demo import DemoTeams
from voicehost.games.his_and_hers.hosting import TriviaMatch
from voicehost.games.his_and_hers.lineup import Teams
from voicehost.games.his_and_hers.moves import Nominate, NoSteal
from voicehost.games.his_and_hers.phrases import PHRASES
from voicehost.games.his_and_hers.rules import HisAndHers
from voicehost.games.his_and_hers.terms import NAME, TITLE
from voicehost.judge.judge import Judge


def _host(record: GameRecord, table: Table, script: Script, after: tuple[Offer, ...]) -> TriviaMatch:
    return TriviaMatch(record, HisAndHers.opening(record.setup, record.board), table, script, after)


GAME = Game(
    name=NAME,
    title=TITLE,
    commands=OWN,
    rules=Rules(Track, lay_track, (Nominate, NoSteal)),
    deck=trivia_format(NAME, TITLE, (f"{NAME}-*.csv", "children.csv")),
    lineup=Teams(),
    phrases=PHRASES,
    host=_host,
    tutorial=lambda setup: "rules his-and-hers",
    board_art=draw_tracks,
    demo=DemoTeams,
    warm_up=Judge.warm_up,
    levels=lambda setup: (Level.CHILD,) if setup.level is Level.CHILD else GROWN_UP,
)
