import numkong
import numpy as np
from numpy.typing import NDArray

from language.embeddings import Vectors


class ByteRows:
    """Vectors of bytes, laid out once in the order that this processor multiplies fastest."""

    def __init__(self, rows: NDArray[np.int8]) -> None:
        self._count = len(rows)
        self._packed = numkong.dots_pack(rows, "int8") if self._count else None

    def products(self, vectors: NDArray[np.int8]) -> Vectors:
        """A row for each of the `vectors`, and a column for each of those held."""
        if self._packed is None or not len(vectors):
            return np.empty((len(vectors), self._count), np.float32)
        return np.asarray(numkong.dots_packed(vectors, self._packed)).astype(np.float32)
