"""The two sides of the hearing benchmark: the host's own ears and judge, and the plain way to do it."""

import json
from dataclasses import replace

import numpy as np
from rapidfuzz import fuzz

from benchmarks.hearing.cases import Case
from voicehost.audio.samples import RATE
from voicehost.core.readings import Answers, Given, Menu, Remark, Request
from voicehost.dialogue.commands import EVERYWHERE, NO, PASS, WAKE, YES
from voicehost.judge.evidence import CardKey, PartnerKey
from voicehost.judge.judge import Judge
from voicehost.store.models.finding import require_model
from voicehost.understanding.speech.ears import open_ears

_BLOCK = RATE // 50
_BASELINE_RATIO = 80
_PARTNERS_QUESTION = "What is the first thing that comes to mind?"
MARKED = Menu((*EVERYWHERE, PASS), Answers.MARKED, question="Which city is the capital of Peru?")
YES_OR_NO = Menu((*EVERYWHERE, YES, NO), question="Shall we start?")
IDLE = Menu((WAKE,), idle=True, question="When you want a game, say: let's play.")


class Host:
    def __init__(self, kind: str) -> None:
        self._ears, self._judge = open_ears(kind), Judge()
        self.heard_at = 0.0
        self.answers = self.checks = 0  # taken, and of those, how many a game would first ask about

    def hear(self, sound: np.ndarray, menu: Menu) -> Given | Request | None:
        """The first answer or command, in blocks the size of a microphone's."""
        self._ears.change_room()
        self._ears.listen(menu)
        for start in range(0, len(sound) + _BLOCK, _BLOCK):
            readings = (
                self._ears.feed(sound[start : start + _BLOCK], RATE) if start < len(sound) else self._ears.finish()
            )
            self.heard_at = (start + _BLOCK) / RATE
            for reading in readings:
                if isinstance(reading, Given) and not reading.marked:
                    self.answers, self.checks = self.answers + 1, self.checks + reading.doubtful
                if not isinstance(reading, Remark):
                    return reading
        return None

    def verdicts(self, case: Case) -> dict[str, str]:
        sound = case.sound()
        menu = Menu((*EVERYWHERE, PASS), Answers.MARKED if case.is_marked else Answers.QUICK, question=case.question)
        if case.secrets is not None:
            menu = replace(menu, question=_PARTNERS_QUESTION)
            guess = self.hear(sound, menu)
            secrets = {label: self.hear(secret(), replace(menu, secret=True)) for label, secret in case.secrets.items()}
            return {label: self._on_guess(secret, guess) for label, secret in secrets.items()}
        return {
            label: self._on_answer(CardKey(case.question, (answer,)), self.hear(sound, replace(menu, likely=(answer,))))
            for label, answer in case.cards.items()
        }

    def _on_answer(self, key: CardKey, given: Given | Request | None) -> str:
        return self._judge.card(key, given).call.value if isinstance(given, Given) else "none"

    def _on_guess(self, secret: Given | Request | None, guess: Given | Request | None) -> str:
        if not (isinstance(secret, Given) and isinstance(guess, Given)):
            return "none"
        return self._judge.partner(PartnerKey(_PARTNERS_QUESTION, secret), guess).call.value


class Baseline:
    """Vosk reads the whole sound, and WRatio compares that with the card. It needs no marker."""

    def __init__(self) -> None:
        from vosk import KaldiRecognizer, Model, SetLogLevel

        SetLogLevel(-2)
        self._decoder = KaldiRecognizer(Model(str(require_model("vosk"))), RATE)

    def verdicts(self, case: Case) -> dict[str, str]:
        heard = self._read(case.sound())
        cards = {label: self._read(secret()) for label, secret in case.secrets.items()} if case.secrets else case.cards
        return {
            label: "right" if fuzz.WRatio(heard, answer.lower()) >= _BASELINE_RATIO else "wrong"
            for label, answer in cards.items()
        }

    def _read(self, sound: np.ndarray) -> str:
        self._decoder.AcceptWaveform(sound.tobytes())
        return str(json.loads(self._decoder.FinalResult())["text"])
