"""The plainest host: Vosk's own end-of-speech rule, then pyttsx3. benchmarks.speed runs it."""

import json
import queue
import tempfile
import threading
import time
from contextlib import redirect_stdout
from pathlib import Path

import pyttsx3
import sounddevice
import soundfile
import vosk

from voicehost.store.models.finding import require_model


def emit(event, **fields):
    print(json.dumps({"event": event, **fields}), flush=True)


def say(text):
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(None):
        file, finished, engine = Path(folder, "line.wav"), threading.Event(), pyttsx3.Engine()
        engine.connect("finished-utterance", lambda name, completed: finished.set())
        engine.save_to_file(text, str(file))
        engine.runAndWait()
        finished.wait(10)
        while not file.exists():
            time.sleep(0.005)
        samples, rate = soundfile.read(file, dtype="int16")
    with sounddevice.OutputStream(rate, channels=1, dtype="int16", latency=0.12) as speaker:
        speaker.write(samples)


def main():
    vosk.SetLogLevel(-2)
    model, blocks = vosk.Model(str(require_model("vosk"))), queue.SimpleQueue()
    rate = int(sounddevice.query_devices(kind="input")["default_samplerate"])
    recogniser = vosk.KaldiRecognizer(model, rate)

    def enqueue(sound, *_):
        blocks.put(bytes(sound))

    with sounddevice.RawInputStream(rate, rate // 20, channels=1, dtype="int16", callback=enqueue):
        say("Welcome to the game.")
        while True:
            time.sleep(0.4)
            while not blocks.empty():
                blocks.get()
            emit("wait")
            while not (recogniser.AcceptWaveform(blocks.get()) and (heard := json.loads(recogniser.Result())["text"])):
                pass
            emit("verdict", heard=heard)
            say("That is right.")


if __name__ == "__main__":
    main()
