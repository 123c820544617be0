"""Weighs each n-gram by how much it tells of the label: "refund" much, and "kettle" little."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from routing.triage.local.classifier import gram_values
from routing.triage.local.features import Grams

# Every n-gram is taken to have been seen this often more, spread over the labels as the examples are.
SMOOTHING = 3
LEAST_IMPORTANCE = 0.05


def weigh_spelling(
    texts: Sequence[Grams], groups: NDArray[np.intp]
) -> tuple[Grams, NDArray[np.float16], Any]:
    """The n-grams seen, the importance of each and of an unseen one, and a sparse row for each text."""
    grams, columns = np.unique(np.concatenate([np.empty(0, np.int32), *texts]), return_inverse=True)
    starts = np.cumsum([0, *map(len, texts)])
    owners = np.repeat(groups, np.diff(starts))
    shares = np.bincount(groups) / max(len(groups), 1)
    # One cell for each n-gram and label that occur together.
    cells, cell_of, counts = np.unique(
        columns * len(shares) + owners, return_inverse=True, return_counts=True
    )
    cell_columns, cell_groups = np.divmod(cells, max(len(shares), 1))

    totals = np.bincount(columns, minlength=len(grams) + 1)
    gains = _gain(counts, shares[cell_groups])
    summed = np.bincount(cell_columns, gains, minlength=len(grams) + 1)
    # An example is weighed as if it were new, or its own words would all look telling.
    own_part = (gains - _gain(counts - 1, shares[cell_groups]))[cell_of]
    values = _divergence(summed[columns] - own_part, totals[columns] - 1).astype(np.float32)
    for text, (start, end) in zip(texts, pairwise(starts), strict=True):
        values[start:end] = gram_values(text, values[start:end])
    matrix = sparse.csr_array((values, columns, starts), shape=(len(texts), len(grams) + 1))
    return grams, _divergence(summed, totals).astype(np.float16), matrix


def _gain(counts: NDArray[np.intp], shares: NDArray[np.float64]) -> NDArray[np.float64]:
    """A label's term in `_divergence`, less what it would be with no example: zero for most labels."""
    smoothed = counts + SMOOTHING * shares
    return np.asarray(smoothed * np.log(smoothed / shares) - SMOOTHING * shares * np.log(SMOOTHING))


def _divergence(gains: NDArray[Any], totals: NDArray[np.intp]) -> NDArray[np.float64]:
    """Kullback-Leibler: how far the labels of the examples with an n-gram are from those of all."""
    smoothed = totals + SMOOTHING
    return np.asarray(
        LEAST_IMPORTANCE + (gains + SMOOTHING * np.log(SMOOTHING)) / smoothed - np.log(smoothed)
    )
