"""What the classifiers see of a text: its meaning, and its spelling as hashed n-grams."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from language.embeddings import Vectors, embed
from language.words import fold, stems, words

Grams = NDArray[np.int32]

# Runs of letters hash below this number, and words and word pairs between it and its double.
BUCKETS = 2**20
LETTER_RUNS = (3, 4, 5)


@dataclass(frozen=True)
class Features:
    vectors: Vectors
    grams: Sequence[Grams]

    def pick(self, rows: Sequence[int]) -> "Features":
        return Features(self.vectors[list(rows)], [self.grams[row] for row in rows])


def read_features(texts: Sequence[str], embedder: Callable[[Sequence[str]], Vectors] = embed) -> Features:
    folded = [fold(text) for text in texts]
    return Features(embedder(folded), [_grams(text) for text in folded])


def _grams(text: str) -> Grams:
    """Sorted and without repeats, so that no word order is kept."""
    roots = stems(text)
    found = {BUCKETS + _bucket(gram) for gram in [*roots, *map(" ".join, pairwise(roots))]}
    for word in words(text):
        found.update(_letter_runs(word))
    return np.array(sorted(found), np.int32)


@lru_cache(maxsize=8192)
def _letter_runs(word: str) -> tuple[int, ...]:
    padded = f" {word} "
    return tuple(
        _bucket(padded[start : start + size])
        for size in LETTER_RUNS
        for start in range(len(padded) - size + 1)
    )


def _bucket(gram: str) -> int:
    return crc32(gram.encode(errors="replace")) % BUCKETS
