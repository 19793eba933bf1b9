"""What every browser shows now: the host's latest view of the game, what it waits for, and the captions."""

import secrets
import time
from collections import deque
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from itertools import count
from typing import Any

from voicehost.core.events import (
    AnswerTaken,
    Event,
    GameEnded,
    HostSaid,
    Redrawn,
    RequestTaken,
    Stepped,
    TimeLeft,
    Waiting,
)
from voicehost.core.setup import Side, everyone
from voicehost.core.view import Asking, View

Fields = Mapping[str, Any]

CAPTIONS_KEPT = 40

# Only these fields of a wait reach a browser, so one that is added for another output cannot spoil a question.
_SHOWN = ("for", "who", "question", "typing", "replies", "column", "rows")


@dataclass(frozen=True)
class Picture:
    file: str
    name: str  # says nothing of the file


class Scene:
    def __init__(self) -> None:
        self.view = View()
        self.prompt: int | None = None
        self.moment = ""
        self.picture: Picture | None = None
        self._asking = Asking()
        self._wait: Fields | None = None  # until the host has something else to ask
        self._controls: tuple[str, ...] = ()
        self._is_listening = False
        self._deadline: float | None = None
        self._captions: deque[Fields] = deque(maxlen=CAPTIONS_KEPT)
        self._caption_numbers = count(1)

    @property
    def sides(self) -> tuple[Side, ...]:
        return self.view.sides or self.view.draft.sides

    @property
    def players(self) -> list[str]:
        return list(everyone(self.sides))

    @property
    def askers(self) -> tuple[str, ...]:
        return self._asking.askers if self._wait else ()

    def take(self, event: Event) -> None:
        match event:
            case Stepped(moment, asking, controls):
                self.moment, self._controls = moment, controls
                self._wait = self._wait if asking == self._asking.id else None
                self._is_listening, self._deadline = False, None
            case Redrawn(view, asking):
                self.view, self._asking = view, asking or self._asking
                if view.picture != (self.picture.file if self.picture else ""):
                    self.picture = Picture(view.picture, secrets.token_hex(12)) if view.picture else None
            case HostSaid():
                self.caption("host", event.written or event.text)
            case AnswerTaken() | RequestTaken() if not self._asking.is_secret:
                self.caption("typed" if event.typed else "heard", event.text)
            case Waiting() | GameEnded():
                fields, asked = {"for": "end", **event.as_json()}, asdict(self._asking)
                del asked["offers"], asked["controls"]
                self._wait = {**asked, **{name: fields[name] for name in _SHOWN if name in fields}}
                self.prompt, self._controls, self._is_listening = event.prompt, self._asking.controls, True
            case TimeLeft(seconds):
                self._deadline = time.monotonic() + seconds

    def caption(self, voice: str, text: str) -> None:
        self._captions.append({"number": next(self._caption_numbers), "voice": voice, "text": text})

    def as_json(self) -> dict[str, Any]:
        view = asdict(self.view)
        del view["renames"]
        return {
            **{"place": {}, "roses": {}, **view.pop("position")},
            **view,
            "picture": self.picture and self.picture.name,
            "wait": self._wait,
            "offers": [asdict(offer) for offer in self._asking.offers],
            "controls": self._controls,
            "seconds_left": self._deadline and max(0, self._deadline - time.monotonic()),
            "prompt": self.prompt,
            "moment": self.moment,
            "listening": self._is_listening,
            "captions": list(self._captions),
        }
