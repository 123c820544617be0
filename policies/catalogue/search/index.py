import re
from collections import defaultdict
from collections.abc import Hashable, Iterable
from decimal import Decimal

import numpy as np
from anyascii import anyascii
from rapidfuzz import process
from rapidfuzz.distance import OSA

from language.inflection import stem
from policies.catalogue.models import Product
from policies.catalogue.search.terms import Role
from policies.catalogue.search.vocabulary import SYNONYMS, is_dictionary_word
from policies.search.cached import CachedIndex
from policies.search.postings import Postings, Rows

SHORTEST_TYPO = 4
LONG_WORD = 8
INDEXED = ("sku", "terms", "price", "stock", "variant_of", "category")


class ProductIndex:
    """Every product, as a row."""

    def __init__(self, products: Iterable[tuple[str, str, Decimal, int | None, str, str]]) -> None:
        rows = list(products)
        self.skus = [row[0] for row in rows]
        self.rows = {sku: row for row, sku in enumerate(self.skus)}
        self.postings = Postings(row[1] for row in rows)
        self.prices = np.array([float(row[2]) for row in rows])
        self.sold_out = np.array([row[3] is not None and row[3] <= 0 for row in rows], bool)
        # The variants of one product share a number, and so do the products of one category.
        self.families = _numbered((row[4], "" if row[4] else row[0]) for row in rows)
        self.categories = _numbered(row[5].casefold() for row in rows)
        self._spellings = defaultdict(list)
        for term in self.postings.terms:
            if term[0] != Role.ATTRIBUTE and term[1:].isalpha():
                self._spellings[term[1]].append(term[1:])

    def knows(self, term: str) -> bool:
        return any(role + term in self.postings for role in Role)

    def read(self, word: str) -> list[str]:
        """The word as the catalogue's terms: itself, "k20s" as "k20", "beat300" split, or a typo mended."""
        term = stem(word)
        if self.knows(term) or word.isdecimal():
            return [term]
        if word.endswith("s") and word[-2:-1].isdecimal() and self.knows(word[:-1]):
            return [word[:-1]]
        if not word.isalpha():
            parts = [stem(part) for part in re.findall(r"\d+|\D+", word)]
            return parts if all(map(self.knows, parts)) else [term]
        if term in SYNONYMS:
            return [SYNONYMS[term]]
        # "Sneakers" is no typo for "speakers".
        if len(word) < SHORTEST_TYPO or is_dictionary_word(word):
            return [term]
        return [next(filter(None, map(self._nearest, (term, word, anyascii(word)))), term)]

    def _nearest(self, word: str) -> str | None:
        allowed = 2 if len(word) >= LONG_WORD else 1
        match = process.extractOne(
            word, self._spellings.get(word[:1], []), scorer=OSA.distance, score_cutoff=allowed
        )
        return match[0] if match and len(match[0]) >= SHORTEST_TYPO else None


def _numbered(values: Iterable[Hashable]) -> Rows:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(value, len(numbers)) for value in values], np.int32)


PRODUCTS = CachedIndex(
    "products",
    lambda: ProductIndex(Product.objects.order_by("pk").values_list(*INDEXED)),
)
