"""Phrases as graphs of phones, and the best path through them (Viterbi's algorithm)."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from voicehost.hearing.vosk.acoustics.kaldi_files import Floats, Ints
from voicehost.hearing.vosk.acoustics.lexicon import SILENCE

IMPOSSIBLE = -1e4
ANY_SOUNDS = 0  # a unit that the model does not use. Its scores are in the last column.
_OUTSIDE = -1  # a place that a node can be reached from, kept after the last node


@dataclass(frozen=True)
class PhraseGraph:
    """A node for each phone."""

    states: Ints  # for each node, the network's state for its first frame and for the rest
    links: Ints  # pairs of a node and one that may come before it, in node order
    ends: Ints


def build_graph(words: Sequence[Sequence[Sequence[int]]], states: Ints) -> PhraseGraph:
    """Any pronunciation of each word in turn, with or without a pause between them."""
    contexts: list[tuple[int, int]] = []
    links: list[tuple[int, int]] = []

    def add(unit: int, unit_before: int, nodes_before: Sequence[int]) -> int:
        links.extend((len(contexts), node) for node in nodes_before)
        contexts.append((unit_before, unit))
        return len(contexts) - 1

    tails = {SILENCE: [_OUTSIDE]}  # the nodes that may come before the next word, by their unit
    for ways in filter(None, words):
        spoken = [node for unit, nodes in tails.items() if unit != SILENCE for node in nodes]
        if spoken:
            tails[SILENCE] = [*tails.get(SILENCE, []), add(SILENCE, SILENCE, spoken)]
        onward: dict[int, list[int]] = {}
        for units in ways:
            nodes = [add(units[0], unit, before) for unit, before in tails.items()]
            for unit_before, unit in pairwise(units):
                nodes = [add(unit, unit_before, nodes)]
            onward.setdefault(units[-1], []).extend(nodes)
        tails = onward
    ends = [node for nodes in tails.values() for node in nodes] if contexts else [add(SILENCE, SILENCE, [_OUTSIDE])]
    before, unit = np.array(contexts).T
    found = states[np.where(before == ANY_SOUNDS, SILENCE, before), unit]
    found[unit == ANY_SOUNDS] = -1
    return PhraseGraph(found, np.array(links, np.int32), np.array(ends, np.int32))


def best_paths(graphs: Sequence[PhraseGraph], scores: Floats, outside: Floats) -> Floats:
    """The score of the best path through each graph. Frames before and after it score `outside`."""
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
    best = np.full(len(states) + 1, IMPOSSIBLE, np.float32)
    endings = np.empty((len(scores), len(ends)), np.float32)
    for frame, row in enumerate(scores):
        best[_OUTSIDE] = passed[frame]
        entering = best.take(before)
        np.maximum.at(entering, joining, best.take(also_before))
        np.maximum(entering + row.take(first_state), best[:-1] + row.take(later_state), out=best[:-1])
        endings[frame] = best.take(ends)
    first_ends = np.cumsum([0, *(len(graph.ends) for graph in graphs[:-1])])
    finished = (endings + (passed[-1] - passed[1:, None])).max(axis=0)
    return np.asarray(np.maximum.reduceat(finished, first_ends), np.float32)
