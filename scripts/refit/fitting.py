"""Fitting the weights for one set of recognisers, and showing how far their chances can be believed."""

import json
import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from scripts.refit.cases import Case
from voicehost.hearing.chances import weights_file, weights_for
from voicehost.understanding.stakes import Stake

_HIDDEN, _DECAY = 24, 20.0
_BANDS = (0, 0.02, 0.1, 0.3, 0.5, 0.7, 0.9, 0.98, 1)


def by_recognisers(cases: Sequence[Case]) -> dict[str, list[Case]]:
    """Whisper alone has its own measurements of the same cases, and nothing of the rough reading."""
    found = defaultdict(list)
    for case in cases:
        found[case.recognisers].append(case)
    for case in found["vosk+whisper"]:
        own = {name: x for name, x in case.measurements.items() if "vosk" not in name and "rough" not in name}
        found["whisper"].append(replace(case, measurements=own))
    return found


def fit(recognisers: str, cases: Sequence[Case]) -> None:
    names = list(cases[0].measurements)
    table = np.array([list(case.measurements.values()) for case in cases])
    mean, spread = table.mean(axis=0), table.std(axis=0)
    network = MLPClassifier((_HIDDEN,), "tanh", solver="lbfgs", alpha=_DECAY, max_iter=600, random_state=0)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        network.fit((table - mean) / spread, [case.is_true for case in cases])
    hidden = network.coefs_[0] / spread[:, None]
    rows = {
        **dict(zip(names, hidden, strict=True)),
        "bias": network.intercepts_[0] - mean @ hidden,
        "output": np.append(network.coefs_[1], network.intercepts_[1]),
    }
    lines = (f"{json.dumps(name)}: {row.round(4).tolist()}" for name, row in rows.items())
    weights_file(recognisers).write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def report(recognisers: str, cases: Sequence[Case]) -> Iterator[str]:
    chances = np.array([weights_for(recognisers).chance(case.measurements) for case in cases])
    truths = np.array([case.is_true for case in cases])
    yield f"\n{recognisers}: {len(cases)} claims by speakers who were held out\n  chance given  claims   mean  true"
    error = 0.0
    for low, high in pairwise(_BANDS):
        band = (chances > low) & (chances <= high)
        error += abs((chances - truths)[band].sum()) / len(cases)
        yield f"  {low:4.0%} to {high:4.0%}{band.sum():8}{chances[band].mean():7.1%}{truths[band].mean():7.1%}"
    yield f"  calibration error {error:.1%}\n  {'as a card would rule':28}claims  accepted  refused"
    groups = defaultdict(list)
    for case, chance in zip(cases, chances, strict=True):
        is_an_answer = case.claim in ("right", "near", "unrelated")
        groups[f"{case.kind}, {case.claim}" if is_an_answer else f"any {case.claim}, {case.is_true}".lower()].append(
            chance
        )
    for name, each in sorted(groups.items()):
        accepted, refused = (np.mean([*map(rule, each)]) for rule in (Stake.AN_ANSWER.accepts, Stake.AN_ANSWER.refuses))
        yield f"  {name:28}{len(each):6}{accepted:10.1%}{refused:9.1%}"
