"""The table has the last word: overruling and undoing."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from voicehost.core.commands import Cost
from voicehost.core.setup import Side, everyone
from voicehost.dialogue.asides import ask_which
from voicehost.dialogue.commands import COMMANDS
from voicehost.dialogue.effects import Say
from voicehost.dialogue.match import Match
from voicehost.dialogue.prompt import Offer
from voicehost.dialogue.sitting import S
from voicehost.engine.happenings import Judged
from voicehost.engine.history import Overrule, Undo
from voicehost.engine.needs import Over
from voicehost.english.wording import listed

_PROTESTS = {
    "that was right": (True, 0),
    "that was wrong": (False, 0),
    "the one before was right": (True, 1),
    "the one before was wrong": (False, 1),
}
_BY_ORDER = ("first", "second steal stole stolen nick nicked pinch pinched")  # of an answer and its steal


def offers(match: Match[S]) -> Iterator[Offer]:
    for name, (right, back) in _PROTESTS.items():
        is_open = not back and match.awaited_verdict() is not None
        makes_sense = is_open or any(each.right is not right for each in _verdicts(match, back))
        yield Offer(COMMANDS[name], partial(_overrule, match, right, back), makes_sense=makes_sense)
    for name, answers_only in (("undo", False), ("not my answer", True)):
        yield Offer(
            COMMANDS[name],
            partial(_undo, match, answers_only=answers_only),
            makes_sense=bool(match.history.happenings) or match.has_verdict_to_come,
        )


def _verdicts(match: Match[S], questions_back: int) -> list[Judged]:
    """Where the answer in the air has no verdict yet, "the one before" is the latest that has."""
    return match.history.verdicts(max(questions_back - match.has_verdict_to_come, 0))


def _overrule(match: Match[S], right: bool, questions_back: int) -> None:
    if not questions_back and match.settle_open_verdict(right):
        return
    verdicts = _verdicts(match, questions_back)
    changeable = [verdict for verdict in verdicts if verdict.right is not right]
    if not verdicts:
        match.script.say("nothing to overrule")
    elif not changeable:
        match.script.say("already right" if right else "already wrong")
    elif len(changeable) == 1:
        _change(match, changeable[0], right)
    else:
        _ask_whose(match, changeable, right)


def _undo(match: Match[S], *, answers_only: bool = False) -> None:
    number = match.history.latest_undoable(answers_only=answers_only)
    if number is None:
        match.script.say("nothing to undo")
        return
    before = match.state
    match.record(Undo(number))
    match.shows.redraw()
    if back := [name for name in everyone(match.state.sides) if name not in everyone(before.sides)]:
        match.shows.sides()
        match.script.say("back in", names=listed(back))
    else:
        match.script.say("overruling undone" if isinstance(match.history.entries[number], Overrule) else "undone")
    _go_on(match, before, after_undo=True)


def _ask_whose(match: Match[S], verdicts: list[Judged], right: bool) -> None:
    """A team may be known by its players, by what it said, or by when."""
    by_team = {verdict.by: verdict for verdict in verdicts}
    players = {side.name: side.players for side in match.state.sides}
    clues = zip(by_team.items(), _BY_ORDER, strict=True)
    sides = [Side(team, (*players.get(team, ()), verdict.heard, order)) for (team, verdict), order in clues]
    ask_which(match.script, "whose", sides, lambda team: _change(match, by_team[team], right), cost=Cost.A_TURN)


def _change(match: Match[S], verdict: Judged, right: bool) -> None:
    before = match.state
    match.record(Overrule(verdict.ref, verdict.by, right))
    match.shows.verdict(replace(verdict, right=right), overruled=True)
    match.script.say("overruled right" if right else "overruled wrong", who=verdict.who)
    _go_on(match, before)


def _go_on(match: Match[S], before: S, *, after_undo: bool = False) -> None:
    """Moves that need no player may end the game again, so only then is it known whether a win was taken back."""
    script = match.script
    match.announce_changes(before)
    at = len(script.effects)
    match.advance(after_undo=after_undo)
    if isinstance(before.need, Over) and not match.is_over:
        script.effects.insert(at, Say(script.line("win taken back")))
