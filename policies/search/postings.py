from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.int32]

_NO_ROWS: Rows = np.empty(0, np.int32)


class Postings:
    """Which rows hold each term. Built from one string of space-parted terms for each row."""

    def __init__(self, terms_by_row: Iterable[str]) -> None:
        rows = defaultdict(list)
        for row, terms in enumerate(terms_by_row):
            for term in terms.split():
                rows[term].append(row)
        # Most terms are rare, and a small array for each would weigh more than its numbers.
        self.terms = {term: place for place, term in enumerate(rows)}
        self._starts = np.cumsum([0, *map(len, rows.values())])
        self._rows = np.fromiter((row for found in rows.values() for row in found), np.int32)

    def __contains__(self, term: str) -> bool:
        return term in self.terms

    def __getitem__(self, term: str) -> Rows:
        place = self.terms.get(term)
        return _NO_ROWS if place is None else self._rows[self._starts[place] : self._starts[place + 1]]
