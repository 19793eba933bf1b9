"""Vosk: streaming free readings from its own decoder, and scores from its model."""

import ctypes
import json
import string
import sys
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from voicehost.audio.samples import RATE, Samples
from voicehost.core.errors import HostError
from voicehost.core.recording import Sound, Word
from voicehost.hearing.recogniser import KeywordSpotter, Transcript
from voicehost.hearing.vosk.acoustics.scorer import Scorer
from voicehost.hearing.vosk.spotter import GrammarSpotter
from voicehost.store.models.finding import sound_model

_ALTERNATIVES = 5
_LONGEST_PATH = 1024
_NO_WORD = "[unk]"
# A decoder keeps every part of the graph that it has visited, so it only grows, and a new one is slow.
_DECODER_LIFE, _LONG_LIFE = 30 * RATE, 240 * RATE


def load_model(folder: Path) -> Any:
    try:
        import vosk
    except (ImportError, OSError) as error:
        cure = "On Raspberry Pi OS, run `sudo apt install libatomic1`. Elsewhere, install voicehost again."
        raise HostError(f"Vosk, the speech recogniser, cannot be loaded: {error}. {cure}") from error
    vosk.SetLogLevel(-2)
    path = _as_vosk_can_open(folder)
    try:
        return vosk.Model(path)
    except Exception as error:  # Vosk raises nothing narrower
        raise _damaged(folder) from error


def _as_vosk_can_open(folder: Path) -> str:
    """On Windows it cannot open a path with accents, but the same folder's short name has none."""
    path = str(folder)
    if sys.platform == "win32" and not path.isascii():
        short = ctypes.create_unicode_buffer(_LONGEST_PATH)
        ctypes.windll.kernel32.GetShortPathNameW(path, short, _LONGEST_PATH)
        if not (path := short.value) or not path.isascii():
            raise HostError(
                f"Vosk cannot open {folder}. Move the models to a path with no accents, in VOICEHOST_MODELS."
            )
    return path


class VoskRecogniser:
    def __init__(self) -> None:
        folder = sound_model("vosk")
        try:
            # First, so that its working memory is free again before Vosk asks for its own.
            self.scorer = Scorer(folder, lambda word: int(self._model.vosk_model_find_word(word)))
        except (OSError, ValueError, IndexError) as error:
            raise _damaged(folder) from error
        self._model = load_model(folder)
        self._decoder, self._decoder_life = self._new_decoder(), _DECODER_LIFE
        self._concluded = self._accepted = 0  # samples since the decoder was built, from which it counts time

    def accept(self, samples: Samples) -> None:
        if self._concluded == self._accepted > self._decoder_life:
            self._decoder = None  # free the old one first
            self._decoder, self._concluded, self._accepted = self._new_decoder(), 0, 0
        self._decoder.AcceptWaveform(samples.tobytes())
        self._accepted += len(samples)

    def conclude(self) -> Transcript:
        if self._accepted == self._concluded:
            return Transcript("")
        began, self._concluded = self._concluded / RATE, self._accepted
        return _transcript(self._decoder.FinalResult(), began)

    def spend_memory(self) -> None:
        self._decoder_life = _LONG_LIFE

    def transcribe(self, samples: Samples) -> Transcript:
        self.accept(samples)
        return self.conclude()

    def study(self, samples: Samples) -> Sound:
        return self.scorer.study(samples)

    def expect(self, phrases: Sequence[str]) -> None:
        for phrase in phrases:
            self.scorer.graph(phrase, True)

    def spell(self, samples: Samples) -> str:
        self._speller.AcceptWaveform(samples.tobytes())
        return _transcript(self._speller.FinalResult()).text

    def spotter(self, phrases: Mapping[str, str]) -> KeywordSpotter:
        return GrammarSpotter(self._new_decoder, phrases)

    @cached_property
    def _speller(self) -> Any:
        return self._new_decoder(json.dumps([*string.ascii_lowercase, _NO_WORD]))

    def _new_decoder(self, *grammar: str) -> Any:
        from vosk import KaldiRecognizer

        decoder = KaldiRecognizer(self._model, RATE, *grammar)
        decoder.SetWords(True)
        decoder.SetMaxAlternatives(_ALTERNATIVES)
        return decoder


def _transcript(result: str, began: float = 0.0) -> Transcript:
    found = [reading.get("result", []) for reading in json.loads(result).get("alternatives", [])] or [[]]
    readings = [[word for word in reading if word["word"] != _NO_WORD] for reading in found]
    best, *others = (" ".join(word["word"] for word in reading) for reading in readings)
    words = tuple(Word(word["word"], word["start"] - began, word["end"] - began) for word in readings[0])
    return Transcript(best, words, tuple(others))


def _damaged(folder: Path) -> HostError:
    return HostError(f"The speech model is damaged. Delete the folder {folder}, then run `voicehost setup`.")
