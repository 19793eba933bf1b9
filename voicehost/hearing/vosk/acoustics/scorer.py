"""How well an utterance fits each of some phrases."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from voicehost.audio.samples import RATE, Samples
from voicehost.core.thresholds import FitThresholds
from voicehost.hearing.vosk.acoustics.accents import in_british
from voicehost.hearing.vosk.acoustics.alignment import PhraseGraph, Slot, best_endings, build_graph
from voicehost.hearing.vosk.acoustics.any_sounds import PhoneLoop
from voicehost.hearing.vosk.acoustics.features import STEP, VoiceProfiler, band_powers, cepstra
from voicehost.hearing.vosk.acoustics.kaldi_files import Floats
from voicehost.hearing.vosk.acoustics.lexicon import SILENCE, Lexicon, Pronunciation
from voicehost.hearing.vosk.acoustics.network import SUBSAMPLING, Network
from voicehost.hearing.vosk.acoustics.respelling import guess_pronunciations
from voicehost.hearing.vosk.thresholds import THRESHOLDS

_FRAMES_A_SECOND = RATE / STEP / SUBSAMPLING
_RARE_LENGTH = 6  # letters: the model's dictionary is least reliable for long words
_VOICE_BANDS, _VOICE_RANGE = slice(2, 30), 15.0  # frames within these decibels of the peak are the speaker's
# An answer is too short for the voice profile to leave its prior, unless each frame counts for more than one.
_VOICE_WEIGHT, _ROOM_WEIGHT = 3.5, 1.5


class Scorer:
    def __init__(self, folder: Path, word_number: Callable[[str], int]) -> None:
        self.thresholds = THRESHOLDS
        self._lexicon = Lexicon(folder, word_number)
        self._network = Network(folder / "am" / "final.mdl")
        self._profiler = VoiceProfiler(folder / "ivector")
        self._loop = PhoneLoop(self._lexicon.states)
        self.silent_states = self._lexicon.states[SILENCE, SILENCE]
        self.graph = lru_cache(maxsize=2048)(self._graph)
        self.ways = lru_cache(maxsize=4096)(self._ways)
        threadpool_limits(1, "blas")  # the matrices are small, and idle threads would spin

    def study(self, samples: Samples) -> "ScoredSound":
        powers = band_powers(samples)
        frames = cepstra(powers)
        levels = 10 * np.log10(powers[:, _VOICE_BANDS].sum(axis=1))
        is_voice = levels > np.sort(levels)[-min(8, len(levels))] - _VOICE_RANGE
        voice = self._profiler.profile(frames, np.where(is_voice, _VOICE_WEIGHT, _ROOM_WEIGHT).astype(np.float32))
        scores = self._network.scores(frames, voice)
        scores -= scores.max(axis=1, keepdims=True)
        silence = scores[:, self.silent_states].max(axis=1)
        return ScoredSound(self, scores, silence, cache(partial(self._loop.running_best, scores)))

    def _graph(self, phrase: str, expected: bool) -> PhraseGraph:
        slots = [Slot(self.ways(word.strip("[]"), expected), word.startswith("[")) for word in phrase.split()]
        return build_graph(slots, self._lexicon.states)

    def _ways(self, word: str, expected: bool) -> list[Pronunciation]:
        ways = self._lexicon.pronunciations(word)
        if not ways or (expected and len(word) >= _RARE_LENGTH):
            ways += guess_pronunciations(word)
        return list(dict.fromkeys([*ways, *map(in_british, ways)]))


@dataclass(frozen=True, eq=False)
class ScoredSound:
    scorer: Scorer
    scores: Floats  # for each frame and each of the network's states, relative to the frame's best
    silence: Floats
    running_best: Callable[[], Floats]  # over the whole utterance
    first_frame: int = 0

    @property
    def thresholds(self) -> FitThresholds:
        return self.scorer.thresholds

    def fits(self, phrases: Sequence[str], *, expected: bool = False) -> list[float]:
        if not phrases:
            return []
        graphs = [self.scorer.graph(phrase, expected) for phrase in phrases]
        fits = best_endings(graphs, self.scores, self.silence).max(axis=0)
        return [float(fit if phrase else self.silence.sum()) for phrase, fit in zip(phrases, fits, strict=True)]

    def fit_of_any_sounds(self) -> float:
        running = self.running_best()
        return float(running[self.first_frame + len(self.scores)] - running[self.first_frame])

    def phones_in(self, phrase: str) -> int:
        return sum(len(ways[0]) for word in phrase.split() if (ways := self.scorer.ways(word, False)))

    def spot(self, phrase: str) -> tuple[float, float]:
        any_sounds = np.diff(self.running_best()[self.first_frame : self.first_frame + len(self.scores) + 1])
        endings = best_endings([self.scorer.graph(phrase, False)], self.scores, any_sounds)[:, 0]
        frame = int(endings.argmax())
        return float(endings[frame] - any_sounds.sum()), (frame + 1) / _FRAMES_A_SECOND

    def between(self, start: float, end: float) -> "ScoredSound":
        first = min(max(0, round(start * _FRAMES_A_SECOND)), len(self.scores) - 1)
        part = slice(first, max(first + 1, round(end * _FRAMES_A_SECOND)))
        return ScoredSound(
            self.scorer, self.scores[part], self.silence[part], self.running_best, self.first_frame + first
        )
