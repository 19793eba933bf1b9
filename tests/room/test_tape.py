import numpy as np

from voicehost.audio.samples import frames
from voicehost.audio.tape import Tape


def test_a_tape_gives_back_its_last_stretch_and_silence_for_the_rest():
    chance = np.random.default_rng(0)
    tape, whole = Tape(0.01), []
    for _ in range(200):
        gap, sound = chance.choice([0, 0, 7, 400]), chance.normal(size=chance.integers(300)).astype(np.float32)
        tape.write(sound, tape.end + gap)
        whole += [0] * gap + list(sound)
        start = len(whole) - int(chance.integers(300))
        held = range(max(0, len(whole) - frames(0.01)), len(whole))
        expected = [whole[position] if position in held else 0 for position in range(start, start + 250)]
        assert list(tape.read(start, start + 250)) == expected
