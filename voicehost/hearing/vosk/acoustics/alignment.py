"""Phrases as graphs of phones, and the best path through them (Viterbi's algorithm)."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from voicehost.hearing.vosk.acoustics.kaldi_files import Floats, Ints
from voicehost.hearing.vosk.acoustics.lexicon import SILENCE, Pronunciation, units_of

IMPOSSIBLE = -1e4
_NOWHERE, _OUTSIDE = -1, -2  # two places that a node can be reached from, kept after the last node


@dataclass(frozen=True)
class Slot:
    """A word of a phrase."""

    pronunciations: Sequence[Pronunciation]
    optional: bool = False


@dataclass(frozen=True)
class PhraseGraph:
    """A node for each phone."""

    states: Ints  # for each node, the network's state for its first frame and for the rest
    links: Ints  # pairs of a node and one that may come before it, in node order
    ends: Ints


def build_graph(slots: Sequence[Slot], states: Ints) -> PhraseGraph:
    """Any pronunciation of each word in turn, with or without a pause between them."""
    contexts: list[tuple[int, int]] = []
    links: list[tuple[int, int]] = []

    def add(unit: int, unit_before: int, nodes_before: Sequence[int]) -> int:
        links.extend((len(contexts), node) for node in nodes_before)
        contexts.append((unit_before, unit))
        return len(contexts) - 1

    tails = {SILENCE: [_OUTSIDE]}  # the nodes that may come before the next word, by their unit
    for slot in slots:
        spoken = [node for unit, nodes in tails.items() if unit != SILENCE for node in nodes]
        if spoken:
            tails[SILENCE] = [*tails.get(SILENCE, []), add(SILENCE, SILENCE, spoken)]
        onward = {unit: list(nodes) for unit, nodes in tails.items()} if slot.optional else {}
        for pronunciation in slot.pronunciations:
            units = units_of(pronunciation)
            nodes = [add(units[0], unit, before) for unit, before in tails.items()]
            for unit_before, unit in pairwise(units):
                nodes = [add(unit, unit_before, nodes)]
            onward.setdefault(units[-1], []).extend(nodes)
        tails = onward
    ends = [node for nodes in tails.values() for node in nodes if node != _OUTSIDE]
    if not ends:
        ends = [add(SILENCE, SILENCE, [_NOWHERE])]
    pairs = np.array(contexts)
    return PhraseGraph(states[pairs[:, 0], pairs[:, 1]], np.array(links, np.int32), np.array(ends, np.int32))


def best_endings(graphs: Sequence[PhraseGraph], scores: Floats, outside: Floats) -> Floats:
    """For each frame and graph, the score of the best path that leaves the graph after that frame.

    Frames before and after the phrase score `outside`.
    """
    offsets = np.cumsum([0, *(len(graph.states) for graph in graphs)])
    states = np.concatenate([graph.states for graph in graphs])
    links = np.concatenate(
        [np.where(g.links < 0, g.links, g.links + at) for g, at in zip(graphs, offsets, strict=False)]
    )
    ends = np.concatenate([graph.ends + at for graph, at in zip(graphs, offsets, strict=False)])
    # Most nodes have one way in, so the other ways are handled apart.
    is_first = np.diff(links[:, 0], prepend=-1) > 0
    before, (joining, also_before) = links[is_first, 1], links[~is_first].T
    first_state, later_state = np.ascontiguousarray(states.T, np.intp)
    passed = np.concatenate([[0], np.cumsum(outside)]).astype(np.float32)
    best = np.full(len(states) + 2, IMPOSSIBLE, np.float32)
    endings = np.empty((len(scores), len(ends)), np.float32)
    for frame, row in enumerate(scores):
        best[_OUTSIDE] = passed[frame]
        entering = best.take(before)
        np.maximum.at(entering, joining, best.take(also_before))
        np.maximum(entering + row.take(first_state), best[:-2] + row.take(later_state), out=best[:-2])
        endings[frame] = best.take(ends)
    first_ends = np.cumsum([0, *(len(graph.ends) for graph in graphs[:-1])])
    return np.asarray(np.maximum.reduceat(endings, first_ends, axis=1) + (passed[-1] - passed[1:, None]), np.float32)
