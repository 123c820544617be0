"""Solves kernel ridge regression exactly, with only a strip of the kernel in memory at a time.

The whole kernel of 10,000 examples takes 400 MB. Here the inverse of its Cholesky factor grows by a strip
of rows at a time, and the earlier strips wait in a temporary file that has no name.
"""

from collections.abc import Callable, Iterator
from tempfile import TemporaryFile

import numpy as np
from scipy.linalg import cholesky, lapack

from routing.triage.local.classifier import Scores

STRIP_ROWS = 320


def solve(
    kernel_rows: Callable[[slice], Scores], regularisation: Scores, targets: Scores
) -> tuple[Scores, Scores]:
    """The weights, and each example's scores had it been left out.

    `kernel_rows` gives those rows of the kernel, as far as the last one's column.
    """
    weights, inverse_diagonal = np.zeros_like(targets), np.zeros_like(regularisation)
    for strip in _inverse_factor(kernel_rows, regularisation):
        end = strip.shape[1]
        weights[:end] += strip.T @ (strip @ targets[:end])
        inverse_diagonal[:end] += np.einsum("ij,ij->j", strip, strip)
    return weights, targets - weights / inverse_diagonal[:, None]


def _inverse_factor(kernel_rows: Callable[[slice], Scores], regularisation: Scores) -> Iterator[Scores]:
    with TemporaryFile() as file:
        for start in range(0, len(regularisation), STRIP_ROWS):
            rows = slice(start, min(start + STRIP_ROWS, len(regularisation)))
            kernel = kernel_rows(rows)
            # The corner loses what the earlier examples explain of these, and the strip gathers it.
            corner, strip = (
                kernel[:, rows] + np.diag(regularisation[rows]),
                np.zeros(kernel.shape, np.float32),
            )
            file.seek(0)
            for end in range(STRIP_ROWS, start + 1, STRIP_ROWS):
                earlier = np.frombuffer(file.read(STRIP_ROWS * end * strip.itemsize), np.float32)
                earlier = earlier.reshape(STRIP_ROWS, end)
                factor = kernel[:, :end] @ earlier.T
                corner -= factor @ factor.T
                strip[:, :end] -= factor @ earlier
            del kernel
            np.fill_diagonal(strip[:, rows], 1)
            strip = lapack.strtri(cholesky(corner, lower=True, check_finite=False), lower=True)[0] @ strip
            file.write(strip.data)
            yield strip
