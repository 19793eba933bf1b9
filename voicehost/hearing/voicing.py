"""Telling a voice from knocks, beeps and rumbles."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicehost.audio.samples import RATE, Samples

_FRAME, _HOP = RATE // 25, RATE // 100
_PERIODS = slice(RATE // 500, RATE // 70)  # of a speaking voice, in samples
_LOWEST_HERTZ, _LOWEST_OVERTONE, _HIGHEST_HERTZ = 90, 500, 2000
_LEAST_VOICED_FRAMES = 5
_HELD_NOTE = 20  # frames
_PERIODIC, _PUREST, _STEADIEST, _FAINTEST_OVERTONES = 0.3, 0.98, 0.8, 0.002  # shares of a whole
_LEAST_RISE = 2.0  # times the power of the quietest frames


def has_a_voice(samples: Samples) -> bool:
    """Whether some of it has a moving pitch and overtones, and is louder than the rest."""
    if len(samples) < _FRAME + _LEAST_VOICED_FRAMES * _HOP:
        return False
    frames = sliding_window_view(samples.astype(np.float32), _FRAME)[::_HOP]
    taper = np.hanning(_FRAME)
    power = np.abs(np.fft.rfft(frames * taper, 2 * _FRAME)) ** 2
    hertz = np.fft.rfftfreq(2 * _FRAME, 1 / RATE)
    power[:, (hertz < _LOWEST_HERTZ) | (hertz > _HIGHEST_HERTZ)] = 0
    total = power.sum(axis=1) + 1.0
    # The square root flattens the spectrum, so that a rumble's one broad peak does not pass for a pitch.
    echoes = np.fft.irfft(np.sqrt(power))
    periodicity = echoes[:, _PERIODS].max(axis=1) / (echoes[:, 0] + 1e-9)
    near_peak = np.abs(np.arange(len(hertz)) - power.argmax(axis=1)[:, None]) <= 4
    is_a_beep = (power * near_peak).sum(axis=1) > _PUREST * total
    is_a_rumble = power[:, hertz > _LOWEST_OVERTONE].sum(axis=1) < _FAINTEST_OVERTONES * total
    stands_out = total > max(_LEAST_RISE * np.percentile(total, 10), total.max() / 100)
    periods = echoes[:, _PERIODS].argmax(axis=1)[(periodicity > _PERIODIC) & stands_out & ~is_a_beep & ~is_a_rumble]
    if len(periods) < _LEAST_VOICED_FRAMES:
        return False
    is_one_note = len(periods) >= _HELD_NOTE and np.mean(periods == np.median(periods)) > _STEADIEST
    return not is_one_note
