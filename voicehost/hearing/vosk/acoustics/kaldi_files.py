"""Reading the numbers in Kaldi's binary files."""

import mmap
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Ints = NDArray[np.int32]


class KaldiReader:
    """A cursor in a file of tagged values. Anything unexpected raises ValueError."""

    def __init__(self, data: mmap.mmap) -> None:
        self._data = data

    def after(self, *tags: str) -> "KaldiReader":
        """Move past the next occurrence of each tag in turn."""
        for tag in tags:
            at = self._data.find(f"{tag} ".encode())
            if at < 0:
                raise ValueError(f"{tag} is missing")
            self._data.seek(at + len(tag) + 1)
        return self

    def integer(self) -> int:
        return int(self.integers(1)[0])

    def integers(self, count: int) -> Ints:
        sized = np.dtype([("size", "u1"), ("value", "<i4")])
        return np.frombuffer(self._data.read(sized.itemsize * count), sized, count)["value"].astype(np.int32)

    def number(self) -> float:
        return float(self._read(np.dtype(f"<f{self._data.read_byte()}"), 1)[0])

    def array(self) -> Floats:
        """A vector, a matrix, or a symmetric matrix that is stored as its lower half."""
        precision, shape, _ = map(chr, self._data.read(3))
        kind = np.dtype("<f4" if precision == "F" else "<f8")
        rows = self.integer()
        if shape == "V":
            return self._read(kind, rows).astype(np.float32)
        if shape == "M":
            columns = self.integer()
            return self._read(kind, rows * columns).astype(np.float32).reshape(rows, columns)
        lower = np.tri(rows, dtype=bool)
        matrix = np.zeros((rows, rows), np.float32)
        matrix[lower] = matrix.T[lower] = self._read(kind, rows * (rows + 1) // 2)
        return matrix

    def _read(self, kind: np.dtype[np.generic], count: int) -> NDArray[np.generic]:
        return np.frombuffer(self._data.read(kind.itemsize * count), kind, count)


@contextmanager
def open_kaldi(path: Path) -> Iterator[KaldiReader]:
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        data.seek(2)  # the mark of a binary file
        yield KaldiReader(data)
