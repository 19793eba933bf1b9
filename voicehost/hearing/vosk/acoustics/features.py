"""What the network takes in: cepstra for every 10 ms, and a vector that describes the voice and the room."""

from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicehost.audio.samples import RATE, Samples
from voicehost.hearing.vosk.acoustics.kaldi_files import Floats, open_kaldi

# The model's conf/mfcc.conf, and Kaldi's defaults for the rest.
WINDOW, STEP, _FFT, _BANDS, _LOWEST, _HIGHEST, _LIFTER, _EMPHASIS = 400, 160, 512, 40, 20, 7600, 22, 0.97
_SPLICE, _PRIOR_FRAMES, _GAUSSIANS_KEPT, _POSTERIOR_SCALE, _MOST_EVIDENCE = 3, 200, 5, 0.1, 100


def _mel_filters() -> Floats:
    mels = np.log1p(np.arange(_FFT // 2 + 1) * RATE / _FFT / 700)
    centres, width = np.linspace(np.log1p(_LOWEST / 700), np.log1p(_HIGHEST / 700), _BANDS + 2, retstep=True)
    return np.asarray(np.maximum(0, 1 - np.abs(mels[:, None] - centres[1:-1]) / width), np.float32)


def _liftered_cosines() -> Floats:
    order = np.arange(_BANDS)
    cosines = np.sqrt(2 / _BANDS) * np.cos(np.pi / _BANDS * (order[:, None] + 0.5) * order)
    cosines[:, 0] /= np.sqrt(2)
    return np.asarray(cosines * (1 + _LIFTER / 2 * np.sin(np.pi * order / _LIFTER)), np.float32)


_FILTERS, _COSINES, _TAPER = _mel_filters(), _liftered_cosines(), (np.hanning(WINDOW) ** 0.85).astype(np.float32)
_DITHER = np.random.default_rng(0).standard_normal(RATE, np.float32)  # the model has never heard perfect silence


def band_powers(samples: Samples) -> Floats:
    """The power in each mel band of each frame."""
    padded = np.pad(samples, (0, max(0, WINDOW - len(samples))))
    frames = sliding_window_view(padded + np.resize(_DITHER, len(padded)), WINDOW)[::STEP]
    frames = frames - frames.mean(axis=1, keepdims=True)
    frames -= _EMPHASIS * np.concatenate([frames[:, :1], frames[:, :-1]], axis=1)
    spectrum = np.fft.rfft(frames * _TAPER, _FFT)
    return np.asarray((spectrum.real**2 + spectrum.imag**2) @ _FILTERS, np.float32)


def cepstra(powers: Floats) -> Floats:
    return np.asarray(np.log(np.maximum(powers, 1e-7)) @ _COSINES, np.float32)


class VoiceProfiler:
    """Kaldi's i-vector, taken over a whole utterance."""

    def __init__(self, folder: Path) -> None:
        totals = np.array((folder / "global_cmvn.stats").read_text().split()[1 : _BANDS + 2], float)
        self._usual_mean = (totals[:-1] / totals[-1]).astype(np.float32)
        with open_kaldi(folder / "final.mat") as file:
            self._projection = file.array()
        with open_kaldi(folder / "final.dubm") as file:
            self._constants = file.after("<GCONSTS>").array()
            self._scaled_means = file.after("<MEANS_INVVARS>").array()
            self._precisions = file.after("<INV_VARS>").array()
        with open_kaldi(folder / "final.ie") as file:
            bases = np.stack([file.array() for _ in range(file.after("<M>").integer())])
            file.after("<SigmaInv>")
            self._linear = np.stack([file.array() @ basis for basis in bases])
            self._quadratic = bases.transpose(0, 2, 1) @ self._linear
            self._offset = file.after("<IvectorOffset>").number()

    def profile(self, frames: Floats, weights: Floats) -> Floats:
        """`weights` says how far each frame counts, from 0 to 1."""
        mean = (frames.sum(axis=0) + _PRIOR_FRAMES * self._usual_mean) / (len(frames) + _PRIOR_FRAMES)
        centred = self._project(frames - mean)
        likelihoods = self._constants + centred @ self._scaled_means.T - 0.5 * centred**2 @ self._precisions.T
        least_kept = np.partition(likelihoods, -_GAUSSIANS_KEPT, axis=1)[:, [-_GAUSSIANS_KEPT]]
        shares = np.exp(np.maximum(likelihoods - likelihoods.max(axis=1, keepdims=True), -30))
        shares *= likelihoods >= least_kept
        shares *= _POSTERIOR_SCALE * weights[:, None] / shares.sum(axis=1, keepdims=True)
        prior = max(1.0, float(shares.sum()) / _MOST_EVIDENCE)
        linear = np.tensordot(shares.T @ self._project(frames), self._linear, 2)
        linear[0] += prior * self._offset
        quadratic = np.tensordot(shares.sum(axis=0), self._quadratic, 1) + prior * np.eye(len(linear))
        vector = np.linalg.solve(quadratic, linear)
        vector[0] -= self._offset
        return np.asarray(vector, np.float32)

    def _project(self, frames: Floats) -> Floats:
        padded = np.pad(frames, ((_SPLICE, _SPLICE), (0, 0)), mode="edge")
        spliced = np.hstack([padded[at : at + len(frames)] for at in range(2 * _SPLICE + 1)])
        return np.asarray(spliced @ self._projection[:, :-1].T + self._projection[:, -1], np.float32)
