"""A trained classifier: kernel ridge regression on meaning, plus linear weights on spelling."""

import io
from dataclasses import dataclass, fields
from functools import cached_property
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from language.embeddings import Vectors
from policies.search.byte_rows import ByteRows
from routing.triage.local.features import BUCKETS, Features, Grams

Scores = NDArray[np.float32]

# How fast an example's influence falls with distance in meaning.
KERNEL_GAMMA = 2.0
# The shares of letter runs and of words, beside meaning's share of 1.
LETTERS_SHARE, WORDS_SHARE = 0.22, 0.11
# Examples' vectors are stored as bytes; no part of one comes near 127 / 256.
BYTE_SCALE = 256


@dataclass(frozen=True, eq=False)
class Classifier:
    labels: NDArray[np.str_]
    centre: Vectors
    examples: NDArray[np.int8]
    example_weights: Scores
    # The n-grams that the examples hold, sorted. The next two have one more row, for all other n-grams.
    grams: Grams
    importance: NDArray[np.float16]
    gram_weights: NDArray[np.float16]
    # Each example's scores from a classifier trained without it.
    held_out: NDArray[np.float16]

    @cached_property
    def names(self) -> list[str]:
        return [str(label) for label in self.labels]

    def scores(self, features: Features) -> Scores:
        """A row a text and a column a label: near 1 where the label fits, and near 0 where it does not."""
        scores = closeness(self._cosines(centred(features.vectors, self.centre))) @ self.example_weights
        scores += self.spelling_scores(*features.held_grams)
        return scores

    def spelling_scores(self, grams: Grams, is_held: NDArray[np.bool_] | bool = True) -> Scores:
        """The part of a text's scores that needs no encoder. For several texts, `is_held` has a row each."""
        rows = self._rows(grams)
        importance = self.importance.take(rows).astype(np.float32) * is_held
        return gram_values(grams, importance) @ self.gram_weights.take(rows, axis=0).astype(np.float32)

    def familiarity(self, grams: Grams) -> float:
        """The share of a text's n-grams that some example holds."""
        return float((self._rows(grams) < len(self.grams)).sum() / max(len(grams), 1))

    def _cosines(self, vectors: Vectors) -> Scores:
        """On the bytes as stored: as floats they would take four times the memory, and longer to read."""
        scales = 127 / (np.abs(vectors).max(axis=1, keepdims=True) + 1e-6)
        products = self._byte_rows.products(np.rint(vectors * scales).astype(np.int8))
        products /= scales * BYTE_SCALE
        return products

    @cached_property
    def _byte_rows(self) -> ByteRows:
        return ByteRows(self.examples)

    def _rows(self, grams: Grams) -> NDArray[np.intp]:
        first = self.grams.searchsorted(grams)
        return np.where(self._grams_and_none[first] == grams, first, len(self.grams))

    @cached_property
    def _grams_and_none(self) -> Grams:
        return np.append(self.grams, np.int32(-1))

    def dumps(self) -> bytes:
        buffer = io.BytesIO()
        self.dump(buffer)
        return buffer.getvalue()

    def dump(self, file: IO[bytes]) -> None:
        arrays: dict[str, Any] = {field.name: getattr(self, field.name) for field in fields(self)}
        np.savez(file, **arrays)

    @classmethod
    def loads(cls, data: bytes) -> "Classifier":
        return cls(**np.load(io.BytesIO(data), allow_pickle=False))


def centred(vectors: Vectors, centre: Vectors) -> Vectors:
    moved = vectors - centre
    moved /= np.linalg.norm(moved, axis=1, keepdims=True) + 1e-6
    return moved


def to_bytes(vectors: Vectors) -> NDArray[np.int8]:
    return np.asarray(np.clip(np.rint(vectors * BYTE_SCALE), -127, 127), np.int8)


def from_bytes(stored: NDArray[np.int8]) -> Vectors:
    return np.divide(stored, BYTE_SCALE, dtype=np.float32)


def closeness(cosines: Scores) -> Scores:
    """In place."""
    cosines -= 1
    cosines *= KERNEL_GAMMA
    return np.asarray(np.exp(cosines, out=cosines))


def gram_values(grams: Grams, importance: NDArray[np.floating]) -> Scores:
    """Scaled so that a long text counts for no more than a short one. `importance` may have a row a text."""
    values = importance.astype(np.float32)
    first_word = grams.searchsorted(BUCKETS)
    for part, share in ((values[..., :first_word], LETTERS_SHARE), (values[..., first_word:], WORDS_SHARE)):
        part *= np.sqrt(share / (np.vecdot(part, part)[..., None] + 1e-6))
    return values


def softmax(scores: Scores, sharpness: float) -> Scores:
    odds = np.exp(sharpness * (scores - scores.max(axis=-1, keepdims=True)))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True), np.float32)
