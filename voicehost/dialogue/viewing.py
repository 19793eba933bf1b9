"""A game as the screen shows it, from nothing but its history."""

from copy import copy
from dataclasses import replace
from typing import Any

from voicehost.core.view import ShownVerdict, View
from voicehost.dialogue.sitting import Sitting
from voicehost.engine.happenings import Judged
from voicehost.engine.history import History
from voicehost.engine.moves import Ref
from voicehost.engine.needs import NeedReply, Over
from voicehost.engine.renaming import Rename

_CALLS = {True: "right", False: "wrong", None: "open"}


def view_of(match: Sitting[Any], ref: Ref | None = None) -> View:
    """With the latest question on the card, unless the host is speaking of another."""
    history, state, setup = match.history, match.state, match.setup
    awaited, latest = match.awaited_verdict(), history.verdicts()
    view = View(
        start={"game": setup.game, "board": match.board(), "secret": setup.secrecy.value},
        sides=state.sides,
        position=match.position(),
        latest=(awaited,) if awaited else tuple(_shown(history, verdict) for verdict in latest),
        latest_answer="" if awaited or not latest else _answer_given(match, latest[0].ref),
        renames=tuple((entry.old, entry.new) for entry in history.entries if isinstance(entry, Rename)),
    )
    if isinstance(state.need, Over):
        view = replace(view, winners=None if ref else state.need.winners)
    else:
        view = replace(view, turn=state.playing.name, piece=match.piece_in_play)
    if not (found := history.when_asking(ref) or history.when_asking(None)):
        return view
    then = copy(match)
    then.history, asked = found
    judged = {each.by: each for each in history.happenings if isinstance(each, Judged) and each.ref == asked.ref}
    verdicts = tuple(_shown(history, verdict) for verdict in judged.values() if verdict.right is not None)
    return replace(
        view,
        question={"question": asked.question.text, **then.card_details(asked)},
        picture=asked.question.picture,
        verdicts=(*verdicts, awaited) if awaited and then.state is state else verdicts,
        answer=_answer_given(match, asked.ref),
    )


def _answer_given(match: Sitting[Any], ref: Ref) -> str:
    """Once it has been read out, unless its question is being asked again."""
    need, asked = match.state.need, match.history.asked(ref)
    is_open = isinstance(need, NeedReply) and need.asked.ref == ref
    return match.answer_to(asked) if asked and match.history.is_read_out(ref) and not is_open else ""


def _shown(history: History[Any], verdict: Judged) -> ShownVerdict:
    return ShownVerdict(verdict.who, verdict.heard, _CALLS[verdict.right], history.is_overruled(verdict))
