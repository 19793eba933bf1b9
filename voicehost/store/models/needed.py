"""Which models a spoken game needs, and getting them the first time."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from voicehost.core.errors import HostError
from voicehost.store.folders import models_folder
from voicehost.store.models.finding import fetch_model, model_folder
from voicehost.store.models.manifest import manifest

RECOGNISERS = ("vosk", "whisper")  # in order of preference


def is_ready(name: str) -> bool:
    """Whether a model is on disk, with the package that runs it."""
    return manifest()[name].runnable and model_folder(name) is not None


def chosen_ears(ears: str, lean: bool = False) -> str:
    """The recognisers to use. An empty choice is all that are set up, but for a lean host only the first."""
    ready = list(filter(is_ready, RECOGNISERS)) or [RECOGNISERS[0]]
    return ears or ("both" if len(ready) > 1 and not lean else ready[0])


def prepare_for_speech(ears: str, lean: bool) -> str:
    """Fetch what these ears lack, and return the recogniser to use. A set-up machine never touches the network."""
    chosen = chosen_ears(ears, lean)
    missing = [name for name in RECOGNISERS if chosen in (name, "both") and not is_ready(name)]
    if not missing:
        return chosen
    try:
        for name in missing:
            set_up(name)
    except HostError as error:
        if ears or not manifest()["whisper"].runnable:
            raise
        print(f"{error}\nI am setting Whisper up instead.", file=sys.stderr)
        set_up("whisper")
    if not lean and manifest()["piper"].runnable:
        try:
            set_up("piper")
        except HostError as error:
            print(f"{error}\nThe game can be played without it.", file=sys.stderr)
    return chosen_ears(ears, lean)


def set_up(name: str) -> None:
    model = manifest()[name]
    if not model.runnable:
        target = f".[{model.extra}]" if model.extra else "."
        raise HostError(
            f"I cannot use {model.title} without the Python package {model.module}. "
            f"In voicehost's folder, run: pip install '{target}'"
        )
    try:
        fetch_model(name)
    except HostError:
        with suppress(OSError):
            _reminder(name).touch()
        raise
    with suppress(OSError):
        _reminder(name).unlink()


def owed_models() -> list[str]:
    """Those that could not be fetched when they were asked for."""
    return [name for name in manifest() if _reminder(name).exists()]


def can_be_fetched() -> bool:
    """Not into a read-only image."""
    return os.access(models_folder(), os.W_OK) or not models_folder().exists()


def damaged_ears(ears: str, lean: bool) -> list[str]:
    """The models that the host cannot listen without, where they are damaged or missing."""
    chosen = chosen_ears(ears, lean)
    needed = RECOGNISERS if ears == "both" else RECOGNISERS[:1] if chosen == "both" else (chosen,)
    return [name for name in needed if manifest()[name].damaged_in(manifest()[name].path)]


def _reminder(name: str) -> Path:
    return models_folder() / f".owed-{name}"
