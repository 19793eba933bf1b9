"""pyttsx3, rendered to a file: espeak-ng on Linux, and the system's own voices on macOS and Windows."""

import gc
import os
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pyttsx3

from voicehost.voice.engine import Order

WORDS_A_MINUTE = 170


class BuiltinEngine:
    """An order's voice is an espeak-ng name, such as `gmw/en-us+f3`."""

    def render(self, order: Order) -> bytes:
        gc.collect()  # a dying engine unhooks espeak's callback, so the last one must go before the next is made
        engine = pyttsx3.Engine()  # a used one can come out empty
        finished = threading.Event()
        errors: list[Exception] = []
        engine.connect("finished-utterance", lambda **_: finished.set())
        engine.connect("error", lambda exception, **_: errors.append(exception))
        _choose_voice(engine, order.voice)
        engine.setProperty("rate", round(WORDS_A_MINUTE * order.speed))
        with _scratch_file() as file:
            engine.save_to_file(order.text, str(file))
            engine.runAndWait()
            if errors:
                raise errors[0]
            if _is_espeak(engine):
                finished.wait()  # runAndWait returns early. If this never ends, the process is killed.
            return file.read_bytes()

    def abandon(self) -> None:
        """A sentence takes only milliseconds."""


def _is_espeak(engine: Any) -> bool:
    return bool(engine.driver_name == "espeak")


def _choose_voice(engine: Any, name: str) -> None:
    if not _is_espeak(engine):
        try:
            english = [voice.id for voice in engine.getProperty("voices") if _speaks_english(voice)]
        except ValueError:  # on Windows, one voice of several languages spoils the list
            return
        if english:
            engine.setProperty("voice", english[sum(name.encode()) % len(english)])
        return
    # The engine would queue this, and report a bad voice only as an event.
    engine.proxy._driver.setProperty("voice", name)
    if engine.getProperty("voice").partition("+")[0] != name.partition("+")[0]:
        raise ValueError(f"espeak-ng did not take the voice {name}")


def _speaks_english(voice: Any) -> bool:
    novelty = "speech.synthesis.voice" in voice.id or "eloquence" in voice.id  # macOS lists bells and robots first
    return not novelty and any(str(language).lower().startswith("en") for language in voice.languages)


@contextmanager
def _scratch_file() -> Iterator[Path]:
    """In memory where that is possible: a sentence may hold a secret, and the disk may be full."""
    if sys.platform == "linux":
        with os.fdopen(os.memfd_create("speech"), "rb") as memory:
            yield Path(f"/proc/self/fd/{memory.fileno()}")
    else:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder, "speech.aiff" if sys.platform == "darwin" else "speech.wav")
