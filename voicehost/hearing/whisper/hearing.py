"""One sound as Whisper has heard it. Nothing is worked out until it is wanted, or twice."""

import threading
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from voicehost.audio.samples import RATE, Samples
from voicehost.english.plain import plain_words
from voicehost.hearing.recogniser import NO_CONTEXT, Context
from voicehost.hearing.whisper.network import Encoding, WhisperNetwork, Written

_FITS_KEPT = 64
_SHORTEST_ECHO = 3  # words


class Hearing:
    """Safe to use from several threads."""

    def __init__(self, network: WhisperNetwork, samples: Samples, context: Context = NO_CONTEXT) -> None:
        self._network, self.samples, self._context = network, samples, context
        self._working = threading.Lock()
        self._encoding: Encoding | None = None
        self._written: Written | None = None
        self._fits: dict[tuple[str, str], float] = {}

    def written(self) -> Written:
        with self._working:
            if self._written is None:
                self._written = self._write(self._context)
                if _echoes_the_question(self._written.text, self._context):
                    self._written = self._write(replace(self._context, question="", hint=""))
            return self._written

    def _write(self, context: Context) -> Written:
        return self._network.write(self._encoded(), len(self.samples) / RATE, context)

    def fit(self, ways: Sequence[str], opening: str) -> float:
        """The log of the chance that one of the texts follows the opening."""
        ways = list(dict.fromkeys(ways))
        with self._working:
            if len(self._fits) > _FITS_KEPT:
                self._fits.clear()
            if new := [way for way in ways if (opening, way) not in self._fits]:
                fits = self._network.fits(self._encoded(), new, Context(opening=opening))
                self._fits.update({(opening, way): fit for way, fit in zip(new, fits, strict=True)})
            return float(np.logaddexp.reduce([self._fits[opening, way] for way in ways]))

    def fits_as_replies(self, texts: Sequence[str], opening: str) -> list[float]:
        with self._working:
            return self._network.fits(self._encoded(), texts, replace(self._context, opening=opening))

    def hinted(self, hint: str) -> "Hearing":
        context = replace(self._context, hint=f"{self._context.hint} {hint}".strip())
        again = Hearing(self._network, self.samples, context)
        with self._working:
            again._encoding = self._encoded()
        return again

    def _encoded(self) -> Encoding:
        if self._encoding is None:
            self._encoding = self._network.hear(self.samples)
        return self._encoding


def _echoes_the_question(text: str, context: Context) -> bool:
    """Whisper copies what it was told when it can make nothing of the sound."""
    words = plain_words(text)[len(context.opening.split()) :]
    return len(words) >= _SHORTEST_ECHO and " ".join(words) in " ".join(plain_words(context.question))
