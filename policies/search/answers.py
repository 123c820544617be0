"""An index of answers, and how close a question comes to each. Articles and rules have one each."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from language.embeddings import DIMENSIONS, Vectors
from policies.search.byte_rows import ByteRows
from policies.search.postings import Postings

Mask = NDArray[np.bool_]

# Within one answer, a part with all the question's words gains this much similarity.
WORDS_IN_PART = 0.05
BLOCK_ROWS = 1024


@dataclass(frozen=True)
class Indexed:
    """One answer. Its vectors are float16 bytes."""

    # A vector and the telling stems for each part that can be sent alone: a passage, or a fact.
    parts: Sequence[tuple[bytes, str]]
    # The vectors of its title and of the ways to ask for it; at least one.
    ways: bytes


@dataclass
class Closeness:
    """An entry for each answer of an index, but for `parts`."""

    text: Vectors
    best_way: Vectors
    mean_way: Vectors
    ways: NDArray[np.intp]
    # The share of the question's telling words that its fullest part holds, the rare ones counting most.
    words: Vectors
    # How well each part fits, to choose among the parts of one answer.
    parts: Vectors


class AnswerIndex:
    def __init__(self, ids: list[str], answers: Sequence[Indexed]) -> None:
        self.ids = ids
        parts = [part for answer in answers for part in answer.parts]
        self._parts = VectorRows(b"".join(vector for vector, _terms in parts))
        self._ways = VectorRows(b"".join(answer.ways for answer in answers))
        self._postings = Postings(terms for _vector, terms in parts)
        self._way_counts = np.array([len(answer.ways) // VectorRows.BYTES for answer in answers], np.intp)
        self._first_ways = np.cumsum(self._way_counts) - self._way_counts
        starts = np.cumsum([0, *(len(answer.parts) for answer in answers)])
        self._first_parts = starts[:-1]
        self.parts_of = [range(start, end) for start, end in pairwise(starts.tolist())]
        self.answer_of = np.repeat(np.arange(len(answers)), np.diff(starts))

    def count_with(self, term: str, readable: Mask) -> int:
        """How many answers hold the term in one of the `readable` parts."""
        rows = self._postings[term]
        return len(np.unique(self.answer_of[rows[readable[rows]]]))

    def words_in_parts(self, term_weights: dict[str, float], readable: Mask) -> Vectors:
        words = np.zeros(len(readable), np.float32)
        for term, weight in term_weights.items():
            words[self._postings[term]] += weight
        return words * readable

    def closeness(self, question: Vectors, term_weights: dict[str, float], readable: Mask) -> Closeness:
        """`readable` marks parts. The weights add up to 1."""
        words = self.words_in_parts(term_weights, readable)
        texts, ways = (
            np.where(readable, self._parts.similarities(question), -1),
            self._ways.similarities(question),
        )
        return Closeness(
            text=np.maximum.reduceat(texts, self._first_parts),
            best_way=np.maximum.reduceat(ways, self._first_ways),
            mean_way=np.divide(np.add.reduceat(ways, self._first_ways), self._way_counts, dtype=np.float32),
            ways=self._way_counts,
            words=np.maximum.reduceat(words, self._first_parts),
            parts=texts + WORDS_IN_PART * words,
        )

    def readable_answers(self, readable: Mask) -> Mask:
        return np.asarray(np.logical_or.reduceat(readable, self._first_parts))


class VectorRows:
    """Vectors as bytes with a scale each: a quarter of the memory, and as much quicker to read."""

    BYTES = DIMENSIONS * np.dtype(np.float16).itemsize

    def __init__(self, stored: bytes) -> None:
        rows, self._scales = _quantised(np.frombuffer(stored, np.float16).reshape(-1, DIMENSIONS))
        self._rows = ByteRows(rows)

    def similarities(self, question: Vectors) -> Vectors:
        row, scale = _quantised(question[None])
        return np.asarray(self._rows.products(row)[0] * self._scales * scale)


def _quantised(vectors: NDArray[np.floating]) -> tuple[NDArray[np.int8], Vectors]:
    rows, scales = np.empty(vectors.shape, np.int8), np.empty(len(vectors), np.float32)
    # As float32, since arithmetic on float16 is slow, and in blocks, to bound the memory that this takes.
    for start in range(0, len(vectors), BLOCK_ROWS):
        place = slice(start, start + BLOCK_ROWS)
        block = vectors[place].astype(np.float32)
        scales[place] = np.abs(block).max(axis=1) / 127 + 1e-9
        rows[place] = np.rint(block / scales[place, None])
    return rows, scales


def stored(vectors: Vectors) -> bytes:
    return vectors.astype(np.float16).tobytes()
