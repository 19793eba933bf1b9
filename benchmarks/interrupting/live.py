""" "Host, stop" in a real game on the virtual sound card. Linux only; about three minutes.

    python -m benchmarks.interrupting.live [--lean]

Players ask for the rules, and interrupt them at a random moment. Then the host reads its help, which says "host, stop",
with nobody else speaking.
"""

import itertools
import os
import random
import sys
import tempfile
import time
from contextlib import closing

import numpy as np

from benchmarks.speed.table import GAME, VOICES, Host
from tests.soundcard import virtual_sound_card
from tests.voices import spoken

TRIES, HELPS = 20, 3


def interruptions(host):
    return sum(event["event"] == "heard" and event["text"] == "host, stop" for event in host.events)


def ask_for(words, card, host):
    for _ in range(3):
        card.play(spoken(words, "rms").trimmed(), wait=False)
        if host.next("say", seconds=6):
            return
    sys.exit(f'The host did not answer "{words}".')


def main():
    chance, stops = random.Random(0), []
    shouts = itertools.cycle(itertools.product(("host, stop", "host, wait", "host stop", "host wait"), VOICES))
    with tempfile.TemporaryDirectory() as home, virtual_sound_card(plain=True) as card:
        os.environ["VOICEHOST_HOME"] = home
        card.record()  # keeps the card awake
        with closing(Host([*GAME, *sys.argv[1:]])) as host:
            host.next("wait")
            for words, voice in itertools.islice(shouts, TRIES):
                ask_for("what are the rules", card, host)
                time.sleep(chance.uniform(0.5, 2))
                card.play(spoken(words, voice).trimmed().peaking_at(0.4))
                ended, before = time.monotonic(), len(stops)
                host.next("wait")
                waited = time.monotonic() - ended
                time.sleep(0.8)
                if interruptions(host) > before:
                    stops.append(waited)
                else:
                    print(f'Missed "{words}" in the voice {voice}')
            before, began = interruptions(host), time.monotonic()
            for _ in range(HELPS):
                ask_for("what can I say", card, host)
                host.next("wait")
            print(f"Interrupted {len(stops)} times in {TRIES}, listening after {np.median(stops):.2f} s (median)")
            print(
                f"Interrupted itself {interruptions(host) - before} times in {time.monotonic() - began:.0f} s of help"
            )


if __name__ == "__main__":
    main()
