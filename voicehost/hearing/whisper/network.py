"""Whisper's model on CTranslate2: hearing a sound once, then writing it down or scoring texts against it."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import accumulate, pairwise
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicehost.audio.samples import RATE, Samples
from voicehost.english.plain import plain_words
from voicehost.hearing.recogniser import Context
from voicehost.hearing.whisper.conversion import converted_folder, discard_conversion, read_json
from voicehost.hearing.whisper.tokens import TokenTable, said_once, text_of

# Whisper was trained on 30 seconds at a time. A shorter window costs far less, but makes it repeat itself
# unless it is also asked for timestamps, which its prompt does by not saying <|notimestamps|>.
SHORTEST_WINDOW, LONGEST_WINDOW, _SPARE = 4, 30, 2
_PROMPT = "<|startoftranscript|>"
_FFT, _HOP, _STEPS_A_SECOND = 400, 160, 50
_SPARE_TOKENS, _TOKENS_A_SECOND, _LONGEST_PROMPT, _LONGEST_TEXT = 14, 8, 60, 400
_NEARLY_ALL = 3  # tokens short of its limit, at which a text counts as cut off
_SHORTEST_ECHO = 3  # words
_MOST_DOUBT = 1.9  # its belief that nobody spoke, less the mean fit of its tokens
_HISS = 100

Encoding = NDArray[np.float32]  # the encoder's output


@dataclass(frozen=True)
class Fit:
    """For each piece of a text between spaces."""

    pieces: list[float]  # the log of its chance. The last one's includes that of ending there.
    times: list[tuple[float, float]]


class WhisperNetwork:
    """Safe to use from several threads. Raises OSError, ValueError, KeyError or RuntimeError for damaged files."""

    def __init__(self, download: Path, threads: int = 1) -> None:
        import ctranslate2

        self._view = ctranslate2.StorageView.from_array
        self._model = _load(download, threads)
        self._filters = np.array(read_json(download / "preprocessor_config.json")["mel_filters"], np.float32)
        self.tokens = TokenTable(read_json(download / "vocab.json") | read_json(download / "added_tokens.json"))
        noise = self.hear(np.random.default_rng(0).normal(0, _HISS, RATE).astype(np.int16))
        self.fit_to_noise = lru_cache(256)(partial(self.fit, noise, seconds=1))

    def hear(self, samples: Samples) -> Encoding:
        return np.array(self._model.encode(self._view(self._log_mel(samples))))

    def write(self, encoding: Encoding, seconds: float, context: Context) -> str:
        """Nothing, if it doubts that anybody spoke."""
        most_tokens = _SPARE_TOKENS + int(_TOKENS_A_SECOND * seconds)
        prompt = [*self._after("<|startofprev|>", context.question), self.tokens.numbers[_PROMPT]]
        (result,) = self._model.generate(
            self._view(encoding),
            [[*prompt, *self._after("<|0.00|>", context.opening)]],
            beam_size=1,
            max_length=min(448, max(2 * most_tokens, len(prompt) + most_tokens)),  # it writes at most half of this
            return_scores=True,
            return_no_speech_prob=True,
        )
        tokens = result.sequences[0]
        text = text_of(tokens, seconds, is_cut_short=len(tokens) >= most_tokens - _NEARLY_ALL)
        if _echoes_the_question(text, context):
            return self.write(encoding, seconds, replace(context, question=""))
        if result.no_speech_prob - result.scores[0] > _MOST_DOUBT:
            return ""
        if (once := said_once(text)) == text:
            return text
        return max(once, text, key=lambda way: sum(self.fit(encoding, way, seconds).pieces))  # as in Bora Bora

    def fit(self, encoding: Encoding, text: str, seconds: float) -> Fit:
        """One text at a time, since a batch is no faster and needs some 15 MB for each."""
        pieces = f"{text.rstrip('.,!?')}.".split()
        encoded = [self.tokens.encode(f" {piece}") for piece in pieces]
        tokens = [token for piece in encoded for token in piece][:_LONGEST_TEXT]
        steps = max(2, int(seconds * _STEPS_A_SECOND))
        (result,) = self._model.align(self._view(encoding), [self.tokens.numbers[_PROMPT]], [tokens], 2 * steps)
        chances = np.log(np.maximum(result.text_token_probs, 1e-12))
        begins = {token: step / _STEPS_A_SECOND for token, step in reversed(result.alignments)}
        spans = list(pairwise(accumulate(map(len, encoded), initial=0)))
        # A mark takes up the pause after its word.
        ends = (stop - (piece[-1] in ",.!?") for piece, (_, stop) in zip(pieces[:-1], spans, strict=False))
        stops = [*(begins.get(end, seconds) for end in ends), begins.get(len(tokens), seconds)]
        times = [(begins.get(start, seconds), stop) for (start, _), stop in zip(spans, stops, strict=True)]
        return Fit([float(chances[start:stop].sum()) for start, stop in spans], times)

    def _after(self, token: str, text: str) -> list[int]:
        return [self.tokens.numbers[token], *self.tokens.encode(f" {text}")[-_LONGEST_PROMPT:]] if text else []

    def _log_mel(self, samples: Samples) -> NDArray[np.float32]:
        seconds = min(LONGEST_WINDOW, max(SHORTEST_WINDOW, ceil(len(samples) / RATE) + _SPARE))
        window = np.pad(samples.astype(np.float32) / 32768, (0, seconds * RATE - len(samples)))
        frames = sliding_window_view(np.pad(window, _FFT // 2, "reflect"), _FFT)[::_HOP][:-1]
        power = np.abs(np.fft.rfft(frames * np.hanning(_FFT + 1)[:-1].astype(np.float32))) ** 2
        levels = np.log10(np.maximum(np.einsum("mf,tf->mt", self._filters, power), 1e-10))
        return np.ascontiguousarray((np.maximum(levels, levels.max() - 8)[None] + 4) / 4, np.float32)


def _echoes_the_question(text: str, context: Context) -> bool:
    """Whisper copies what it was told when it can make nothing of the sound."""
    words = plain_words(text)[len(context.opening.split()) :]
    return len(words) >= _SHORTEST_ECHO and " ".join(words) in " ".join(plain_words(context.question))


def _load(download: Path, threads: int) -> Any:
    from ctranslate2.models import Whisper

    try:
        return Whisper(str(converted_folder(download)), compute_type="int8", intra_threads=threads)
    except (RuntimeError, ValueError):
        discard_conversion(download)
        return Whisper(str(converted_folder(download)), compute_type="int8", intra_threads=threads)
