"""A melody written as notes, played on a synthesised instrument between a celesta and a soft piano.

    # A line that starts with a hash is a comment.
    tempo 120
    C5 F#5:1/2 Bb4:1/2 rest:1 G5:1.5

The tempo is in beats a minute. A note is a letter, perhaps # or b, and an octave, with middle C as C4. A note or rest
lasts one beat, unless a colon gives another number of beats.
"""

import re
from dataclasses import dataclass

import numpy as np

from voicehost.audio.clip import Clip
from voicehost.audio.samples import Samples, Wave

_TOKEN = re.compile(
    r"(?:rest|(?P<letter>[A-G])(?P<sign>[#b]?)(?P<octave>[2-7]))"
    r"(?::(?P<beats>\d*\.?\d+)(?:/(?P<parts>[1-9]\d*))?)?"
)
_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
_SIGNS = {"": 0, "#": 1, "b": -1}
_SLOWEST, _FASTEST = 20, 400
_SHORTEST_NOTE, _LONGEST_TUNE = 0.02, 120  # seconds

# Each harmonic's strength, and the seconds in which it falls to 1/e. The higher die sooner, as a struck string's do.
_PARTIALS = ((1.0, 0.9), (0.45, 0.45), (0.18, 0.25), (0.1, 0.14), (0.03, 0.08))
_ATTACK = 0.006  # seconds: any quicker is a click
_DAMPING = 0.06  # seconds in which a note dies away before the next, so that repeated notes are heard apart
_PEAK = 0.7  # of full scale


@dataclass(frozen=True)
class _Note:
    hertz: float | None  # None for a rest
    seconds: float


def play_tune(notes: str, rate: int) -> Samples:
    """Raises a ValueError that names whatever is not in the notation."""
    tune = _read_tune(notes)
    # Rounding each start, not each length, keeps quick notes from drifting off the beat.
    starts = np.rint(np.cumsum([0, *(note.seconds for note in tune)]) * rate).astype(int)
    sound = np.zeros(starts[-1], np.float32)
    for note, start, end in zip(tune, starts[:-1], starts[1:], strict=True):
        if note.hertz is not None:
            sound[start:end] = _strike(note.hertz, end - start, rate)
    return Clip.from_floats(sound * (_PEAK / np.abs(sound).max(initial=1)), rate).samples


def _read_tune(notes: str) -> list[_Note]:
    tokens = [token for line in notes.splitlines() if not line.lstrip().startswith("#") for token in line.split()]
    beat = _seconds_a_beat(" ".join(tokens[:2]))
    tune = [_read_note(token, beat) for token in tokens[2:]]
    if all(note.hertz is None for note in tune):
        raise ValueError("The tune has no notes. Write some after the tempo, such as C5 E5 G5:2.")
    if sum(note.seconds for note in tune) > _LONGEST_TUNE:
        raise ValueError(f"The tune lasts over {_LONGEST_TUNE} seconds. Keep only its opening.")
    return tune


def _seconds_a_beat(opening: str) -> float:
    tempo = re.fullmatch(r"tempo (\d{1,3})", opening)
    if not tempo or not _SLOWEST <= int(tempo[1]) <= _FASTEST:
        raise ValueError(f'The tune starts with "{opening}". Start it with "tempo" and {_SLOWEST} to {_FASTEST}.')
    return 60 / int(tempo[1])


def _read_note(token: str, beat: float) -> _Note:
    note = _TOKEN.fullmatch(token)
    if not note:
        raise ValueError(f'"{token}" is not a note. Write one like C5, F#4:1/2, Bb4:1.5 or rest:2, in octaves 2 to 7.')
    seconds = beat * float(note["beats"] or 1) / float(note["parts"] or 1)
    if not _SHORTEST_NOTE <= seconds <= _LONGEST_TUNE:
        raise ValueError(f'"{token}" must last from {_SHORTEST_NOTE} to {_LONGEST_TUNE} seconds. Change its length.')
    if not note["letter"]:
        return _Note(None, seconds)
    from_a4 = 12 * (int(note["octave"]) - 4) + _SEMITONES_FROM_A[note["letter"]] + _SIGNS[note["sign"]]
    return _Note(440 * 2 ** (from_a4 / 12), seconds)


def _strike(hertz: float, frames: int, rate: int) -> Wave:
    time = np.arange(frames, dtype=np.float32) / rate
    sound = np.zeros(frames, np.float32)
    for harmonic, (strength, decay) in enumerate(_PARTIALS, 1):
        if harmonic * hertz < rate / 2:  # any higher would fold back as a wrong note
            sound += strength * np.exp(-time / decay) * np.sin(2 * np.pi * harmonic * hertz * time)
    damping = min(_DAMPING, frames / rate / 3)
    fade = np.minimum(time / _ATTACK, time[::-1] / damping).clip(max=1)
    sound *= np.sin(np.pi / 2 * fade) ** 2
    return sound
