"""A release, taken from git, as a baseline."""

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

LATEST = "d993a7d"
ROOT = Path(__file__).parents[1]


@contextmanager
def released(commit: str) -> Iterator[Path]:
    """A folder for PYTHONPATH."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE, check=True)
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        yield Path(folder)
