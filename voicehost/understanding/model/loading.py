"""The reply model is loaded when it is first needed, and a game can go on without it."""

import threading
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from voicehost.core.errors import warn
from voicehost.store.folders import shipped_folder
from voicehost.store.models.checksums import is_as_sealed

if TYPE_CHECKING:
    from voicehost.understanding.model.replies import ReplyModel

_loading = threading.Lock()  # a warm-up may be under way


def reply_model_folder() -> Path:
    return shipped_folder("models") / "replies"


def reply_model() -> "ReplyModel | None":
    """None without the extra `meaning`."""
    with _loading:
        return _load(reply_model_folder())


@cache
def _load(folder: Path) -> "ReplyModel | None":
    try:
        from voicehost.understanding.model.replies import ReplyModel

        if is_as_sealed(folder / "model.onnx"):
            return ReplyModel(folder)
    except ImportError:
        return None
    except Exception:  # onnxruntime's errors share no narrower base
        pass
    warn(
        f"My model of replies in {folder} is damaged, so I shall ask more often. Install voicehost again.",
        unusable="replies",
    )
    return None
