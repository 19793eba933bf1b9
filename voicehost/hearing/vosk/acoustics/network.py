"""The model's neural network, a factorised TDNN: cepstra in, and a score for each speech state out."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from voicehost.hearing.vosk.acoustics.kaldi_files import Floats, KaldiReader, open_kaldi

SUBSAMPLING = 3
_LEFT_CONTEXT, _RIGHT_CONTEXT, _BYPASS = 26, 14, 0.75
_FINE_LAYERS, _COARSE_LAYERS = range(2, 5), range(5, 13)  # the coarse ones see every third frame


@dataclass(frozen=True)
class _Affine:
    """A matrix over one frame, or over two neighbouring frames."""

    weights: Floats
    bias: Floats

    def __call__(self, frames: Floats) -> Floats:
        if self.weights.shape[1] != frames.shape[1]:
            frames = np.hstack([frames[:-1], frames[1:]])
        result: Floats = frames @ self.weights.T
        return result + self.bias if len(self.bias) else result


@dataclass(frozen=True)
class _Norm:
    scale: Floats
    shift: Floats

    def __call__(self, frames: Floats) -> Floats:
        return frames * self.scale + self.shift


@dataclass(frozen=True)
class _Layer:
    narrow: _Affine
    widen: _Affine
    norm: _Norm

    def __call__(self, frames: Floats) -> Floats:
        narrowed = self.narrow(frames)
        result = self.norm(np.maximum(self.widen(narrowed), 0))
        lost = len(frames) - len(narrowed)
        result += _BYPASS * frames[lost : lost + len(result)]
        return result


class Network:
    def __init__(self, path: Path) -> None:
        with open_kaldi(path) as file:
            self._input_norm = _norm(file, "delta")
            self._first, self._first_norm = _affine(file, "tdnn1.affine"), _norm(file, "tdnn1.batchnorm")
            self._fine = [_layer(file, f"tdnnf{number}") for number in _FINE_LAYERS]
            self._coarse = [_layer(file, f"tdnnf{number}") for number in _COARSE_LAYERS]
            self._gather = _linear(file, "prefinal-l")
            self._widen = _affine(file, "prefinal-chain.affine")
            self._wide_norm = _norm(file, "prefinal-chain.batchnorm1")
            self._narrow = _linear(file, "prefinal-chain.linear")
            self._narrow_norm = _norm(file, "prefinal-chain.batchnorm2")
            self._output = _affine(file, "output.affine")

    def scores(self, cepstra: Floats, voice: Floats) -> Floats:
        """A row of log-likelihoods for every third frame."""
        padded = np.pad(cepstra, ((_LEFT_CONTEXT, _RIGHT_CONTEXT), (0, 0)), mode="edge")
        now = padded[2:-2]
        frames = self._input_norm(np.hstack([now, padded[3:-1] - padded[1:-3], padded[:-4] + padded[4:] - 2 * now]))
        frames = np.hstack([frames, np.tile(voice, (len(frames), 1))])
        frames = self._first_norm(np.maximum(self._first(frames), 0))
        for layer in self._fine:
            frames = layer(frames)
        frames = frames[::SUBSAMPLING]
        for layer in self._coarse:
            frames = layer(frames)
        frames = self._wide_norm(np.maximum(self._widen(self._gather(frames)), 0))
        return self._output(self._narrow_norm(self._narrow(frames)))


def _layer(file: KaldiReader, name: str) -> _Layer:
    return _Layer(_affine(file, f"{name}.linear"), _affine(file, f"{name}.affine"), _norm(file, f"{name}.batchnorm"))


def _affine(file: KaldiReader, name: str) -> _Affine:
    return _Affine(file.after(f"<ComponentName> {name}", "<LinearParams>").array(), file.after("<BiasParams>").array())


def _linear(file: KaldiReader, name: str) -> _Affine:
    return _Affine(file.after(f"<ComponentName> {name}", "<Params>").array(), np.zeros(0, np.float32))


def _norm(file: KaldiReader, name: str) -> _Norm:
    epsilon = file.after(f"<ComponentName> {name}", "<Epsilon>").number()
    target = file.after("<TargetRms>").number()
    mean, variance = file.after("<StatsMean>").array(), file.after("<StatsVar>").array()
    scale = (target / np.sqrt(np.maximum(variance, 0) + epsilon)).astype(np.float32)
    return _Norm(scale, -mean * scale)
