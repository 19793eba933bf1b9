"""The phrases that belong together, and the recording of any run of their words."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from voicehost.core.recording import Word
from voicehost.hearing.background import FAINT, SOFTER, Talk
from voicehost.hearing.excerpt import Excerpt
from voicehost.hearing.phrases import Phrase, PhraseReader

_MURMUR, _ALONE = 7.0, 8.0  # decibels
_APART, _LONG_RUN, _RECENT = 0.2, 0.6, 3.0  # seconds


@dataclass(frozen=True)
class Utterance:
    phrases: Sequence[Phrase]
    reader: PhraseReader
    earlier: Talk

    @property
    def quiet_before(self) -> float:
        """Seconds since the table talk before it, unless that was only a murmur."""
        is_murmur = self.earlier.loudness < loudest(self.words) - FAINT
        return math.inf if is_murmur else self.phrases[0].start - self.earlier.end

    @property
    def is_amid_talk(self) -> bool:
        """Whether it follows other talk, and is no louder."""
        is_recent, level = self.phrases[0].start - self.earlier.end < _RECENT, loudest(self.words)
        return level < self.earlier.ceiling or (is_recent and self.earlier.loudness > level - SOFTER)

    def is_crowded(self, level: float) -> bool:
        """Whether other people seem to be talking behind a speaker at this level."""
        runs = groupby(self.words, lambda word: word.loudness < level - _MURMUR)
        murmurs = any(is_soft and len(list(run)) >= 3 for is_soft, run in runs)
        is_recent = self.phrases[0].start - self.earlier.end < _RECENT
        return murmurs or (is_recent and self.earlier.loudness < level - _MURMUR)

    @property
    def words(self) -> list[Word]:
        return [word for phrase in self.phrases for word in phrase.words]

    def near(self, words: Sequence[Word], level: float) -> list[Word]:
        """Without other people's. Where there is no sign of any, a soft word is more likely the speaker's own."""
        has_company = self.earlier.ceiling > -math.inf or self.is_crowded(level)
        return _foreground(words, level if has_company else level - _ALONE)

    def recording(self, words: Sequence[Word]) -> Excerpt:
        """Any word between them that has been left out is no part of its reading."""
        phrases = [phrase for phrase in self.phrases if not set(words).isdisjoint(phrase.words)]
        first, last = phrases[0], phrases[-1]
        phrase = first if first is last else self.reader.joined(phrases, first.began, last.end + _APART)
        before = first.words[: first.words.index(words[0])]
        after = last.words[last.words.index(words[-1]) + 1 :]
        return Excerpt(replace(phrase, words=[*before, *words, *after]), range(len(before), len(before) + len(words)))


def loudest(words: Sequence[Word]) -> float:
    return max((word.loudness for word in words), default=0.0)


def _foreground(words: Sequence[Word], level: float) -> list[Word]:
    """Without talk far fainter than `level`. A soft word joined to loud ones stays, as does a voice that drops."""
    runs = [(faint, list(run)) for faint, run in groupby(words, lambda word: word.loudness < level - FAINT)]
    kept = []
    for at, (faint, run) in enumerate(runs):
        follows = at > 0 and run[0].start - runs[at - 1][1][-1].end < _APART
        leads = at + 1 < len(runs) and runs[at + 1][1][0].start - run[-1].end < _APART
        brief = len(run) < 3 and run[-1].end - run[0].start < _LONG_RUN
        tails_off = follows and loudest(run) > level - FAINT - SOFTER
        if not faint or tails_off or (brief and (follows or leads)):
            kept += run
    return kept
