"""One sound as Whisper has heard it."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from voicehost.audio.samples import RATE, Samples
from voicehost.core.recording import Word
from voicehost.english.talk import Words
from voicehost.hearing.phrases import evenly_timed
from voicehost.hearing.recogniser import Context
from voicehost.hearing.voicing import has_a_voice
from voicehost.hearing.whisper.network import Encoding, Fit, WhisperNetwork
from voicehost.hearing.whisper.writing import Writing


class WhisperHearing:
    def __init__(self, network: WhisperNetwork, samples: Samples, context: Context) -> None:
        self._network, self._samples, self._context = network, samples, context
        self._fits: dict[str, Fit] = {}

    @cached_property
    def words(self) -> list[Word]:
        own = self._own
        times = self._fit(own.text).times if own.words else []
        spans = zip(pairwise(own.starts), times, strict=False)
        return [word for (first, last), time in spans for word in evenly_timed(own.words[first:last], *time)]

    def fits(self, wordings: Sequence[Words]) -> list[float]:
        return [sum(self._fit(self._written(wording).text).pieces) for wording in wordings]

    def clarity(self, wording: Words, span: range) -> tuple[float, float]:
        """Beside the same text's fit to mere noise, which is only how likely a thing it is to say."""
        written = self._written(wording)
        pairs = zip(self._fit(written.text).pieces, self._network.fit_to_noise(written.text).pieces, strict=True)
        leads = [heard - expected for heard, expected in pairs]
        leads = [leads[at] for at in written.pieces_of(span)] or leads
        return sum(leads), min(leads)

    @cached_property
    def _encoding(self) -> Encoding:
        return self._network.hear(self._samples)

    @cached_property
    def _own(self) -> Writing:
        """Whisper finds words in any sound, so it is given only sound that has a voice in it."""
        seconds = len(self._samples) / RATE
        return Writing(
            self._network.write(self._encoding, seconds, self._context) if has_a_voice(self._samples) else ""
        )

    def _written(self, wording: Words) -> Writing:
        ways = self._own.ways_to_write(wording, self._network.tokens.usual_case)
        return max(ways, key=lambda way: sum(self._fit(way.text).pieces))

    def _fit(self, text: str) -> Fit:
        if text not in self._fits:
            self._fits[text] = self._network.fit(self._encoding, text, len(self._samples) / RATE)
        return self._fits[text]
