import json
from pathlib import Path

import numpy as np
import pytest
import vosk

from voicehost.store.models.finding import require_model


@pytest.fixture(autouse=True)
def faulty_engines_can_be_imported(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))


@pytest.fixture(scope="package")
def transcript(real_models):
    """What Vosk hears in some clips, choosing among `phrases` where they are given."""
    vosk.SetLogLevel(-1)
    model = vosk.Model(str(require_model("vosk")))

    def hear(clips, phrases=()):
        recogniser = vosk.KaldiRecognizer(model, 16000, *([json.dumps([*phrases, "[unk]"])] if phrases else []))
        samples = np.concatenate([clip.at_rate(16000).samples for clip in clips])
        recogniser.AcceptWaveform(np.pad(samples, 4000).tobytes())
        return json.loads(recogniser.FinalResult())["text"]

    return hear
