"""The model's pronouncing dictionary, and the network's states for each phone, read back from its decoding graph."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voicehost.hearing.vosk.acoustics.kaldi_files import Ints, open_kaldi

Pronunciation = tuple[str, ...]

PHONES = (
    *("AA", "AE", "AH", "AO", "AW", "AY", "B", "CH", "D", "DH", "EH", "ER", "EY", "F", "G", "HH", "IH", "IY", "JH"),
    *("K", "L", "M", "N", "NG", "OW", "OY", "P", "R", "S", "SH", "T", "TH", "UH", "UW", "V", "W", "Y", "Z", "ZH"),
)
# The model numbers ten kinds of silence and noise, then each phone at four places in a word.
SILENCE, _FIRST_PHONE = 1, 11
_BEGINS, _ENDS, _INSIDE, _ALONE = range(4)
_UNITS = _FIRST_PHONE + 4 * len(PHONES)
_NUMBERS = {phone: _FIRST_PHONE + 4 * at for at, phone in enumerate(PHONES)}

_STATE = np.dtype([("final", "<f4"), ("first_arc", "<i4"), ("arcs", "<i4"), ("epsilons", "<i8")])
_ARC = np.dtype([("transition", "<i4"), ("word", "<i4"), ("weight", "<f4"), ("to", "<i4")])
_HEADER = b"\x05\x00\x00\x00const\x08\x00\x00\x00standard"


def units_of(pronunciation: Pronunciation) -> list[int]:
    """The model's number for each phone at its place in the word."""
    places = [_ALONE] if len(pronunciation) == 1 else [_BEGINS, *[_INSIDE] * (len(pronunciation) - 2), _ENDS]
    return [_NUMBERS[phone] + place for phone, place in zip(pronunciation, places, strict=True)]


def may_follow() -> NDArray[np.bool_]:
    """For each unit, those that can come next: a word begins exactly where another, or a silence, ends."""
    units = [SILENCE, *range(_FIRST_PHONE, _UNITS)]
    ends, begins = ([_is_at(unit, (place, _ALONE)) for unit in units] for place in (_ENDS, _BEGINS))
    table = np.zeros((_UNITS, _UNITS), bool)
    table[np.ix_(units, units)] = np.equal.outer(ends, begins)
    return table


class Lexicon:
    def __init__(self, folder: Path, word_number: Callable[[str], int]) -> None:
        self._word_number = word_number
        with open_kaldi(folder / "am" / "final.mdl") as file:
            variants = file.integers(4 * file.after("<Tuples>").integer()).reshape(-1, 4)
        states, arcs = _read_graph(folder / "graph" / "HCLr.fst")
        # Even transitions enter a phone. The rest stay in one, or only tell homophones apart.
        variant_of = np.full(int(arcs["transition"].max()) + 1, -1, np.int16)
        variant_of[2 : 2 * len(variants) + 1 : 2] = np.arange(len(variants))
        variant = variant_of[arcs["transition"]]
        self._unit = np.append(variants[:, 0], 0).astype(np.uint8)[variant]
        self._to = np.array(arcs["to"])
        self._first_arc = np.append(states["first_arc"], len(arcs)).astype(np.int32)
        source = np.repeat(np.arange(len(states), dtype=np.int32), states["arcs"])
        onward = np.flatnonzero(source != self._to).astype(np.int32)
        self._way_in = np.zeros(len(states), np.int32)
        self._way_in[self._to[onward]] = onward
        labelled = np.flatnonzero(arcs["word"]).astype(np.int32)
        self._word_arcs = labelled[np.argsort(arcs["word"][labelled])]
        self._words = arcs["word"][self._word_arcs]
        self.states: Ints = variants[self._variants_in_context(variant, source, onward), 2:]
        """For a unit and the one after it: the network's states for the latter's first frame, and for the rest."""

    def pronunciations(self, word: str) -> list[Pronunciation]:
        """Empty for a word that the model does not know."""
        number = self._word_number(word)
        first, last = np.searchsorted(self._words, np.array([number, number + 1], np.int32))
        found = {units for arc in self._word_arcs[first:last] for units in self._finished(self._begun(arc), arc)}
        spoken = (units for units in sorted(found) if min(units) >= _FIRST_PHONE)
        return [tuple(PHONES[(unit - _FIRST_PHONE) // 4] for unit in units) for units in spoken]

    def _begun(self, arc: int) -> tuple[int, ...]:
        """The units from the start of a word up to this arc."""
        unit = int(self._unit[arc])
        if _is_at(unit, (_BEGINS, _ALONE)):
            return (unit,)
        source = np.searchsorted(self._first_arc, np.int32(arc), side="right") - 1
        return self._begun(self._way_in[source]) + ((unit,) if unit else ())

    def _finished(self, units: tuple[int, ...], arc: int) -> Iterator[tuple[int, ...]]:
        if _is_at(units[-1], (_ENDS, _ALONE)):
            yield units
            return
        state = self._to[arc]
        for onward in range(self._first_arc[state], self._first_arc[state + 1]):
            if self._to[onward] != state:
                unit = int(self._unit[onward])
                yield from self._finished((*units, unit) if unit else units, onward)

    def _variants_in_context(self, variant: NDArray[np.int16], source: Ints, onward: Ints) -> NDArray[np.int16]:
        entering, passing = onward[self._unit[onward] > 0], onward[self._unit[onward] == 0]
        arrivals = np.unique(self._to[entering] * _UNITS + self._unit[entering])
        state, before = arrivals // _UNITS, arrivals % _UNITS
        last_unit = np.zeros(len(self._way_in), np.int32)
        last_unit[state] = before
        passed = np.unique(self._to[passing] * _UNITS + last_unit[source[passing]])
        state, before = np.append(state, passed // _UNITS), np.append(before, passed % _UNITS)
        table = np.full((_UNITS, _UNITS), -1, np.int16)
        arc, end = self._first_arc[state], self._first_arc[state + 1]
        while len(arc := arc[(live := arc < end)]):
            before, end = before[live], end[live]
            table[before, self._unit[arc]] = variant[arc]
            arc = arc + 1
        # Pairs that no known word holds borrow from the same phone at another place, or else from any.
        same_phone = table[_FIRST_PHONE:].reshape(len(PHONES), 4, _UNITS)
        same_phone[:] = np.where(same_phone < 0, same_phone.max(axis=1, keepdims=True), same_phone)
        return np.where(table < 0, table.max(axis=0), table)


def _is_at(unit: int, places: Sequence[int]) -> bool:
    return 0 < unit < _FIRST_PHONE or (unit > 0 and (unit - _FIRST_PHONE) % 4 in places)


def _read_graph(path: Path) -> tuple[NDArray[np.void], NDArray[np.void]]:
    """The states and arcs of an OpenFst `const` graph."""
    data = np.memmap(path, np.uint8, "r")
    counts = bytes(data[:256]).index(_HEADER) + len(_HEADER) + 24
    state_count, arc_count = (int(count) for count in np.frombuffer(data, "<i8", 2, counts))
    states = np.frombuffer(data, _STATE, state_count, counts + 16)
    return states, np.frombuffer(data, _ARC, arc_count, counts + 16 + states.nbytes)
