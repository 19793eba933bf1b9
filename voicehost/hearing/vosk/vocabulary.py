"""Which words the free reading can hold. Any other is heard only by the sound guessed from its spelling."""

from functools import cache
from pathlib import Path
from typing import Any

from voicehost.english.spoken import spoken_forms
from voicehost.hearing.vosk.recogniser import load_model
from voicehost.store.models.finding import sound_model
from voicehost.store.models.manifest import manifest


def can_hear(text: str) -> bool:
    """Whether the Vosk model knows every word of some way to say the text."""
    model = _model(manifest()["vosk"].path)
    return any(all(model.vosk_model_find_word(word) >= 0 for word in way.split()) for way in spoken_forms(text))


@cache
def _model(_folder: Path) -> Any:
    return load_model(sound_model("vosk"))
