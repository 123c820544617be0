"""Fits a classifier in closed form, which also gives leave-one-out scores with no refitting."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from routing.triage.local.classifier import (
    Classifier,
    Scores,
    centred,
    closeness,
    from_bytes,
    to_bytes,
)
from routing.triage.local.features import Features
from routing.triage.local.solving import solve
from routing.triage.local.spelling import weigh_spelling

# The ridge penalty for an example of an average-sized label.
REGULARISATION = 0.15
# The exact fit is cubic, so larger sets are dealt into shares of this size, and the fits averaged.
SHARE_SIZE = 10_000
# Examples are compared so many at a time, which keeps the memory down.
PART_ROWS = 1500


def fit(features: Features, labels: Sequence[str], targets: Scores) -> Classifier:
    """`targets` has a row an example, with 1 under the label that fits it, if one does."""
    count = len(targets)
    centre = features.vectors.sum(axis=0) / np.float32(count + 1)
    examples = to_bytes(centred(features.vectors, centre))
    groups = np.unique(targets, axis=0, return_inverse=True)[1]
    grams, importance, spelling = weigh_spelling(features.grams, groups)
    regularisation = _balanced_regularisation(groups)

    weights, held_out = np.zeros_like(targets), np.zeros_like(targets)
    shares = -(-count // SHARE_SIZE)
    for share in range(shares):
        rows = slice(share, None, shares)
        kernel = partial(_kernel_rows, examples[rows], spelling[rows])
        weights[rows], held_out[rows] = solve(kernel, regularisation[rows], targets[rows])
    weights /= max(shares, 1)
    return Classifier(
        labels=np.array(labels, np.str_),
        centre=centre,
        examples=examples,
        example_weights=weights,
        grams=grams,
        importance=importance,
        gram_weights=_gram_weights(spelling, weights),
        held_out=held_out.astype(np.float16),
    )


def _balanced_regularisation(groups: NDArray[np.intp]) -> Scores:
    """Holds the fit closer to the examples of a small label, so that large labels do not drown it."""
    sizes = np.bincount(groups)
    return np.asarray(REGULARISATION * np.clip(sizes[groups] * len(sizes) / len(groups), 0.1, 2), np.float32)


def _kernel_rows(examples: NDArray[np.int8], spelling: Any, rows: slice) -> Scores:
    own_vectors, own_spelling = from_bytes(examples[rows]), spelling[rows]
    used = np.unique(own_spelling.indices)
    own_columns = own_spelling[:, used].T.toarray(order="C")
    kernel = np.empty((len(own_vectors), rows.stop), np.float32)
    for start in range(0, rows.stop, PART_ROWS):
        part = slice(start, min(start + PART_ROWS, rows.stop))
        kernel[:, part] = closeness(own_vectors @ from_bytes(examples[part]).T)
        kernel[:, part] += (spelling[part][:, used] @ own_columns).T
    return kernel


def _gram_weights(spelling: Any, weights: Scores) -> NDArray[np.float16]:
    """A label at a time, since the full-precision table of many labels is large."""
    gram_weights = np.empty((spelling.shape[1], weights.shape[1]), np.float16)
    for column in range(weights.shape[1]):
        gram_weights[:, column] = spelling.T @ weights[:, column]
    return gram_weights
