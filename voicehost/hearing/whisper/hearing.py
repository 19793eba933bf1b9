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
        self._fits: dict[tuple[Context, str], float] = {}
        self._hinted: tuple[str, Hearing] | None = None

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
        return float(np.logaddexp.reduce(self._fits_in(Context(opening=opening), list(dict.fromkeys(ways)))))

    def fits_as_replies(self, texts: Sequence[str], opening: str) -> list[float]:
        return self._fits_in(replace(self._context, opening=opening), texts)

    def hinted(self, hint: str) -> "Hearing":
        with self._working:
            if self._hinted is None or self._hinted[0] != hint:
                context = replace(self._context, hint=f"{self._context.hint} {hint}".strip())
                self._hinted = hint, Hearing(self._network, self.samples, context)
                self._hinted[1]._encoding = self._encoded()
            return self._hinted[1]

    def _fits_in(self, context: Context, texts: Sequence[str]) -> list[float]:
        with self._working:
            if len(self._fits) > _FITS_KEPT:
                self._fits.clear()
            if new := [text for text in texts if (context, text) not in self._fits]:
                fits = self._network.fits(self._encoded(), new, context)
                self._fits.update({(context, text): fit for text, fit in zip(new, fits, strict=True)})
            return [self._fits[context, text] for text in texts]

    def _encoded(self) -> Encoding:
        if self._encoding is None:
            self._encoding = self._network.hear(self.samples)
        return self._encoding


def _echoes_the_question(text: str, context: Context) -> bool:
    """Whisper copies what it was told when it can make nothing of the sound."""
    words = plain_words(text)[len(context.opening.split()) :]
    return len(words) >= _SHORTEST_ECHO and " ".join(words) in " ".join(plain_words(context.question))
