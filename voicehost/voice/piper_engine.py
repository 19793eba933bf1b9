"""Piper, the natural voice. It is GPL and optional, and is imported only in its own process."""

import io
import json
import wave
from typing import Any

import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

from voicehost.core.cores import threads_for_urgent_work
from voicehost.store.models.finding import sound_model
from voicehost.voice.engine import Order


class PiperEngine:
    def __init__(self) -> None:
        model = next(sound_model("piper").glob("*.onnx"))
        config = PiperConfig.from_dict(json.loads(model.with_suffix(".onnx.json").read_text(encoding="utf-8")))
        self._session = _StoppableSession(str(model))
        self._voice = PiperVoice(session=self._session, config=config)

    def render(self, order: Order) -> bytes:
        self._session.running.terminate = False
        file = io.BytesIO()
        with wave.open(file, "wb") as opened:
            self._voice.synthesize_wav(order.text, opened, SynthesisConfig(length_scale=1 / order.speed))
        return file.getvalue()

    def abandon(self) -> None:
        self._session.running.terminate = True


class _StoppableSession:
    def __init__(self, model: str) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads_for_urgent_work()
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # Optimising the graph doubles the time to load, and saves almost none in rendering.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.enable_mem_pattern = False  # a pattern for each length of sentence adds 100 MB
        _use_one_arena(options)
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        self.running = onnxruntime.RunOptions()

    def run(self, outputs: Any, inputs: Any) -> Any:
        return self._session.run(outputs, inputs, self.running)


def _use_one_arena(options: Any) -> None:
    """Working memory in one piece is reused in full, where the default's many pieces leave gaps."""
    memory = onnxruntime.OrtMemoryInfo(
        "Cpu", onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, onnxruntime.OrtMemType.DEFAULT
    )
    arena = {"initial_chunk_size_bytes": 1 << 28, "max_dead_bytes_per_chunk": 1 << 16}  # only what is touched counts
    onnxruntime.create_and_register_allocator(memory, onnxruntime.OrtArenaCfg(arena))
    options.add_session_config_entry("session.use_env_allocators", "1")
