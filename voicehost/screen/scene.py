"""What every browser shows now: the events so far, folded into one state that a latecomer can start from."""

import secrets
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any

from voicehost.core.events import (
    AnswerOut,
    AnswerTaken,
    Event,
    GameEnded,
    GameStarted,
    HostSaid,
    QuestionAsked,
    RequestTaken,
    VerdictGiven,
    Waiting,
)

Fields = Mapping[str, Any]

CAPTIONS_KEPT = 40

# Only the fields named here reach a browser, so a field added for another output cannot spoil a question.
SHOWN = {
    "start": ("game", "board", "secret"),
    "question": (
        "question",
        "round",
        "colour",
        "deck",
        "category",
        "who",
        "side",
        "theme",
        "description",
        "joker",
        "choices",
    ),
    "verdict": ("who", "heard", "verdict", "overruled"),
    "wait": ("for", "who", "side", "players", "typing", "replies", "column", "rows", "categories", "question"),
    "end": ("winners", "replies"),
}


@dataclass(frozen=True)
class Picture:
    file: str
    name: str  # says nothing of the file


class Scene:
    def __init__(self) -> None:
        self.prompt: int | None = None
        self.wait: dict[str, Any] | None = None
        self.picture: Picture | None = None
        self.open = False  # whether the latest wait still wants its reply
        self._listening = False
        self._heard = False
        self._start: Fields | None = None
        self._standing: dict[str, Any] = {"sides": [], "place": {}, "roses": {}}
        self._question: Fields | None = None
        self._verdicts: list[Fields] = []
        self._latest_verdict: Fields | None = None  # outlasts its question, since it can still be overruled
        self._answer = ""
        self._winners: list[str] | None = None
        self._captions: deque[Fields] = deque(maxlen=CAPTIONS_KEPT)
        self._caption_numbers = count(1)

    @property
    def players(self) -> list[str]:
        return [player for side in self._standing["sides"] for player in side["players"]]

    @property
    def waiting_for(self) -> str:
        return str(self.wait["for"]) if self.wait else ""

    def take(self, event: Event) -> None:
        fields = event.as_json()
        shown = _only(fields, SHOWN.get(event.kind, ()))
        match event:
            case GameStarted():
                self._lay_out(shown)
            case QuestionAsked():
                self.wait = self._winners = None
                self._ask(shown, event.picture)
            case HostSaid():
                self.caption("host", event.text)
                self._listening = False
                self.open = self.open and not self._heard
            case AnswerTaken() | RequestTaken():
                self._heard = True
                if self.waiting_for != "secret":
                    self.caption("typed" if event.typed else "heard", event.text)
            case VerdictGiven():
                self._verdicts = [*(old for old in self._verdicts if old["who"] != shown["who"]), shown]
                self._latest_verdict = shown
                self.wait = self._winners = None
            case AnswerOut():
                self._answer = event.text
            case Waiting():
                if fields.get("place") == {}:  # no game is in play
                    self._lay_out(None)
                self._begin_wait(shown, event.prompt)
                self._keep_up_with(fields)
            case GameEnded():
                self._winners = list(shown["winners"])
                self._begin_wait({"for": "end", "replies": shown.get("replies", [])}, event.prompt)
        if self.wait is None:
            self.open = self._listening = False
        self._standing.update(_only(fields, tuple(self._standing)))

    def caption(self, voice: str, text: str) -> None:
        self._captions.append({"number": next(self._caption_numbers), "voice": voice, "text": text})

    def as_json(self) -> dict[str, object]:
        return {
            "start": self._start,
            **self._standing,
            "question": self._question,
            "picture": self.picture and self.picture.name,
            "verdicts": self._verdicts,
            "latest_verdict": self._latest_verdict,
            "answer": self._answer,
            "winners": self._winners,
            "wait": self.wait,
            "prompt": self.prompt,
            "open": self.open,
            "listening": self._listening,
            "captions": list(self._captions),
        }

    def _lay_out(self, start: Fields | None) -> None:
        self._start = start
        self.wait = self._winners = self._latest_verdict = None
        self._standing = {"sides": [], "place": {}, "roses": {}}
        self._ask(None)

    def _ask(self, question: Fields | None, picture_file: str = "") -> None:
        self._question, self._verdicts, self._answer = question, [], ""
        if not picture_file:
            self.picture = None
        elif self.picture is None or self.picture.file != picture_file:
            self.picture = Picture(picture_file, secrets.token_hex(12))

    def _begin_wait(self, wait: dict[str, Any], prompt: int | None) -> None:
        self.wait, self.prompt = wait, prompt
        self.open = self._listening = True
        self._heard = False

    def _keep_up_with(self, wait: Fields) -> None:
        """An undo or a resumed game can go back to a question without announcing it afresh."""
        if "question" in wait and wait["question"] != (self._question or {}).get("question"):
            self._ask(_only(wait, SHOWN["question"]))
        if wait["for"] not in ("confirm", "setup", "paused"):
            self._winners = None


def _only(fields: Fields, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: fields[name] for name in names if name in fields}
