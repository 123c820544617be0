"""Fits a classifier in closed form, which also gives leave-one-out scores with no refitting."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.linalg import cholesky, lapack

from routing.triage.local.classifier import (
    Classifier,
    Scores,
    centred,
    closeness,
    from_bytes,
    gram_values,
    to_bytes,
)
from routing.triage.local.features import Features, Grams

# How far the fit may stray from an example of an average-sized label.
SLACK = 0.15
# The exact fit is cubic, so larger sets are dealt into shares of this size, and the fits averaged.
SHARE_SIZE = 7000
# An n-gram in more examples than this is quicker to multiply as a dense column.
COMMON_GRAM = 60


def fit(features: Features, labels: Sequence[str], targets: Scores) -> Classifier:
    """`targets` has a row an example, with 1 under each label that fits it."""
    count = len(targets)
    centre = features.vectors.sum(axis=0) / np.float32(count + 1)
    examples = to_bytes(centred(features.vectors, centre))
    every_gram = np.concatenate([np.empty(0, np.int32), *features.grams])
    grams, columns, frequency = np.unique(every_gram, return_inverse=True, return_counts=True)
    rarity = (1 + np.log((1 + count) / (1 + np.append(frequency, 0)))).astype(np.float16)
    spelling = _spelling_matrix(features.grams, columns, rarity)
    slack = _balanced_slack(targets)

    weights, held_out = np.zeros_like(targets), np.zeros_like(targets)
    shares = -(-count // SHARE_SIZE)
    for share in range(shares):
        rows = slice(share, None, shares)
        kernel = _kernel(examples[rows], spelling[rows])
        weights[rows], held_out[rows] = _solve(kernel, slack[rows], targets[rows])
    weights /= max(shares, 1)
    return Classifier(
        labels=np.array(labels, np.str_),
        centre=centre,
        examples=examples,
        example_weights=weights,
        grams=grams,
        rarity=rarity,
        gram_weights=(spelling.T @ weights).astype(np.float16),
        held_out=held_out.astype(np.float16),
    )


def _spelling_matrix(grams: Sequence[Grams], columns: NDArray[np.intp], rarity: NDArray[np.float16]) -> Any:
    starts = np.cumsum([0, *map(len, grams)])
    values = np.empty(len(columns), np.float32)
    for row, (start, end) in zip(grams, pairwise(starts), strict=True):
        values[start:end] = gram_values(row, rarity[columns[start:end]])
    return sparse.csr_array((values, columns, starts), shape=(len(grams), len(rarity)))


def _balanced_slack(targets: Scores) -> Scores:
    """Holds the fit closer to the examples of a small label, so that large labels do not drown it."""
    _, group, sizes = np.unique(targets, axis=0, return_inverse=True, return_counts=True)
    if not len(sizes):
        return np.empty(0, np.float32)
    return np.asarray(SLACK * np.clip(sizes[group] / sizes.mean(), 0.1, 2), np.float32)


def _kernel(examples: NDArray[np.int8], spelling: Any) -> Scores:
    vectors = from_bytes(examples)
    kernel = closeness(vectors, vectors)
    is_common = np.bincount(spelling.indices, minlength=spelling.shape[1]) > COMMON_GRAM
    common, rare = spelling[:, is_common].toarray(), spelling[:, ~is_common]
    kernel += common @ common.T
    kernel += (rare @ rare.T).toarray()
    return kernel


def _solve(kernel: Scores, slack: Scores, targets: Scores) -> tuple[Scores, Scores]:
    kernel[np.diag_indices_from(kernel)] += slack
    factor = cholesky(kernel.T, lower=True, overwrite_a=True, check_finite=False)
    inverse_factor, _ = lapack.strtri(factor, lower=True, overwrite_c=True)
    weights = inverse_factor.T @ (inverse_factor @ targets)
    inverse_diagonal = np.einsum("ij,ij->j", inverse_factor, inverse_factor)
    return weights, targets - weights / inverse_diagonal[:, None]
