"""Synthetic players at a real game on the virtual sound card, with a stopwatch."""

import json
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import numpy as np

from tests.room.processes import cpu_seconds, descendants
from tests.soundcard import RATE
from voicehost.voice.chimes import chime_clip, giving_way

VOICEHOST = [sys.executable, "-m", "voicehost"]
WATCHED = [sys.executable, "-m", "benchmarks.speed.watched"]
GAME = [*WATCHED, "play", "his-and-hers", "--team", "Guys:Al,Bo", "--team", "Girls:Cy,Di", "--json", "--seed", "1"]
GAME += ["--length", "long"]
VOICES = ("rms", "slt", "awb")
AUDIBLE = 300
LAST_EVENTS = 12


def trivia():
    """The built-in questions that have an answer, by their wording."""
    lines = subprocess.run([*VOICEHOST, "decks", "export"], capture_output=True, check=True).stdout.splitlines()
    return {row["question"]: row for row in map(json.loads, lines) if row.get("answer")}


def first_sound(samples):
    return np.flatnonzero(np.abs(samples.astype(int)) > AUDIBLE)[0] / RATE


def longest_silence(samples):
    """In seconds, between the first sound and the last."""
    return np.diff(np.flatnonzero(np.abs(samples.astype(int)) > AUDIBLE)).max() / RATE


def reply_time(recording, clip, chime=None):
    """Seconds from the clip's last sound to the next sound in the recording, or to that chime."""
    played = clip.at_rate(RATE).samples.astype(float)
    start, last_sound = _start_of(played, recording), np.flatnonzero(np.abs(played) > AUDIBLE)[-1]
    clear = len(played) + RATE // 20
    rest = recording[start + clear :]
    tune = chime and giving_way(chime)[0].at_rate(RATE).samples.astype(float)
    delay = _start_of(tune, rest) / RATE if chime else first_sound(rest)
    return (clear - last_sound) / RATE + delay


def time_to_first_word(recording, clip, chime):
    """The same to the first sound that is not the chime, which may be whole or may give way to the words."""
    played = clip.at_rate(RATE).samples.astype(float)
    ended = _start_of(played, recording) + np.flatnonzero(np.abs(played) > AUDIBLE)[-1]
    rest = recording[ended + RATE // 20 :].astype(float)
    under, cue = giving_way(chime)
    shapes = (shape.at_rate(RATE).samples.astype(float) for shape in (chime_clip(chime), under))
    return 1 / 20 + max(first_sound(_without(shape, rest, round(cue * RATE))) for shape in shapes)


def _without(sound, recording, alone):
    """Its level and exact timing are fitted on its first samples, in which it is alone."""
    start = _start_of(sound[:alone], recording[: round(first_sound(recording) * RATE) + 2 * alone])
    shifts = np.stack([np.roll(np.pad(sound, 2), shift)[2:-2] for shift in (-1, 0, 1)], axis=1)
    weights = np.linalg.lstsq(shifts[:alone], recording[start : start + alone], rcond=None)[0]
    rest = recording.copy()
    rest[start : start + len(sound)] -= shifts @ weights
    return rest


def _start_of(sound, recording):
    size = 1 << (len(recording) + len(sound)).bit_length()
    return np.fft.irfft(np.fft.rfft(recording, size) * np.conj(np.fft.rfft(sound, size)))[: len(recording)].argmax()


class Host:
    """A program that prints events. `share` is how much of the time it is let run, on a single core."""

    def __init__(self, command, share=None):
        self.events = []
        self.peak_memory = np.zeros(2)
        self._unread = queue.SimpleQueue()
        pinning = ["taskset", "-c", str(max(os.sched_getaffinity(0)))] if share else []
        self._process = subprocess.Popen([*pinning, *command], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
        self._family = [self._process.pid]
        self._over = threading.Event()
        self._threads = [threading.Thread(target=job) for job in (self._read, self._weigh)]
        if share:
            self._threads.append(threading.Thread(target=self._throttle, args=[share]))
        for thread in self._threads:
            thread.start()

    def next(self, *kinds, seconds=90):
        """The next event of one of these kinds, or None after a time. A host that has left ends the run."""
        deadline = time.monotonic() + seconds
        with suppress(queue.Empty):
            while event := self._unread.get(timeout=max(0, deadline - time.monotonic())):
                if event["event"] in kinds:
                    return event
            sys.exit(f"The host left with status {self._process.wait()}, after: {self.said(since=-LAST_EVENTS)}")
        return None

    def said(self, since):
        """What it heard and said from that event on."""
        return " ".join(f"[{event['event']}] {event['text']}" for event in self.events[since:] if "text" in event)

    def cpu(self):
        return sum(map(cpu_seconds, [self._process.pid, *descendants(self._process.pid)]))

    def close(self):
        self._over.set()
        self._process.terminate()
        for thread in self._threads:
            thread.join()
        self._process.wait()

    def _read(self):
        for line in self._process.stdout:
            self.events.append(json.loads(line))
            self._unread.put(self.events[-1])
        self._unread.put(None)

    def _weigh(self):
        while not self._over.wait(0.25):
            self._family = [self._process.pid, *descendants(self._process.pid)]
            self.peak_memory = np.maximum(self.peak_memory, sum(map(_megabytes, self._family)))

    def _throttle(self, share):
        period = 0.02
        while not self._over.is_set():
            self._signal(signal.SIGSTOP)
            time.sleep(period * (1 - share))
            self._signal(signal.SIGCONT)
            time.sleep(period * share)

    def _signal(self, number):
        for pid in self._family:
            with suppress(ProcessLookupError):
                os.kill(pid, number)


def _megabytes(pid):
    """Its proportional share of memory (PSS), then all that it has resident (RSS), shared libraries included."""
    with suppress(OSError, KeyError):
        sizes = dict(line.split()[:2] for line in Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines())
        return np.array([int(sizes["Pss:"]), int(sizes["Rss:"])]) * 1024 / 1e6
    return np.zeros(2)
