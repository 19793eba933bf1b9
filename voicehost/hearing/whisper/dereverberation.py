"""Taking some of a room's echo out of a finished phrase, by weighted prediction error (Nakatani et al. 2010)."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicehost.audio.samples import Samples

_FRAME, _HOP = 512, 128
_OVERLAP = _FRAME // _HOP
_BANDS = 128  # up to 4 kHz, above which a room's echo dies quickly
_DELAY, _TAPS, _ROUNDS = (
    3,
    10,
    2,
)  # frames that are still the voice itself, frames of echo before those, and refinements
_FAINTEST, _DAMPING = 1e-4, 1e-3
_TAPER = np.hanning(_FRAME + 1)[:-1].astype(np.float32)


def dereverberated(samples: Samples) -> NDArray[np.float32]:
    """The same sound, with 1 as full scale."""
    padded = np.pad(samples.astype(np.float32) / 32768, (_FRAME, _FRAME + -len(samples) % _HOP))
    spectra = np.fft.rfft(sliding_window_view(padded, _FRAME)[::_HOP] * _TAPER).astype(np.complex64)
    spectra[:, :_BANDS] = _unpredictable(np.ascontiguousarray(spectra.T[:_BANDS])).T
    frames = np.fft.irfft(spectra) * _TAPER * (_HOP / np.square(_TAPER).sum())
    joined = np.zeros(len(padded), np.float32)
    for at, part in enumerate(np.split(frames, _OVERLAP, axis=1)):
        joined[at * _HOP :][: part.size] += part.ravel()
    return joined[_FRAME:][: len(samples)]


def _unpredictable(bands: NDArray[np.complex64]) -> NDArray[np.complex64]:
    """What each band's own past does not foretell. Quiet moments count for most, since they are mostly echo."""
    delayed = np.pad(bands, ((0, 0), (_DELAY + _TAPS - 1, 0)))
    past = np.ascontiguousarray(sliding_window_view(delayed, _TAPS, axis=1)[:, : bands.shape[1]])
    voice, damping = bands, _DAMPING * np.eye(_TAPS, dtype=np.float32)
    for _ in range(_ROUNDS):
        power = voice.real**2 + voice.imag**2
        power = np.maximum(power, power.max(axis=1, keepdims=True) * _FAINTEST + 1e-12)
        weighted = past.conj().transpose(0, 2, 1) / power[:, None]
        echo = np.linalg.solve(weighted @ past + damping, weighted @ bands[:, :, None])
        voice = bands - (past @ echo)[:, :, 0]
    return voice
