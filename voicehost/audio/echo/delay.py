"""How late the host's own sound comes back, found by comparing what is heard with what was played."""

from collections import deque

import numpy as np

from voicehost.audio.echo.drift import Drift
from voicehost.audio.samples import RATE, Wave, frames, rms_levels
from voicehost.audio.tape import Tape

LONGEST_DELAY = 2.2  # seconds, unless the settings give a longer one
_EARLIEST = frames(0.4)  # the two clocks are only roughly known, so an echo can seem to come before its sound
_WINDOW = frames(0.75)
_TAPER = np.minimum(1, np.minimum(np.arange(_WINDOW), np.arange(_WINDOW)[::-1]) / 160).astype(np.float32)
_BAND = (200, 5000)  # hertz
# How many times a true peak stands above the usual level of the comparison.
_CLEAR, _LIKELY = 13.0, 9.5
_SHARP = 10.0  # and above the level just around it, where unrelated speech reaches 9 at most
_SAME_PATH = frames(0.03)
_ONE_ARRIVAL = frames(0.12)  # reflections this close together are the room's, not another path
_STEP = frames(0.1)


class Echo:
    """`lag` is the heard position of a sound, less its played position. It jumps whenever a device drops frames."""

    def __init__(self, played: Tape, heard: Tape, least_delay: float = 0.0) -> None:
        self._played = played
        self._heard = heard
        self._least = frames(least_delay)
        self.reach = frames(max(LONGEST_DELAY, least_delay + 0.5))
        self.lag: int | None = None
        self.drift = Drift()
        self.delay: float | None = None  # seconds, as last measured
        self.found_up_to = -1  # the played position of the latest sound that is known to have come back
        self._clock_lag = 0  # what the lag would be with no delay at all
        self._late_lags: deque[int] = deque(maxlen=12)
        self._blunt: deque[tuple[int, int]] = deque(maxlen=8)  # doubtful lags, and where each was heard
        self._straggle = 0  # how long after the main path the last one arrives

    def set_clock(self, playing_now: int) -> None:
        self._clock_lag = self._heard.end - playing_now

    def arrival(self, position: int, *, found: bool) -> int:
        """The heard position by which the sound played at `position` is back. Unless `found`, it is an estimate."""
        lag = self.lag if found and self.lag is not None else self._clock_lag + frames(self.delay or 0.1)
        return position + max(lag + self._straggle, self._clock_lag + self._least if self._least else lag)

    def overdue(self, position: int) -> bool:
        return self._heard.end > position + self._clock_lag + self.reach

    def may_be_heard(self, start: int, end: int, *, found: bool) -> bool:
        """Whether anything played between these positions could be arriving now."""
        over = self._heard.end > self.arrival(end, found=True) if found else self.overdue(end)
        return self._heard.end > start + self._clock_lag - _EARLIEST and not over

    def due(self, length: int) -> Wave:
        """What was played that should have come back in the last `length` frames heard."""
        end = self._heard.end - self.arrival(0, found=False)
        return self._played.read(end - length, end)

    def search(self) -> None:
        """Look for the last moments heard among the last seconds played."""
        end = self._heard.end
        first = end - _WINDOW - self._clock_lag - self.reach
        played = self._played.read(first, end - self._clock_lag + _EARLIEST)
        heard = self._heard.read(end - _WINDOW, end)
        if not played.any() or not heard.any():
            return
        match = _match(played, heard)
        middle = end - _WINDOW // 2
        expected = None if self.lag is None else end - _WINDOW - round(self.drift.lag_at(middle)) - first
        best = _best_place(match, expected, self.drift.leeway(middle))
        if best is None or not played[best : best + _WINDOW].any():
            return
        lag = end - _WINDOW - first - best
        if not _is_sharp(match, best) and not self._seen_before(lag):
            return
        self.lag = lag
        self.drift.measured(middle, lag - _fraction(match, best))
        self.delay = max(0.0, (self.lag - self._clock_lag) / RATE)
        self.found_up_to = first + best + _WINDOW
        self._look_for_second_path(played, match, best, lag)

    def swallowed(self, start: int) -> bool:
        """Whether the sound from `start` began unheard, though the latest of it has come back."""
        if self.lag is None or self._heard.end - self.lag - start > frames(8):
            return False
        played = rms_levels(self._played.read(start, self._heard.end - self.lag), _STEP)
        heard = rms_levels(self._heard.read(start + self.lag, self._heard.end), _STEP)
        loud = np.flatnonzero(played > 0.3 * played.max(initial=0))
        if len(loud) < 4:
            return False
        gains = heard[loud] / played[loud]
        return bool(gains[:3].max() < 0.1 * np.median(gains[-3:]))

    def _seen_before(self, lag: int) -> bool:
        """A ringing hall gives a blunt peak, and so does a player's vowel against the tone. Only an echo recurs."""
        now = self._heard.end
        earlier = [seen for seen, when in self._blunt if when <= now - _WINDOW]
        self._blunt.append((lag, now))
        return any(seen is not None and abs(seen - lag) <= _SAME_PATH for seen in (self.lag, *earlier))

    def _look_for_second_path(self, played: Wave, match: Wave, best: int, lag: int) -> None:
        """Two speakers, one of them slow, give two echoes. Speech resembles itself too, but never twice alike."""
        later = match[: max(0, best - _ONE_ARRIVAL)]
        second = int(later.argmax()) if len(later) else best
        played_twice = _alike(played[second : second + _WINDOW], played[best : best + _WINDOW])
        clear = not played_twice and match[second] > max(_LIKELY, 0.12 * match[best]) and _is_sharp(match, second)
        self._late_lags.append(lag + best - second if clear else lag)
        gaps = np.array(self._late_lags) - lag
        if clear and (abs(gaps[-6:] - gaps[-1]) <= 2).sum() >= 4:
            self._straggle = int(gaps[-1])
        elif not (abs(gaps - self._straggle) <= 2).any():
            self._straggle = 0


