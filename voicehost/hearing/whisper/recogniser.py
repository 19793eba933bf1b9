"""Whisper base on CTranslate2: a recogniser with no fixed vocabulary, which reads a phrase once it has ended."""

import re
from itertools import groupby
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicehost.audio.samples import RATE, Samples
from voicehost.core.errors import HostError
from voicehost.hearing.recogniser import Transcript
from voicehost.hearing.whisper.conversion import converted_folder, discard_conversion, read_json
from voicehost.hearing.whisper.thresholds import THRESHOLDS
from voicehost.hearing.whisper.voicing import has_a_voice
from voicehost.store.models.finding import require_model

# Whisper was trained on 30 seconds at a time. A shorter window costs far less, but makes it repeat itself
# unless it is also asked for timestamps, which this prompt does by not saying <|notimestamps|>.
_SHORTEST_WINDOW, _LONGEST_WINDOW, _SPARE = 8, 30, 2
_PROMPT = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>"]
_FFT, _HOP = 400, 160
_SPARE_TOKENS, _TOKENS_A_SECOND = 14, 8
_TIMESTAMP = re.compile(r"<\|[^|]*\|>")
_SOUND_EFFECT = re.compile(r"\[.*?\]|\(.*?\)|\*.*?\*|♪")
# Its vocabulary writes each byte as a printable character.
_PRINTABLE = [*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100)]
_BYTES = {0x100 + rank: byte for rank, byte in enumerate(byte for byte in range(0x100) if byte not in _PRINTABLE)}


class WhisperRecogniser:
    """Safe to use from several threads."""

    def __init__(self) -> None:
        self.thresholds = THRESHOLDS
        try:
            import ctranslate2
        except ImportError as error:
            raise HostError(
                "Whisper needs an optional part that is not installed. Run `pip install 'voicehost[whisper]'`."
            ) from error
        download = require_model("whisper")
        self._as_features = ctranslate2.StorageView.from_array
        try:
            self._model = _load(download)
            self._filters = np.array(read_json(download / "preprocessor_config.json")["mel_filters"], np.float32)
        except OSError as error:
            raise HostError(
                f"I could not prepare the Whisper model in {download}: {error.strerror or error}. "
                "It needs to write 80 MB there, once."
            ) from error
        except (ValueError, KeyError, RuntimeError) as error:
            raise HostError(
                f"The Whisper model is damaged. Delete {download} and run `voicehost setup whisper`."
            ) from error

    def transcribe(self, samples: Samples) -> Transcript:
        samples = samples[-_LONGEST_WINDOW * RATE :]
        if not has_a_voice(samples, self.thresholds):
            return Transcript("")
        most_tokens = _SPARE_TOKENS + int(_TOKENS_A_SECOND * len(samples) / RATE)
        (result,) = self._model.generate(
            self._as_features(self._log_mel(samples)),
            [_PROMPT],
            beam_size=1,
            max_length=min(448, 2 * most_tokens),  # CTranslate2 keeps half for the prompt
            return_scores=True,
            return_no_speech_prob=True,
        )
        tokens = result.sequences[0]
        text = text_of(tokens, is_cut_short=len(tokens) >= most_tokens - len(_PROMPT))
        bars, nobody_spoke = self.thresholds, result.no_speech_prob
        is_a_sentence = len(re.findall(r"[A-Za-z']{2,}", text)) > 1 and nobody_spoke > bars.perhaps_nobody_spoke
        most_doubt = bars.most_doubt_of_a_sentence if is_a_sentence else bars.most_doubt
        return Transcript("" if nobody_spoke - result.scores[0] > most_doubt else text)

    def _log_mel(self, samples: Samples) -> NDArray[np.float32]:
        seconds = min(_LONGEST_WINDOW, max(_SHORTEST_WINDOW, ceil(len(samples) / RATE) + _SPARE))
        window = np.pad(samples.astype(np.float32) / 32768, (0, seconds * RATE - len(samples)))
        frames = sliding_window_view(np.pad(window, _FFT // 2, "reflect"), _FFT)[::_HOP][:-1]
        power = np.abs(np.fft.rfft(frames * np.hanning(_FFT + 1)[:-1].astype(np.float32))) ** 2
        levels = np.log10(np.maximum(np.einsum("mf,tf->mt", self._filters, power), 1e-10))
        return np.ascontiguousarray((np.maximum(levels, levels.max() - 8)[None] + 4) / 4, np.float32)


def text_of(tokens: list[str], *, is_cut_short: bool) -> str:
    """Without repeated segments. One that was still going at the length limit is a loop, and is dropped."""
    written = "".join(tokens).translate(_BYTES).encode("latin-1", "ignore").decode("utf-8", "ignore")
    segments = _TIMESTAMP.split(written)[: -1 if is_cut_short else None]
    spoken = (" ".join(_SOUND_EFFECT.sub(" ", segment).split()) for segment in segments)
    return " ".join(segment for segment, _ in groupby(filter(None, spoken)))


def _load(download: Path) -> Any:
    from ctranslate2.models import Whisper

    try:
        return Whisper(str(converted_folder(download)), compute_type="int8", intra_threads=1)
    except (RuntimeError, ValueError):
        discard_conversion(download)
        return Whisper(str(converted_folder(download)), compute_type="int8", intra_threads=1)
