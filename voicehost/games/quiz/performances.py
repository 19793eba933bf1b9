"""What a quiz adds to its players' records."""

from collections import defaultdict
from dataclasses import replace

from voicehost.cards.dealer import fingerprint
from voicehost.cards.topics import topics_of
from voicehost.core.cards import Question
from voicehost.core.setup import Setup
from voicehost.dialogue.records import Performance, Performances, Score, Tally
from voicehost.engine.history import History
from voicehost.engine.needs import Over
from voicehost.engine.record import GameRecord
from voicehost.games.quiz.questions import opening_of
from voicehost.games.quiz.rules import POINTS, Quiz


def performances_in(setup: Setup, history: History[Quiz]) -> Performances:
    """Practice only clears misses: it is no game, and says nothing new about a topic."""
    state, answers = history.state, defaultdict[str, list[tuple[Question, bool]]](list)
    for verdict in history.settled_verdicts():
        if (asked := history.asked(verdict.ref)) and verdict.slot[0] < state.rounds * len(state.seats):
            question = replace(asked.question, own_answer_of=asked.question.own_answer_of or setup.about)
            answers[verdict.by].append((question, bool(verdict.right)))
    counts = isinstance(state.need, Over) and not setup.practice
    return Performances(
        tuple(
            Performance(
                player,
                tuple(fingerprint(question) for question, right in own if right),
                tuple(question for question, right in own if not right),
                () if setup.practice else _by_topic(own),
                Score(state.points[player], POINTS * state.rounds) if counts and player in state.points else None,
            )
            for player, own in answers.items()
        )
    )


def saved_performances(record: GameRecord) -> Performances:
    return performances_in(record.setup, History(opening_of(record), record.entries))


def _by_topic(answers: list[tuple[Question, bool]]) -> tuple[tuple[str, Tally], ...]:
    tallies: defaultdict[str, Tally] = defaultdict(Tally)
    for question, right in answers:
        for topic in topics_of(question):
            tallies[topic] += Tally(int(right), 1)
    return tuple(tallies.items())
