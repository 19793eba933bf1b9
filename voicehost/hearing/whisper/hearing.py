"""One sound as Whisper has heard it. Nothing is worked out until it is wanted, or twice."""

import threading
from collections.abc import Sequence

import numpy as np

from voicehost.audio.samples import RATE, Samples
from voicehost.hearing.recogniser import NO_CONTEXT, Context
from voicehost.hearing.whisper.network import Encoding, WhisperNetwork, Written

_FITS_KEPT = 64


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
                self._written = self._network.write(self._encoded(), len(self.samples) / RATE, self._context)
            return self._written

    def fit(self, ways: Sequence[str], opening: str) -> float:
        """The log of the chance that one of the texts follows the opening."""
        ways = list(dict.fromkeys(ways))
        with self._working:
            if len(self._fits) > _FITS_KEPT:
                self._fits.clear()
            if new := [way for way in ways if (opening, way) not in self._fits]:
                fits = self._network.fits(self._encoded(), new, opening)
                self._fits.update({(opening, way): fit for way, fit in zip(new, fits, strict=True)})
            return float(np.logaddexp.reduce([self._fits[opening, way] for way in ways]))

    def _encoded(self) -> Encoding:
        if self._encoding is None:
            self._encoding = self._network.hear(self.samples)
        return self._encoding
