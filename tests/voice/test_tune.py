"""Written tunes, measured from their sound."""

import csv
import re

import numpy as np
import pytest

from voicehost.audio.tune import play_tune
from voicehost.store.folders import shipped_folder

RATE = 16000
DECKS = shipped_folder("decks")
BUILT_IN = sorted((DECKS / "tunes").glob("*.tune"))


def spectrum(samples, rate):
    """Levels at every half hertz."""
    return np.abs(np.fft.rfft(samples, 2 * rate))


def heard_notes(samples, rate):
    """The start, length and pitch of each stretch of sound between near silences."""
    step = rate // 400
    levels = np.abs(samples[: len(samples) // step * step]).reshape(-1, step).max(axis=1)
    edges = np.flatnonzero(np.diff(levels > 0.01 * levels.max(), prepend=False, append=False)) * step
    return [
        (start / rate, (end - start) / rate, spectrum(samples[start:end], rate).argmax() / 2)
        for start, end in edges.reshape(-1, 2)
    ]


@pytest.mark.parametrize("rate", [8000, 16000, 22050, 48000])
def test_notes_sound_at_their_pitches_for_their_lengths(rate):
    samples = play_tune("# A comment\ntempo 120\nA4 A4:1/2 C#5:1.5\n  # Another\nrest:2 Bb5:2 B4:.5 C6:1/2", rate)
    starts, lengths, pitches = zip(*heard_notes(samples, rate), strict=True)
    assert (samples.dtype, len(samples)) == (np.int16, 4 * rate)
    assert starts == pytest.approx([0, 0.5, 0.75, 2.5, 3.5, 3.75], abs=0.01)
    assert lengths == pytest.approx([0.5, 0.25, 0.75, 1, 0.25, 0.25], abs=0.02)
    assert pitches == pytest.approx([440, 440, 554.4, 932.3, 493.9, 1046.5], abs=1)


def test_notes_start_and_stop_without_a_click():
    levels = spectrum(play_tune("tempo 240 A4 A4:1/4 rest C4:1/8 E4:2", RATE), RATE)
    assert levels[2 * 4000 :].max() < levels.max() / 10_000  # no harmonic of these notes is so high


def test_a_high_note_does_not_fold_back_as_a_lower_one():
    levels = spectrum(play_tune("tempo 60 A6", 8000), 8000)
    assert levels[: 2 * 1500].max() < levels.max() / 100


@pytest.mark.parametrize(
    "token", ["H4", "C", "c5", "C9", "C##4", "C5:", "C5:0", "C5:1/0", "C5:-1", "C5:999", "rest:x", "C5:" + "9" * 400]
)
def test_a_bad_note_is_named(token):
    with pytest.raises(ValueError, match=re.escape(f'"{token}"')):
        play_tune(f"tempo 100\nC5 {token} E5", RATE)


@pytest.mark.parametrize(
    ("notes", "message"),
    [
        ("", 'Start it with "tempo"'),
        ("C5 D5 E5", '"C5 D5"'),
        ("tempo fast C5", '"tempo fast"'),
        ("tempo 0 C5", '"tempo 0"'),
        ("tempo 100", "no notes"),
        ("tempo 100 rest:4", "no notes"),
        ("tempo 60" + " C5" * 121, "over 120 seconds"),
    ],
)
def test_a_tune_needs_a_tempo_some_notes_and_an_end(notes, message):
    with pytest.raises(ValueError, match=message):
        play_tune(notes, RATE)


@pytest.mark.parametrize("path", BUILT_IN, ids=lambda path: path.stem)
def test_a_built_in_tune_is_short_unclipped_and_fit_for_a_small_speaker(path):
    samples = play_tune(path.read_text(encoding="utf-8"), RATE)
    power = np.abs(np.fft.rfft(samples)) ** 2
    assert 6 <= len(samples) / RATE <= 15
    assert np.abs(samples).max() / 32767 == pytest.approx(0.7, abs=0.01)
    assert power[np.fft.rfftfreq(len(samples), 1 / RATE) < 250].sum() < power.sum() / 100


def test_each_built_in_tune_has_one_question():
    with (DECKS / "tunes.csv").open(encoding="utf-8", newline="") as table:
        assert [DECKS / row["sound"] for row in csv.DictReader(table)] == BUILT_IN
