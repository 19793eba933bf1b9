"""The standings and the result of the quiz."""

from dataclasses import replace

from voicehost.dialogue.script import Script
from voicehost.english.wording import counted, listed
from voicehost.games.quiz.rules import POINTS, Quiz

ROUNDS_BETWEEN_LONE_SCORES = 5


def lead(script: Script, state: Quiz) -> None:
    (best, *rest), leaders = sorted(state.points.values(), reverse=True), state.leaders
    if not rest:
        script.say("lone score", points=counted(best, "point"))
    elif len(leaders) == len(state.points):
        script.say("all square", points=counted(best, "point"))
    elif len(leaders) > 1:
        script.say("joint lead", names=listed(leaders), points=best)
    else:
        script.say("sole lead", name=leaders[0], gap=best - rest[0])


def new_round(script: Script, state: Quiz, *, numbered: bool) -> None:
    """A quiz with rounds of its own has only those."""
    is_due = len(state.points) > 1 or (state.round - 1) % ROUNDS_BETWEEN_LONE_SCORES == 0
    if state.round > 1 and is_due:
        lead(script, state)
    if state.round == state.rounds > 1:
        script.say("last question" if len(state.points) == 1 else "last round" if numbered else "last each")
    elif state.round > 1 and len(state.points) > 1 and numbered:
        script.say("round", number=state.round)


def standings(script: Script, state: Quiz, phrase: str = "standings") -> None:
    ranked = sorted(state.points.items(), key=lambda pair: -pair[1])
    script.say(phrase, counts=listed(f"{name} {points or 'none'}" for name, points in ranked))


def result(script: Script, state: Quiz) -> None:
    leaders = state.leaders
    points = counted(state.points[leaders[0]], "point")
    script.say("sole win" if len(leaders) == 1 else "shared win", names=listed(leaders), points=points)
    if rest := {name: points for name, points in state.points.items() if name not in leaders}:
        standings(script, replace(state, points=rest), "the others got")


def lone_result(script: Script, state: Quiz, earlier: int | None) -> None:
    """`earlier` is the best from before this game, in as many rounds."""
    (points,) = state.points.values()
    script.say("lone result", points=points, most=POINTS * state.rounds)
    if not (points or earlier):
        script.say("no best")
    elif earlier is None:
        script.say("first best")
    else:
        script.say("new best" if points > earlier else "same best" if points == earlier else "old best", best=earlier)
