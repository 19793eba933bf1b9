"""How well an utterance fits each of some wordings."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from voicehost.audio.samples import Samples
from voicehost.english.talk import Words
from voicehost.hearing.vosk.acoustics.accents import in_british
from voicehost.hearing.vosk.acoustics.alignment import ANY_SOUNDS, PhraseGraph, best_paths, build_graph
from voicehost.hearing.vosk.acoustics.any_sounds import PhoneLoop
from voicehost.hearing.vosk.acoustics.features import VoiceProfiler, band_powers, cepstra
from voicehost.hearing.vosk.acoustics.kaldi_files import Floats
from voicehost.hearing.vosk.acoustics.lexicon import SILENCE, Lexicon, units_of
from voicehost.hearing.vosk.acoustics.network import Network
from voicehost.hearing.vosk.acoustics.respelling import by_espeak, by_rule

ANY = "*"  # a word that stands for any string of speech sounds
_RARE_LENGTH = 6  # letters: the model's dictionary is least reliable for long words
_VOICE_BANDS, _VOICE_RANGE = slice(2, 30), 15.0  # frames within these decibels of the peak are the speaker's
# An answer is too short for the voice profile to leave its prior, unless each frame counts for more than one.
_VOICE_WEIGHT, _ROOM_WEIGHT = 3.5, 1.5


class Scorer:
    def __init__(self, folder: Path, word_number: Callable[[str], int]) -> None:
        self._lexicon = Lexicon(folder, word_number)
        self._network = Network(folder / "am" / "final.mdl")
        self._profiler = VoiceProfiler(folder / "ivector")
        self._loop = PhoneLoop(self._lexicon.states)
        self.ways = lru_cache(maxsize=4096)(self._ways)
        self._graph_of = lru_cache(maxsize=256)(self._graph)
        threadpool_limits(1, "blas")  # the matrices are small, and idle threads would spin

    def study(self, samples: Samples) -> Floats:
        """For each frame, a score for each of the network's states beside the best, and last for any sounds."""
        powers = band_powers(samples)
        frames = cepstra(powers)
        levels = 10 * np.log10(powers[:, _VOICE_BANDS].sum(axis=1))
        is_voice = levels > np.sort(levels)[-min(8, len(levels))] - _VOICE_RANGE
        voice = self._profiler.profile(frames, np.where(is_voice, _VOICE_WEIGHT, _ROOM_WEIGHT).astype(np.float32))
        scores = self._network.scores(frames, voice)
        scores -= scores.max(axis=1, keepdims=True)
        return np.column_stack([scores, np.diff(self._loop.running_best(scores))])

    def fits(self, scores: Floats, wordings: Sequence[Words]) -> list[float]:
        silence = scores[:, self._lexicon.states[SILENCE, SILENCE]].max(axis=1)
        return list(best_paths([*map(self._graph_of, wordings)], scores, silence).tolist())

    def _graph(self, wording: Words) -> PhraseGraph:
        return build_graph([self.ways(word) for word in wording], self._lexicon.states)

    def _ways(self, word: str) -> list[list[int]]:
        """Each as the model's units."""
        if word == ANY:
            return [[ANY_SOUNDS]]
        known = self._lexicon.pronunciations(word)
        ways = [*(known or [by_espeak(word)]), by_rule(word) if not known or len(word) >= _RARE_LENGTH else ()]
        return [units_of(way) for way in dict.fromkeys([*ways, *map(in_british, ways)]) if way]
