"""An offline, voice-driven party game host. These modules are private: see docs/reference.md."""

import os

__version__ = "1.0.0"

# Here, because onnxruntime reads it on import, and every process of ours passes this way first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
