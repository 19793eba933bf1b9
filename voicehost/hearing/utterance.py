"""The phrases that belong together, and the recording of any run of their words."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from voicehost.audio.samples import RATE, amplified, gain_for
from voicehost.audio.tape import Tape
from voicehost.core.recording import Recording, Word
from voicehost.hearing.background import FAINT, SOFTER, Talk
from voicehost.hearing.phrases import Phrase
from voicehost.hearing.recogniser import Considering

_MURMUR = 7.0
_APART, _LONG_RUN, _ELBOW_ROOM, _RECENT = 0.2, 0.6, 0.25, 3.0  # seconds


@dataclass(frozen=True)
class Utterance:
    phrases: Sequence[Phrase]
    tape: Tape
    second: Considering | None
    earlier: Talk

    @property
    def is_over_talk(self) -> bool:
        """People who are far softer than the players have lately been talking."""
        return self.earlier.ceiling > -math.inf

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
        return murmurs or self.follows_softer_talk(level)

    def follows_softer_talk(self, level: float) -> bool:
        return self.phrases[0].start - self.earlier.end < _RECENT and self.earlier.loudness < level - _MURMUR

    @property
    def words(self) -> list[Word]:
        return [word for phrase in self.phrases for word in phrase.words]

    def phrase_of(self, word: Word) -> Phrase:
        return next(phrase for phrase in self.phrases if word in phrase.words)

    def recording(self, words: Sequence[Word]) -> Recording:
        first, last = self.phrase_of(words[0]), self.phrase_of(words[-1])
        before, after = first.words[: first.words.index(words[0])], last.words[last.words.index(words[-1]) + 1 :]
        start = max(before[-1].end, words[0].start - _ELBOW_ROOM) if before else first.began
        end = min(after[0].start, words[-1].end + _ELBOW_ROOM) if after else last.end + _APART
        samples = self.tape.between(start, end)
        samples = amplified(samples, gain_for(samples))
        if first is last:
            sound = first.sound.between(start - first.began, end - first.began) if first.sound else None
            alternatives = _same_part(first.alternatives, texts(before), texts(after))
        else:
            sound, alternatives = first.scoring.study(samples) if first.scoring else None, ()
        timed = tuple(replace(word, start=word.start - start, end=word.end - start) for word in words)
        crowded, opinion = self.is_crowded(loudest(words)), self.second.consider(samples) if self.second else None
        return Recording(samples, RATE, sound, timed, alternatives, crowded=crowded, opinion=opinion, began=start)


def texts(words: Sequence[Word]) -> list[str]:
    return [word.text for word in words]


def text_of(words: Sequence[Word]) -> str:
    return " ".join(texts(words))


def loudest(words: Sequence[Word]) -> float:
    return max((word.loudness for word in words), default=0.0)


def foreground(words: Sequence[Word], level: float) -> list[Word]:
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


def _same_part(readings: Sequence[str], before: list[str], after: list[str]) -> tuple[str, ...]:
    """What other readings of a whole phrase have between the same words."""
    parts = [
        words[len(before) : len(words) - len(after)]
        for words in (reading.split() for reading in readings)
        if words[: len(before)] == before and words[len(words) - len(after) :] == after
    ]
    return tuple(dict.fromkeys(" ".join(part) for part in parts if part))