def _alike(one: Wave, other: Wave) -> bool:
    return bool(abs(one @ other) >= 0.4 * np.linalg.norm(one) * np.linalg.norm(other))


def _fraction(match: Wave, peak: int) -> float:
    """How far past its frame a peak really lies."""
    if not 0 < peak < len(match) - 1:
        return 0.0
    before, top, after = match[peak - 1 : peak + 2]
    return float(np.clip((after - before) / max(2 * (2 * top - before - after), 1e-6), -0.5, 0.5))


def _is_sharp(match: Wave, place: int) -> bool:
    around = match[max(0, place - _STEP) : place + _STEP]
    return bool(match[place] > _SHARP * np.sqrt((around * around).mean()))


def _best_place(match: Wave, expected: int | None, slide: int) -> int | None:
    """Stay near the expected place if that will do: reflections, and sounds that were played twice, fit too."""
    if expected is not None and 0 <= expected < len(match):
        for leeway, enough in ((slide, _LIKELY), (_SAME_PATH, _LIKELY), (frames(0.4), _CLEAR)):
            low = max(0, expected - leeway)
            place = low + int(match[low : expected + leeway + 1].argmax())
            if match[place] > max(enough, 0.6 * match.max()):
                return place
    return int(match.argmax()) if match.max() > _CLEAR else None


def _match(played: Wave, heard: Wave) -> Wave:
    """How well `heard` fits at each place in `played`: a cross-correlation, whitened so that its peaks are sharp."""
    size = 1 << len(played).bit_length()
    cross = np.fft.rfft(played, size) * np.conj(np.fft.rfft(heard * _TAPER, size))
    cross[: _BAND[0] * size // RATE] = cross[_BAND[1] * size // RATE :] = 0
    strength = np.abs(cross)
    match = np.abs(np.fft.irfft(cross / (strength + 0.03 * strength.mean() + 1e-9), size))
    fitting: Wave = (match[: len(played) - len(heard)] / (np.sqrt((match * match).mean()) + 1e-12)).astype(np.float32)
    return fitting
