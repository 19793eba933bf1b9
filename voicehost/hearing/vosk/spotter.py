"""Spotting a phrase among other speech, with a Vosk grammar of that phrase and "anything else"."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from voicehost.audio.samples import RATE, Resampler, Samples, as_int16

_DECOYS = ("[unk]", "don't", "no", "oh", "almost")  # without the words, "no, wait" is taken for "host, wait"
_STEADY = 0.35  # seconds for which a reading must stand, since early ones are often withdrawn
_HELPING = RATE // 10


class GrammarSpotter:
    def __init__(self, new_decoder: Callable[[str], Any], phrases: Mapping[str, str]) -> None:
        self._decoder = new_decoder(json.dumps([*phrases, *_DECOYS]))
        self._decoder.SetMaxAlternatives(0)
        self._phrases = phrases
        self._resampler = Resampler()
        self._stood_for = 0.0
        self._busy = False

    def feed(self, samples: Samples, rate: int) -> str | None:
        samples = as_int16(self._resampler.convert(samples, rate))
        for start in range(0, len(samples), _HELPING):
            if found := self._take(samples[start : start + _HELPING]):
                self.reset()
                return found
        return None

    def reset(self) -> None:
        if self._busy:
            self._decoder.FinalResult()
        self._resampler.restart()
        self._stood_for, self._busy = 0.0, False

    def _take(self, samples: Samples) -> str | None:
        self._busy = True
        ended = self._decoder.AcceptWaveform(samples.tobytes())
        result = json.loads(self._decoder.Result() if ended else self._decoder.PartialResult())
        text = result["text" if ended else "partial"]
        found = next((phrase for words, phrase in self._phrases.items() if words in text), None)
        self._stood_for = self._stood_for + len(samples) / RATE if found else 0.0
        return found if ended or self._stood_for >= _STEADY else None
