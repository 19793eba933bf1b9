"""From measurements to a calibrated chance, by a small network with weights for each set of recognisers."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voicehost.hearing.measuring import Trial
from voicehost.store.folders import shipped_folder

_NEVER_CERTAIN = 12.0  # the log of the odds


@dataclass(frozen=True)
class Weights:
    """One hidden layer. Each layer's last row is its bias."""

    measurements: list[str]
    hidden: NDArray[np.float64]
    output: NDArray[np.float64]

    def chance(self, found: dict[str, float]) -> float:
        hidden = np.tanh(np.array([*(found[name] for name in self.measurements), 1]) @ self.hidden)
        odds = np.clip(np.append(hidden, 1) @ self.output, -_NEVER_CERTAIN, _NEVER_CERTAIN)
        return float(1 / (1 + np.exp(-odds)))


def chance_of(trial: Trial) -> float:
    return weights_for("+".join(each.name for each in trial.phrase.heard)).chance(trial.measurements())


def weights_file(recognisers: str) -> Path:
    return shipped_folder("models") / "hearing" / f"{recognisers}.json"


@cache
def weights_for(recognisers: str) -> Weights:
    *rows, (_, output) = json.loads(weights_file(recognisers).read_text("utf-8")).items()
    return Weights([name for name, _ in rows[:-1]], np.array([row for _, row in rows]), np.array(output))
