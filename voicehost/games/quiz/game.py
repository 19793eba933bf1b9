"""The quiz, as the rest of the program sees it."""

from dataclasses import replace

from voicehost.cards.formats import trivia_format
from voicehost.core.cards import Level
from voicehost.dialogue.game import Game
from voicehost.engine.rules import Rules
from voicehost.games.quiz.board_art import draw_standings
from voicehost.games.quiz.commands import OWN
from voicehost.games.quiz.demo import DemoContestants
from voicehost.games.quiz.hosting import QuizMatch
from voicehost.games.quiz.lineup import Contestants, aged, set_up
from voicehost.games.quiz.performances import saved_performances
from voicehost.games.quiz.phrases import PHRASES
from voicehost.games.quiz.practice import PracticeMatch
from voicehost.games.quiz.questions import as_dealt, is_in_order
from voicehost.games.quiz.rules import NAME, TITLE, CutShort, Hint, NoBoard, OneMore, SetLevel
from voicehost.judge.judge import Judge

GAME = Game(
    name=NAME,
    title=TITLE,
    commands=OWN,
    rules=Rules(NoBoard, lambda setup: NoBoard(), (Hint, SetLevel, OneMore, CutShort)),
    deck=trivia_format(NAME, TITLE, ("*-blue.csv", "*-pink.csv", "children.csv", "quiz.csv", "tunes.csv")),
    lineup=Contestants(),
    phrases=PHRASES,
    host=lambda record, *rest: (PracticeMatch if record.setup.practice else QuizMatch)(record, *rest),
    performances=saved_performances,
    tutorial=lambda setup: "rules quiz",
    board_art=draw_standings,
    demo=DemoContestants,
    warm_up=Judge.warm_up,
    for_anybody=True,
    keeps_to_topics=QuizMatch.keeps_to_topics,
    levels=lambda setup: tuple(Level),  # since a player's may be changed in play
    as_dealt=as_dealt,
    is_in_order=is_in_order,
    aged=aged,
    set_up=set_up,
    as_played=lambda setup: replace(setup, quick_answers=setup.quick_answers or not setup.marker_asked),
)
