"""Where things are kept."""

import os
from contextlib import suppress
from pathlib import Path

import platformdirs

from voicehost.core.errors import HostError

_PACKAGE = Path(__file__).resolve().parent.parent


def home_folder() -> Path:
    """Settings, saved games, installed decks and card history."""
    return _moved("VOICEHOST_HOME") or _usual_folder()


def models_folder() -> Path:
    return _moved("VOICEHOST_MODELS") or _usual_folder() / "models"


def shipped_folder(name: str) -> Path:
    """`decks` or `models`: beside the package in a checkout, and inside it in a wheel."""
    packed = _PACKAGE / "data" / name
    return packed if packed.is_dir() else _PACKAGE.parent / name


def _usual_folder() -> Path:
    with suppress(RuntimeError):
        if (folder := platformdirs.user_data_path("voicehost", appauthor=False)).is_absolute():
            return folder
    raise HostError("This user has no home folder. Set HOME, or both VOICEHOST_HOME and VOICEHOST_MODELS.")


def _moved(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser() if value else None
