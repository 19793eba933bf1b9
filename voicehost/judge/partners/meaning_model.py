"""How near two answers are in meaning, by the optional all-MiniLM-L6-v2 sentence model."""

import logging
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voicehost.english.plain import without_accents
from voicehost.english.wordpiece import WordPiece
from voicehost.store.models.finding import model_folder

_MOST_PIECES = 96
_EMPTY_ANSWERS = ("something", "stuff", "other things", "that one")
Vector = NDArray[np.float32]


class MeaningModel:
    def __init__(self, folder: Path) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        options.log_severity_level = 4
        self._pieces = WordPiece(folder / "vocab.txt")
        self._session = onnxruntime.InferenceSession(
            str(folder / "model_quantized.onnx"), options, providers=["CPUExecutionProvider"]
        )
        self._embed = lru_cache(maxsize=64)(self._run)

    def nearness(self, one: str, other: str) -> float:
        """A cosine: 1 for the same meaning, about 0.2 for none in common."""
        return _cosine(self._embed(one), self._embed(other))

    def nearness_as_answers(self, question: str, one: str, other: str) -> float:
        """Compares what each adds to an empty answer. The question picks the sense of a word that has several."""
        asked = np.mean([self._embed(f"{question} {empty}") for empty in _EMPTY_ANSWERS], axis=0)
        return _cosine(self._embed(f"{question} {one}") - asked, self._embed(f"{question} {other}") - asked)

    def _run(self, text: str) -> Vector:
        numbers = self._pieces.encode(without_accents(text).lower())
        ids = np.array([numbers[:1] + numbers[1:][-_MOST_PIECES:]], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vector = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(vector / np.linalg.norm(vector), dtype=np.float32)


def meaning_model() -> MeaningModel | None:
    """Loaded on first use. None if the model or onnxruntime is not installed."""
    folder = model_folder("meaning")
    return _load(folder) if folder else None


@cache
def _load(folder: Path) -> MeaningModel | None:
    try:
        return MeaningModel(folder)
    except ImportError:
        return None
    except Exception:  # onnxruntime's errors share no narrower base, and a game can go on without the model
        logging.getLogger(__name__).warning(
            "I cannot load the meaning model, so I shall ask the table more often. "
            "Delete %s and run `voicehost setup meaning`.",
            folder,
        )
        return None


def _cosine(one: Vector, other: Vector) -> float:
    return float(one @ other / max(float(np.linalg.norm(one) * np.linalg.norm(other)), 1e-9))
