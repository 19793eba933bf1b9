"""Catching a few phrases over other sound."""

from collections.abc import Sequence

from voicehost.audio.samples import Samples
from voicehost.english.plain import plain_words
from voicehost.hearing.phrases import PhraseReader
from voicehost.hearing.recogniser import KeywordSpotter, Recogniser, Spotting
from voicehost.hearing.utterance import text_of


def open_spotter(recogniser: Recogniser, phrases: Sequence[str]) -> KeywordSpotter:
    spoken = {" ".join(plain_words(phrase)): phrase for phrase in phrases}
    return recogniser.spotter(spoken) if isinstance(recogniser, Spotting) else _ReadingSpotter(recogniser, spoken)


class _ReadingSpotter:
    """For a recogniser that cannot spot: it reads each phrase when it ends."""

    def __init__(self, recogniser: Recogniser, phrases: dict[str, str]) -> None:
        self._reader, self._phrases = PhraseReader(recogniser), phrases

    def feed(self, samples: Samples, rate: int) -> str | None:
        said = [f" {text_of(phrase.words)} " for phrase in self._reader.frames(samples, rate) if phrase]
        return next((phrase for words, phrase in self._phrases.items() if f" {words} " in "".join(said)), None)

    def reset(self) -> None:
        self._reader.restart()
