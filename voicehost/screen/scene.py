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
    GameStarted,
    HostSaid,
    QuestionAsked,
    Redrawn,
    RequestTaken,
    VerdictGiven,
    Waiting,
)
from voicehost.core.setup import everyone
from voicehost.core.view import Asking, View

Fields = Mapping[str, Any]

CAPTIONS_KEPT = 40

# Only these fields of a wait reach a browser, so one that is added for another output cannot spoil a question.
_SHOWN = ("for", "who", "players", "typing", "replies", "column", "rows")


@dataclass(frozen=True)
class Picture:
    file: str
    name: str  # says nothing of the file


class Scene:
    def __init__(self) -> None:
        self.view = View()
        self.prompt: int | None = None
        self.wait: Fields | None = None
        self.picture: Picture | None = None
        self.open = False  # whether the latest wait still wants its reply
        self._asking = Asking()
        self._listening_since: float | None = None
        self._heard = False
        self._captions: deque[Fields] = deque(maxlen=CAPTIONS_KEPT)
        self._caption_numbers = count(1)

    @property
    def players(self) -> list[str]:
        return list(everyone(self.view.sides))

    @property
    def waiting_for(self) -> str:
        return str(self.wait["for"]) if self.wait else ""

    def take(self, event: Event) -> None:
        match event:
            case Redrawn(view, asking):
                self.view, self._asking = view, asking or self._asking
                if view.picture != (self.picture.file if self.picture else ""):
                    self.picture = Picture(view.picture, secrets.token_hex(12)) if view.picture else None
            case GameStarted() | QuestionAsked() | VerdictGiven():
                self.wait, self.open, self._listening_since = None, False, None
            case HostSaid():
                self.caption("host", event.written or event.text)
                self._listening_since = None
                self.open = self.open and not self._heard
            case AnswerTaken() | RequestTaken():
                self._heard = True
                if self.waiting_for != "secret":
                    self.caption("typed" if event.typed else "heard", event.text)
            case Waiting() | GameEnded():
                fields = {"for": "end", **event.as_json()}
                self.wait = {"asking": self._asking.words, **{name: fields[name] for name in _SHOWN if name in fields}}
                self.prompt, self.open, self._heard = event.prompt, True, False
                self._listening_since = time.monotonic()

    def caption(self, voice: str, text: str) -> None:
        self._captions.append({"number": next(self._caption_numbers), "voice": voice, "text": text})

    def as_json(self) -> dict[str, Any]:
        view = asdict(self.view)
        del view["renames"]
        return {
            **{"place": {}, "roses": {}, **view.pop("position")},
            **view,
            "picture": self.picture and self.picture.name,
            "wait": self.wait,
            "offers": [asdict(offer) for offer in self._asking.offers],
            "seconds_left": self._seconds_left(),
            "prompt": self.prompt,
            "open": self.open,
            "listening": self._listening_since is not None,
            "captions": list(self._captions),
        }

    def _seconds_left(self) -> float | None:
        if not (self._asking.timer and self.open) or self._listening_since is None:
            return None
        return max(0, self._asking.timer - (time.monotonic() - self._listening_since))
