"""Which products a request names, as rows of the index."""

from collections.abc import Iterable
from decimal import Decimal

import numpy as np
from numpy.typing import NDArray

from policies.catalogue.search.ages import OLDEST, age_term
from policies.catalogue.search.index import ProductIndex
from policies.catalogue.search.terms import Role
from policies.search.postings import Rows

WEIGHTS = {Role.KIND: 5, Role.BRAND: 4, Role.MODEL: 2, Role.MODIFIER: 1}
NAMING = WEIGHTS[Role.BRAND]
# Each term takes one bit of a 64-bit mask.
MOST_TERMS = 60
MOST_GROUPS = 3


def named_groups(index: ProductIndex, terms: list[str], *, loosely: bool, several: bool) -> list[Rows]:
    """For each thing named, the products that fit it equally well.

    A kind, a brand or two words of a model name a thing. `loosely` lets one word of a model do.
    """
    scores = np.zeros(len(index.skus), np.int16)
    matched, telling = np.zeros((2, len(index.skus)), np.int64)
    for bit, term in enumerate(list(dict.fromkeys(terms))[-MOST_TERMS:]):
        for role, weight in WEIGHTS.items():
            rows = index.postings[role + term]
            scores[rows] += weight
            matched[rows] |= 1 << bit
            if role is not Role.MODIFIER:
                telling[rows] |= 1 << bit
    groups: dict[int, Rows] = {}
    covered, least = 0, WEIGHTS[Role.MODEL] if loosely else NAMING
    while len(groups) < (MOST_GROUPS if several else 1):
        open_to = np.where((scores >= least) & (telling & ~covered != 0), scores, 0)
        if not open_to.any():
            break
        best = open_to.argmax()
        # A product whose kind is the word beats one that only mentions it.
        alike = (matched == matched[best]) & (open_to >= open_to[best] - 1)
        groups[int(matched[best])] = np.flatnonzero(alike).astype(np.int32)
        covered, least = covered | int(matched[best]), NAMING
    # In the customer's order, by the last word of each thing, so that "the first one" means the same to both.
    return [groups[terms] for terms in sorted(groups)]


def within_budget(index: ProductIndex, rows: Rows, budget: Decimal | None) -> Rows:
    return rows if budget is None else rows[index.prices[rows] <= float(budget)]


def fit_for_age(index: ProductIndex, rows: Rows, age: int) -> Rows:
    return np.setdiff1d(rows, _made_for(index, range(age + 1, OLDEST + 1)))


def _made_for(index: ProductIndex, least_ages: Iterable[int]) -> Rows:
    aged = [index.postings[Role.ATTRIBUTE + age_term(years)] for years in least_ages]
    return np.concatenate([np.empty(0, np.int32), *aged])


def narrowed(index: ProductIndex, rows: Rows, terms: list[str]) -> Rows:
    """Those with the most of the wished-for qualities."""
    fits: NDArray[np.int16] = np.zeros(len(index.skus), np.int16)
    for term in set(terms):
        fits[np.concatenate([index.postings[role + term] for role in Role])] += 1
    return rows.compress(fits[rows] == fits[rows].max(initial=0))


def best_first(index: ProductIndex, rows: Rows, *, cheapest: bool) -> Rows:
    """One variant stands for its product."""
    prices = index.prices[rows]
    ranked = rows[np.lexsort((prices if cheapest else -prices, index.sold_out[rows]))]
    return ranked[np.sort(np.unique(index.families[ranked], return_index=True)[1])]


def ideas(index: ProductIndex, budget: Decimal | None, age: int | None) -> list[Rows]:
    """For a customer who names no thing: what is made for a child's age, or the largest categories."""
    rows = np.flatnonzero(~index.sold_out).astype(np.int32)
    if age is not None and age >= OLDEST:
        rows = np.setdiff1d(rows, _made_for(index, range(OLDEST)))
    elif age is not None:
        by_age = (np.intersect1d(rows, _made_for(index, [years])) for years in range(age, -1, -1))
        if nearest_first := list(filter(len, by_age)):
            return nearest_first
    sizes = np.bincount(index.categories[within_budget(index, rows, budget)])
    largest = [each for each in np.argsort(-sizes, kind="stable")[:MOST_GROUPS] if sizes[each]]
    return [rows[index.categories[rows] == each] for each in largest] or [rows]
