"""The best that any string of phones can do, which is a yardstick that owes nothing to the vocabulary."""

import numpy as np

from voicehost.hearing.vosk.acoustics.alignment import IMPOSSIBLE
from voicehost.hearing.vosk.acoustics.kaldi_files import Floats, Ints
from voicehost.hearing.vosk.acoustics.lexicon import SILENCE, may_follow

_PHONE_COST = 4.0  # without it, the best string has a new phone in nearly every frame


class PhoneLoop:
    def __init__(self, states: Ints) -> None:
        before, unit = np.nonzero(may_follow())
        # Most units sound the same after many others, and each such group needs only one node.
        nodes, node_of = np.unique(np.column_stack([unit, states[before, unit]]), axis=0, return_inverse=True)
        order = np.argsort(node_of.ravel(), kind="stable")
        units, first_nodes = np.unique(nodes[:, 0], return_index=True)
        self._before = np.searchsorted(units, before[order])
        self._first_links = np.unique(node_of.ravel()[order], return_index=True)[1]
        self._first_nodes = first_nodes
        self._first_state, self._later_state = np.ascontiguousarray(nodes[:, 1:].T, np.intp)
        self._is_silence = nodes[:, 0] == SILENCE
        self._costs = np.where(self._is_silence, 0, _PHONE_COST).astype(np.float32)

    def running_best(self, scores: Floats) -> Floats:
        """The score of the best string up to each frame, starting with that of no frames."""
        best = np.where(self._is_silence, 0, IMPOSSIBLE).astype(np.float32)
        running = np.zeros(len(scores) + 1, np.float32)
        by_unit = np.maximum.reduceat(best, self._first_nodes)
        for frame, row in enumerate(scores, 1):
            entering = np.maximum.reduceat(by_unit.take(self._before), self._first_links) - self._costs
            best = np.maximum(entering + row.take(self._first_state), best + row.take(self._later_state))
            by_unit = np.maximum.reduceat(best, self._first_nodes)
            running[frame] = by_unit.max()
        return running
