"""Vosk: streaming free readings from its own decoder, and scores from its model."""

import ctypes
import json
import os
import shutil
import string
import sys
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from voicehost.audio.samples import RATE, Samples
from voicehost.core.errors import HostError
from voicehost.core.recording import Word
from voicehost.english.talk import Words
from voicehost.hearing.recogniser import NO_CONTEXT, Context, KeywordSpotter
from voicehost.hearing.vosk.acoustics.kaldi_files import Floats
from voicehost.hearing.vosk.acoustics.scorer import ANY, Scorer
from voicehost.hearing.vosk.spotter import GrammarSpotter
from voicehost.store.folders import home_folder
from voicehost.store.models.finding import sound_model

_LONGEST_PATH = 1024
_PER_PHONE = 2.0  # of clarity, which a long word gains merely by being one
_NO_WORD = "[unk]"
# A decoder keeps every part of the graph that it has visited, so it only grows, and a new one is slow.
_DECODER_LIFE = 90 * RATE
# The model's own search costs over twice as much in a room, and what this one misses is found by its fit.
_NARROW_SEARCH = "\n--max-active=500\n--min-active=50\n--beam=9\n"


def load_model(folder: Path) -> Any:
    try:
        import vosk
    except (ImportError, OSError) as error:
        cure = "On Raspberry Pi OS, run `sudo apt install libatomic1`. Elsewhere, install voicehost again."
        raise HostError(f"Vosk, the speech recogniser, cannot be loaded: {error}. {cure}") from error
    vosk.SetLogLevel(-2)
    with ExitStack() as scratch:
        searched = folder
        with suppress(OSError):  # on a full or read-only disk, the model's own search will do
            home_folder().mkdir(parents=True, exist_ok=True)
            twin = scratch.enter_context(tempfile.TemporaryDirectory(prefix=".vosk-", dir=home_folder()))
            searched = _with_a_narrow_search(folder, Path(twin, "model"))
        path = _as_vosk_can_open(searched)
        try:
            return vosk.Model(path)
        except Exception as error:  # Vosk raises nothing narrower
            raise _damaged(folder) from error


def _with_a_narrow_search(folder: Path, twin: Path) -> Path:
    """Vosk takes its settings only from the model's folder, which is not ours to change."""
    shutil.copytree(folder.resolve(), twin, copy_function=shutil.copyfile if sys.platform == "win32" else os.symlink)
    settings = twin / "conf" / "model.conf"
    own = settings.read_text("utf-8")
    settings.parent.chmod(0o700)
    settings.unlink()
    settings.write_text(own + _NARROW_SEARCH, "utf-8")
    return twin


def _as_vosk_can_open(folder: Path) -> str:
    """On Windows it cannot open a path with accents, but the same folder's short name has none."""
    path = str(folder)
    if sys.platform == "win32" and not path.isascii():
        short = ctypes.create_unicode_buffer(_LONGEST_PATH)
        ctypes.windll.kernel32.GetShortPathNameW(path, short, _LONGEST_PATH)
        if not (path := short.value) or not path.isascii():
            raise HostError(
                f"Vosk cannot open {folder}. Set VOICEHOST_HOME and VOICEHOST_MODELS to paths with no accents."
            )
    return path


class VoskRecogniser:
    name, batch = "vosk", 16

    def __init__(self) -> None:
        folder = sound_model("vosk")
        try:
            # First, so that its working memory is free again before Vosk asks for its own.
            self.scorer = Scorer(folder, lambda word: int(self._model.vosk_model_find_word(word)))
        except (OSError, ValueError, IndexError) as error:
            raise _damaged(folder) from error
        self._model = load_model(folder)
        self._decoder = self._new_decoder()
        self._concluded = self._accepted = 0  # samples since the decoder was built, from which it counts time

    def accept(self, samples: Samples) -> None:
        if self._concluded == self._accepted > _DECODER_LIFE:
            self._decoder = None  # free the old one first
            self._decoder, self._concluded, self._accepted = self._new_decoder(), 0, 0
        self._decoder.AcceptWaveform(samples.tobytes())
        self._accepted += len(samples)

    def conclude(self) -> list[Word]:
        began, self._concluded = self._concluded, self._accepted
        return _words(self._decoder.FinalResult(), began / RATE) if self._accepted > began else []

    def hear(self, samples: Samples, context: Context = NO_CONTEXT) -> "_VoskHearing":
        return _VoskHearing(self, samples, context)

    def expect(self, phrases: Iterable[str]) -> None:
        for word in " ".join(phrases).split():
            self.scorer.ways(word)

    def read(self, samples: Samples, context: Context) -> list[Word]:
        """With a decoder of its own, since a stream may be under way."""
        decoder = self._new_decoder(*[json.dumps([*string.ascii_lowercase, _NO_WORD])] * context.is_spelled)
        decoder.AcceptWaveform(samples.tobytes())
        return _words(decoder.FinalResult())

    def spotter(self, phrases: Mapping[str, str]) -> KeywordSpotter:
        return GrammarSpotter(self._new_decoder, phrases)

    def _new_decoder(self, *grammar: str) -> Any:
        from vosk import KaldiRecognizer

        decoder = KaldiRecognizer(self._model, RATE, *grammar)
        decoder.SetWords(True)
        decoder.SetMaxAlternatives(1)  # with none, it spends time on a confidence for each word
        return decoder


class _VoskHearing:
    def __init__(self, vosk: VoskRecogniser, samples: Samples, context: Context) -> None:
        self._vosk, self._samples, self._context = vosk, samples, context
        self._fits: dict[Words, float] = {}

    @cached_property
    def words(self) -> list[Word]:
        return self._vosk.read(self._samples, self._context)

    def fits(self, wordings: Sequence[Words]) -> list[float]:
        if new := [wording for wording in wordings if wording not in self._fits]:
            self._fits.update(zip(new, self._vosk.scorer.fits(self._scores, new), strict=True))
        return [self._fits[wording] for wording in wordings]

    def clarity(self, wording: Words, span: range) -> tuple[float, float]:
        gaps = [(span.start, span.stop), *((at, at + 1) for at in span)]
        fit, without_all, *without_each = self.fits([wording, *((*wording[:a], ANY, *wording[b:]) for a, b in gaps)])
        phones = (len(next(iter(self._vosk.scorer.ways(wording[at])), ())) for at in span)
        return fit - without_all, min(
            fit - other - _PER_PHONE * n for other, n in zip(without_each, phones, strict=True)
        )

    @cached_property
    def _scores(self) -> Floats:
        return self._vosk.scorer.study(self._samples)


def _words(result: str, began: float = 0.0) -> list[Word]:
    found = (word for reading in json.loads(result).get("alternatives", []) for word in reading.get("result", []))
    return [
        Word(each["word"], each["start"] - began, each["end"] - began) for each in found if each["word"] != _NO_WORD
    ]


def _damaged(folder: Path) -> HostError:
    return HostError(f"The speech model is damaged. Delete the folder {folder}, then run `voicehost setup`.")
