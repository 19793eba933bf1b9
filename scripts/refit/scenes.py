"""What is said in the recordings, and by whom."""

import csv
import json
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import numpy as np
import soundfile
import soxr

from benchmarks.hearing.sounds import VOICES, Studio, synthetic
from voicehost.audio.samples import RATE
from voicehost.dialogue.game import all_commands
from voicehost.english.names import first_names
from voicehost.english.spoken import as_dictated
from voicehost.english.talk import talk_phrases
from voicehost.games.registry import GAMES
from voicehost.hearing.vosk.vocabulary import can_hear
from voicehost.store.folders import shipped_folder
from voicehost.store.models.finding import require_model

_SENTENCES = Path(__file__).with_name("sentences")
_HELD_OUT_VOICE = "awb"
_LONG_WORD = 9  # letters
_SHORTEST_CUT = 0.3  # seconds


@dataclass(frozen=True)
class Scene:
    kind: str
    text: str
    sound: Callable[[], np.ndarray | None]
    is_held_out: bool  # its speaker plays no part in the fit
    question: str = "What is it?"
    answers: tuple[str, ...] = ()  # what a card might hold, if not all of the text. Not all need have been said.


def command_wordings() -> list[str]:
    return sorted({as_dictated(way) for each in all_commands(GAMES.values()) for way in each.fixed_wordings})


def trivia() -> list[dict[str, str]]:
    decks = (path.read_text("utf-8").splitlines() for path in sorted(shipped_folder("decks").glob("*.csv")))
    return [row for lines in decks for row in csv.DictReader(lines) if row.get("answer")]


def real_people(folder: Path) -> Iterator[Scene]:
    """Most come several times, since each is given another room."""
    studio, draw = Studio(folder), random.Random(0)
    for clip in studio.clips:
        kind = {"chatter": "talk", "command": "command"}.get(clip.kind, "word")
        yield from [Scene(kind, clip.text, partial(_read, clip.path), clip.is_held_out)] * 2
    for clip in studio.phrases:
        scene = Scene("phrase", clip.text, partial(_read, clip.path), clip.is_held_out, "What is it called?")
        yield from [scene] * 3
        words = clip.text.split()
        if long := [at for at, word in enumerate(words) if len(word) > 3]:
            at = draw.choice(long)
            yield Scene("cut word", words[at], partial(_cut, clip.path, clip.text, at), clip.is_held_out)


def synthetic_people(piper_voices: list[Path]) -> Iterator[Scene]:
    draw, voices = random.Random(0), [*VOICES, *piper_voices * 2]

    def scene(kind: str, text: str, *more: object) -> Scene:
        voice = draw.choice(voices)
        sound = partial(_spoken, as_dictated(text), voice, draw.uniform(0.9, 1.15))
        return Scene(kind, as_dictated(text), sound, voice == _HELD_OUT_VOICE, *more)

    rare = [row for row in trivia() if not can_hear(row["answer"]) or max(map(len, row["answer"].split())) > _LONG_WORD]
    for row in [*draw.sample(trivia(), 400), *draw.choices(rare, k=700)]:
        yield scene("card", row["answer"], row["question"])
    for case in map(json.loads, (_SENTENCES / "trivia.jsonl").read_text().splitlines()):
        yield scene("sentence", case["said"], case["question"], (case["answers"][0], *case["not"][:1]))
    for case in map(json.loads, (_SENTENCES / "couples.jsonl").read_text().splitlines()):
        yield scene("sentence", case["said"], case["question"], (case["secret"].split()[-1], case["said"].split()[-1]))
    for wording in draw.choices(command_wordings(), k=200):
        yield scene("command", wording)
    for name in draw.sample(first_names(), 80):
        yield scene("name", name)
    for talk in draw.choices([*talk_phrases("like final answer"), *talk_phrases("like our answer is")], k=80):
        yield scene("talk", f"{draw.choice(['', 'I think', 'we', 'he'])} {talk} {draw.choice(trivia())['answer']}")


def marker_sound(marker: str, piper_voices: list[Path], chance: np.random.Generator) -> np.ndarray:
    voices = [*VOICES, *piper_voices]
    return _spoken(marker, voices[chance.integers(len(voices))], chance.uniform(0.9, 1.15))


def _read(path: Path) -> np.ndarray:
    sound = soundfile.read(path)[0]
    power = np.convolve(sound**2, np.ones(400), "same")
    loud = np.flatnonzero(power > power.max() / 300)
    return sound[max(0, loud[0] - RATE // 20) : loud[-1] + RATE // 10]


def _cut(path: Path, text: str, at: int) -> np.ndarray | None:
    """One word of a sentence, as timed by a decoder that knows no other sentence."""
    from vosk import KaldiRecognizer

    sound = soundfile.read(path, dtype="int16")[0]
    decoder = KaldiRecognizer(_vosk(), RATE, json.dumps([text]))
    decoder.SetWords(True)
    decoder.AcceptWaveform(sound.tobytes())
    found = json.loads(decoder.FinalResult())
    if found["text"] != text or found["result"][at]["end"] - found["result"][at]["start"] < _SHORTEST_CUT:
        return None
    return sound[round(found["result"][at]["start"] * RATE) : round(found["result"][at]["end"] * RATE)].astype(float)


def _spoken(text: str, voice: str | Path, speed: float) -> np.ndarray:
    """Playing it faster or slower makes a larger or smaller speaker of it."""
    if isinstance(voice, str):
        return soxr.resample(synthetic(text, voice), RATE * speed, RATE)
    sound = np.concatenate([chunk.audio_float_array for chunk in _piper(voice).synthesize(f"{text}.")])
    loud = np.flatnonzero(np.abs(sound) > np.abs(sound).max() / 50)
    return soxr.resample(sound[loud[0] : loud[-1]], _piper(voice).config.sample_rate * speed, RATE)


@cache
def _piper(voice: Path):
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # every core has a worker of its own
    config = PiperConfig.from_dict(json.loads(Path(f"{voice}.json").read_text()))
    return PiperVoice(onnxruntime.InferenceSession(voice, options), config)


@cache
def _vosk():
    from vosk import Model

    return Model(str(require_model("vosk")))
