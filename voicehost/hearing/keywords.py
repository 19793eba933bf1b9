"""Catching a few phrases over other sound."""

from collections.abc import Sequence

from voicehost.audio.samples import Samples
from voicehost.english.plain import plain_words
from voicehost.hearing.phrases import PhraseReader, text_of
from voicehost.hearing.recogniser import KeywordSpotter, Recogniser


def open_spotter(recognisers: Sequence[Recogniser], phrases: Sequence[str]) -> KeywordSpotter:
    reader, spoken = PhraseReader(recognisers), {" ".join(plain_words(phrase)): phrase for phrase in phrases}
    return reader.stream.spotter(spoken) if reader.stream else _ReadingSpotter(reader, spoken)


class _ReadingSpotter:
    """For a recogniser that cannot stream: it reads each phrase when it ends."""

    def __init__(self, reader: PhraseReader, phrases: dict[str, str]) -> None:
        self._reader, self._phrases = reader, phrases

    def feed(self, samples: Samples, rate: int) -> str | None:
        said = [f" {text_of(phrase.words)} " for phrase in self._reader.frames(samples, rate) if phrase]
        return next((phrase for words, phrase in self._phrases.items() if f" {words} " in "".join(said)), None)

    def reset(self) -> None:
        self._reader.restart()
