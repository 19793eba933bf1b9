"""Whisper: a recogniser with no fixed vocabulary, which reads and scores a phrase once it has ended."""

import re
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from itertools import accumulate

import numpy as np

from voicehost.audio.samples import RATE, Samples
from voicehost.core.errors import HostError
from voicehost.core.thresholds import OpinionThresholds
from voicehost.english.plain import plain_words
from voicehost.english.spoken import as_dictated
from voicehost.hearing.recogniser import NO_CONTEXT, Context, Transcript
from voicehost.hearing.whisper.hearing import Hearing
from voicehost.hearing.whisper.network import LONGEST_WINDOW, WhisperNetwork
from voicehost.hearing.whisper.thresholds import THRESHOLDS
from voicehost.hearing.whisper.voicing import has_a_voice
from voicehost.store.models.finding import require_model

_HISS = 100  # the level of the noise against which a text's own likelihood is found
_SAID_OF_NOISE = frozenset({"i", "i'm", "the", "you"})


class WhisperRecogniser:
    """Safe to use from several threads."""

    def __init__(self) -> None:
        try:
            import ctranslate2  # noqa: F401
        except ImportError as error:
            raise HostError(
                "Whisper needs an optional part that is not installed. Run `pip install 'voicehost[whisper]'`."
            ) from error
        download = require_model("whisper")
        try:
            self.network = WhisperNetwork(download)
        except OSError as error:
            raise HostError(
                f"I could not prepare the Whisper model in {download}: {error.strerror or error}. "
                "It needs to write 80 MB there, once."
            ) from error
        except (ValueError, KeyError, RuntimeError) as error:
            raise HostError(
                f"The Whisper model is damaged. Delete {download} and run `voicehost setup whisper`."
            ) from error
        self.thresholds = THRESHOLDS
        self.noise = Hearing(self.network, np.random.default_rng(0).normal(0, _HISS, RATE).astype(np.int16))
        self._background = ThreadPoolExecutor(1, "second opinion")
        self._waiting: Future[object] | None = None

    def transcribe(self, samples: Samples) -> Transcript:
        opinion = self.consider(samples)
        return Transcript(opinion.text, doubted="" if opinion.text else opinion.best_guess)

    def consider(self, samples: Samples, context: Context = NO_CONTEXT) -> "WhisperOpinion":
        return WhisperOpinion(self, Hearing(self.network, samples[-LONGEST_WINDOW * RATE :], context))

    def in_the_background(self, work: Callable[[], object]) -> None:
        if self._waiting is not None:
            self._waiting.cancel()
        self._waiting = self._background.submit(work)


class WhisperOpinion:
    def __init__(self, whisper: WhisperRecogniser, hearing: Hearing, skipped: int = 0) -> None:
        self._whisper, self._hearing, self._skipped = whisper, hearing, skipped

    @property
    def thresholds(self) -> OpinionThresholds:
        return self._whisper.thresholds

    @cached_property
    def text(self) -> str:
        if not self.best_guess:
            return ""
        bars, written = self.thresholds, self._hearing.written()
        is_a_sentence = len(re.findall(r"[A-Za-z']{2,}", written.text)) > 1
        is_suspect = is_a_sentence and written.nobody_spoke > bars.perhaps_nobody_spoke
        most_doubt = bars.most_doubt_of_a_sentence if is_suspect else bars.most_doubt
        return "" if written.nobody_spoke - written.mean_fit > most_doubt else self.best_guess

    @cached_property
    def best_guess(self) -> str:
        """What a voice said, however doubtful the reading."""
        if not has_a_voice(self._hearing.samples, self.thresholds):
            return ""
        if self.is_garbled and self._hearing.written().text.casefold().rstrip(".") in _SAID_OF_NOISE:
            return ""
        return as_dictated(self._parts()[1])

    @property
    def written(self) -> str:
        return self._parts()[1] if self.text else ""

    @property
    def is_garbled(self) -> bool:
        return self._hearing.written().mean_fit < self.thresholds.garbled

    def begin(self, then: Callable[[], object]) -> None:
        self._whisper.in_the_background(lambda: (self.text, then()))

    def after(self, words: int) -> "WhisperOpinion":
        return WhisperOpinion(self._whisper, self._hearing, self._skipped + words)

    def hinted(self, hint: str) -> "WhisperOpinion":
        return WhisperOpinion(self._whisper, self._hearing.hinted(hint), self._skipped)

    def fits_as_replies(self, texts: Sequence[str]) -> list[float]:
        return self._hearing.fits_as_replies(texts, self._parts()[0] if self._skipped else "")

    def fit(self, ways: Sequence[str]) -> float:
        return self._hearing.fit(ways, self._parts()[0] if self._skipped else "")

    def support(self, ways: Sequence[str], first: float | None) -> float:
        opening, own = self._parts()
        either, fit = self.fit([*ways, *filter(None, [own])]), self.fit(ways)
        return self.thresholds.support(fit - either, fit - self._whisper.noise.fit(ways, opening), first)

    def _parts(self) -> tuple[str, str]:
        """The words that were skipped and the rest, each as written."""
        pieces = self._hearing.written().text.split()
        counts = accumulate((len(plain_words(piece)) for piece in pieces), initial=0)
        at = sum(count < self._skipped for count in counts)
        return " ".join(pieces[:at]), " ".join(pieces[at:])
