"""The evening as it stands, worked out afresh for the screen. None of it is public, and none of it is a spoiler."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from voicehost.core.setup import Side


@dataclass(frozen=True)
class ShownVerdict:
    who: str
    heard: str
    verdict: str  # right, wrong or open
    overruled: bool = False


@dataclass(frozen=True)
class SetUpSoFar:
    game: str = ""  # once it is chosen
    sides: tuple[Side, ...] = ()
    choices: Mapping[str, str] = field(default_factory=dict)  # while the host asks which: each game's command


@dataclass(frozen=True)
class View:
    start: Mapping[str, Any] | None = None  # `game`, `board` and `secret`, while one is in play
    sides: tuple[Side, ...] = ()
    position: Mapping[str, Any] = field(default_factory=dict)
    turn: str = ""  # a side
    piece: str = ""  # that this turn can move
    question: Mapping[str, Any] | None = None
    picture: str = ""  # a file, whose name could be a spoiler
    verdicts: tuple[ShownVerdict, ...] = ()  # on that question
    answer: str = ""  # once it has been read out
    latest: tuple[ShownVerdict, ...] = ()  # that "that was right" and "that was wrong" would change
    latest_answer: str = ""  # to the question of those verdicts, once it has been read out
    winners: tuple[str, ...] | None = None
    renames: tuple[tuple[str, str], ...] = ()
    draft: SetUpSoFar = field(default_factory=SetUpSoFar)


@dataclass(frozen=True)
class MenuItem:
    """Something that may be said now, for those who would rather tap."""

    topic: str
    wording: str  # perhaps with slots
    names: tuple[str, ...] = ()  # that may stand for OLD
    chosen: bool | None = None  # for a setting


@dataclass(frozen=True)
class Asking:
    id: str = ""
    answer_id: str = ""  # the asking that typed words would answer: a check leaves the one under it open
    words: str = ""
    askers: tuple[str, ...] = ()  # who may reply, or empty for anybody
    is_secret: bool = False
    choices: tuple[str, ...] = ()  # of answer
    controls: tuple[str, ...] = ()
    offers: tuple[MenuItem, ...] = ()
