"""Playing synthetic speech to the real ears."""

from functools import cache

import numpy as np

from tests.voices import spoken
from voicehost.audio.samples import RATE
from voicehost.core.readings import Answers, Given, Menu, Remark
from voicehost.dialogue.commands import EVERYWHERE, PASS
from voicehost.understanding.speech.ears import open_ears

IN_GAME = (*EVERYWHERE, PASS)
MARKED = Menu(IN_GAME, Answers.MARKED, question="What is the name?")
QUICK = Menu(IN_GAME, Answers.QUICK, question="What is the name?")

shared_ears = cache(open_ears)


def speech(*parts, voice="rms", before=0.4, after=1.5):
    """Texts, with pauses in seconds between them, over a faint hiss."""
    sound = np.concatenate(
        [
            np.zeros(round(part * RATE)) if isinstance(part, float) else spoken(part, voice).trimmed().samples
            for part in (before, *parts, after)
        ]
    )
    return as_samples(sound + np.random.default_rng(0).normal(0, 4, len(sound)))


def as_samples(sound):
    return np.clip(sound, -32768, 32767).astype(np.int16)


def mixed(sound, background, below):
    """With a background that is `below` decibels softer at its peak."""
    gain = np.abs(sound).max() / np.abs(background).max() * 10 ** (-below / 20)
    return as_samples(sound + np.resize(background, len(sound)) * gain)


def timed_readings(sound, menu, rate=RATE, block=0.02):
    """Each reading, with the second at which it came."""
    ears, size = shared_ears(), round(rate * block)
    ears.change_room()
    ears.listen(menu)
    starts = range(0, len(sound), size)
    heard = ((ears.feed(sound[at : at + size], rate), at + size) for at in starts)
    return [(reading, end / rate) for found, end in heard for reading in found]


def readings(sound, menu, rate=RATE, block=0.02):
    return [reading for reading, _ in timed_readings(sound, menu, rate, block)]


def for_the_host(sound, menu):
    return [reading for reading in readings(sound, menu) if not isinstance(reading, Remark)]


def answer(sound, menu=QUICK):
    (given,) = for_the_host(sound, menu)
    assert isinstance(given, Given)
    return given
