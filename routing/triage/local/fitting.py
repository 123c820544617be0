"""Fits a classifier in closed form, which also gives leave-one-out scores with no refitting."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import cholesky, lapack

from routing.triage.local.classifier import (
    Classifier,
    Scores,
    centred,
    closeness,
    from_bytes,
    to_bytes,
)
from routing.triage.local.features import Features
from routing.triage.local.spelling import weigh_spelling

# How far the fit may stray from an example of an average-sized label.
SLACK = 0.15
# The exact fit is cubic, so larger sets are dealt into shares of this size, and the fits averaged.
SHARE_SIZE = 10_000
# An n-gram in more examples than this is quicker to multiply as a dense column.
COMMON_GRAM = 100
STRIP_ROWS = 500


def fit(features: Features, labels: Sequence[str], targets: Scores) -> Classifier:
    """`targets` has a row an example, with 1 under the label that fits it, if one does."""
    count = len(targets)
    centre = features.vectors.sum(axis=0) / np.float32(count + 1)
    examples = to_bytes(centred(features.vectors, centre))
    groups = np.unique(targets, axis=0, return_inverse=True)[1]
    grams, importance, spelling = weigh_spelling(features.grams, groups)
    slack = _balanced_slack(groups)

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
        importance=importance,
        gram_weights=(spelling.T @ weights).astype(np.float16),
        held_out=held_out.astype(np.float16),
    )


def _balanced_slack(groups: NDArray[np.intp]) -> Scores:
    """Holds the fit closer to the examples of a small label, so that large labels do not drown it."""
    sizes = np.bincount(groups)
    return np.asarray(SLACK * np.clip(sizes[groups] * len(sizes) / len(groups), 0.1, 2), np.float32)


def _kernel(examples: NDArray[np.int8], spelling: Any) -> Scores:
    vectors = from_bytes(examples)
    kernel = closeness(vectors, vectors)
    is_common = np.bincount(spelling.indices, minlength=spelling.shape[1]) > COMMON_GRAM
    common, rare = spelling[:, is_common].toarray(), spelling[:, ~is_common]
    rare_columns = rare.T.tocsr()
    # The kernel is symmetric and only its upper half is read. Strips keep the memory down.
    for start in range(0, len(kernel), STRIP_ROWS):
        strip = slice(start, start + STRIP_ROWS)
        kernel[strip, start:] += common[strip] @ common[start:].T
        kernel[strip] += (rare[strip] @ rare_columns).toarray()
    return kernel


def _solve(kernel: Scores, slack: Scores, targets: Scores) -> tuple[Scores, Scores]:
    kernel[np.diag_indices_from(kernel)] += slack
    factor = cholesky(kernel.T, lower=True, overwrite_a=True, check_finite=False)
    inverse_factor, _ = lapack.strtri(factor, lower=True, overwrite_c=True)
    weights = inverse_factor.T @ (inverse_factor @ targets)
    inverse_diagonal = np.einsum("ij,ij->j", inverse_factor, inverse_factor)
    return weights, targets - weights / inverse_diagonal[:, None]
