"""From a customer's message to at most three products."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import chain, zip_longest

import numpy as np

from language.words import fold, stems, words
from policies.catalogue.comparing import quality_asked
from policies.catalogue.models import Product
from policies.catalogue.search import vocabulary as kinds
from policies.catalogue.search.attributes import ROOT_LETTERS
from policies.catalogue.search.index import ProductIndex
from policies.catalogue.search.ranking import (
    best_first,
    fit_for_age,
    ideas,
    named_groups,
    narrowed,
    within_budget,
)
from policies.catalogue.search.request import Request, is_telling, read_request
from policies.catalogue.search.terms import Role
from policies.search.common_words import telling_stems
from policies.search.postings import Rows

MOST_PRODUCTS = 3
# So many equally good matches are still searched for the one whose name is the whole message.
MOST_NAMESAKES = 50
# A number is an SKU from this many digits, or from fewer where nothing else is named.
PLAIN_NUMERIC_SKU, SHORTEST_NUMERIC_SKU = 6, 3
_THE_SHOWN = re.compile(
    r"\b(?:(?:it|this|that|these|those|them)(?: ones?)? or|or (?:it|this|that|these|those|them)"
    r"|(?:он[аи]?|эт\w+) или|или (?:он[аи]?|эт\w+))\b"
)


@dataclass(frozen=True)
class Matches:
    products: Sequence[Product] = ()
    over_budget: bool = False
    from_earlier: bool = False


@dataclass(frozen=True)
class Shelf:
    """Where the products are: the table, or what a live connection has just sent."""

    index: ProductIndex
    # Keeps the order, and leaves out what has gone.
    load: Callable[[Sequence[str]], list[Product]]

    def at(self, rows: Rows) -> list[Product]:
        return self.load([self.index.skus[row] for row in rows])

    def rows_of(self, products: Sequence[Product]) -> Rows:
        return np.array(
            [self.index.rows[item.sku] for item in products if item.sku in self.index.rows], np.int32
        )


def find_products(
    shelf: Shelf, query: str, budget: Decimal | None, earlier_skus: Sequence[str], age: int | None = None
) -> Matches:
    earlier = shelf.load(earlier_skus[:MOST_PRODUCTS])
    if exact := _named_exactly(query, earlier) or shelf.load(
        _typed_skus(query, shelf.index, PLAIN_NUMERIC_SKU, budget)
    ):
        return Matches(exact)
    request = read_request(query, shelf.index, budget, follows_products=bool(earlier))
    request.age = request.age if age is None else age
    names_no_other = all(map(kinds.is_modifier, request.subject)) and not request.browses
    if len(earlier) > 1 and names_no_other and request.has(kinds.OR) and quality_asked(query):
        return Matches(_described(query, earlier), from_earlier=True)
    if len(earlier) == 1 and _THE_SHOWN.search(fold(query)) and quality_asked(query):
        # "Which is cheaper, it or the Beat 500?" compares the two, and asks for nothing cheaper.
        named = named_groups(shelf.index, request.subject + request.aside, loosely=False, several=False)
        others = [item for rows in named for item in shelf.at(rows[:MOST_PRODUCTS]) if item not in earlier]
        return Matches([*earlier, *others][:MOST_PRODUCTS] if others else [])
    groups = _named(shelf, request, earlier)
    if groups and (exact := _named_exactly(query, shelf.at(groups[0][:MOST_NAMESAKES]))):
        return Matches(exact)
    groups += _with_quality(shelf, request, shelf.at(groups[0][:MOST_PRODUCTS]) if groups else earlier)
    if not groups and (typed := shelf.load(_typed_skus(query, shelf.index, SHORTEST_NUMERIC_SKU, budget))):
        return Matches(typed)
    has_only_budget = budget is not None and not (earlier or request.unknown)
    if not groups and (request.has(kinds.GIFT) or (request.age is not None and request.browses)):
        groups = ideas(shelf.index, budget, request.age)
    elif not groups and has_only_budget:
        groups = [np.arange(len(shelf.index.skus), dtype=np.int32)]
    # "When is it back?" is about what was shown; "a case for it" is not.
    refers_to_shown = (request.has(kinds.PRONOUNS) and not request.has(kinds.ACCESSORIES)) or (
        request.asks_attribute and not (request.has(kinds.ACCESSORIES) and request.browses)
    )
    if not groups and (not earlier or (request.wants_unknown and not refers_to_shown)):
        return Matches()
    asks_which = request.has(kinds.CHOOSING) or request.asks_attribute or not request.has(kinds.OTHERS)
    if not groups and len(earlier) > 1 and asks_which and request.has(kinds.CHEAPER) and not request.browses:
        return Matches(earlier if request.has(kinds.CHOOSING) else _cheapest(earlier), from_earlier=True)
    if not groups and budget is None and not (request.has(kinds.OTHERS) or request.wants_feature):
        return Matches(_picked(query, earlier), from_earlier=True)
    is_same_kind = not groups
    groups = groups or _same_kind(shelf, earlier)
    chosen = _choose(shelf, request, _in_context(shelf, request, groups, earlier, budget), budget)
    if not chosen.products and is_same_kind and request.has(kinds.CHEAPER):
        # Nothing is cheaper than what was shown, which is not "no such thing in the catalogue".
        return Matches(_cheapest(earlier), over_budget=True)
    return chosen


def _cheapest(products: list[Product]) -> list[Product]:
    return [min(products, key=lambda item: item.price)]


def alike_with(shelf: Shelf, products: Sequence[Product], attribute: str) -> list[Product]:
    """Others of the same kind that have the attribute."""
    rows = np.setdiff1d(_same_kind(shelf, list(products))[0], shelf.rows_of(products))
    for term in telling_stems(attribute):
        rows = np.intersect1d(rows, np.concatenate([shelf.index.postings[role + term] for role in Role]))
    return shelf.at(best_first(shelf.index, rows, cheapest=True)[: MOST_PRODUCTS - 1])


def _named_exactly(query: str, products: list[Product]) -> list[Product]:
    said = words(query)
    return [item for item in products if any(words(name) == said for name in item.name.values())][:1]


def _picked(query: str, shown: list[Product]) -> list[Product]:
    """ "The glass one" is the only one of those shown that has the word in its name."""
    said = set(stems(" ".join(filter(is_telling, words(query)))))
    named = [item for item in shown if said.intersection(stems(" ".join(item.name.values())))]
    return named if len(named) == 1 else shown


def _described(query: str, shown: list[Product]) -> list[Product]:
    """In "the steel one or the glass one?", each may be known by its name or by one of its values."""
    said = {term[:ROOT_LETTERS] for term in telling_stems(query) if kinds.is_modifier(term)}

    def fits(item: Product) -> bool:
        values = (value for code in item.attributes for value in item.attributes_in(code).values())
        return any(term[:ROOT_LETTERS] in said for term in stems(" ".join([*item.name.values(), *values])))

    described = list(filter(fits, shown))
    return described if len(described) > 1 else shown


def _typed_skus(query: str, index: ProductIndex, least_digits: int, budget: Decimal | None) -> list[str]:
    codes = re.findall(r"\w+(?:[-./]\w+)*", query)
    likely = [
        code
        for code in codes
        if len(codes) == 1
        or not (
            code.isalpha() or (code.isdecimal() and (len(code) < least_digits or Decimal(code) == budget))
        )
    ]
    spellings = dict.fromkeys(sku for code in likely for sku in (code, code.upper(), code.lower()))
    return [sku for sku in spellings if sku in index.rows][:MOST_PRODUCTS]


def _named(shelf: Shelf, request: Request, earlier: list[Product]) -> list[Rows]:
    subject = request.subject
    is_shopping = request.browses and not request.has(kinds.PRONOUNS)
    if not is_shopping:
        # After headphones, "how long does the battery last" does not ask for batteries.
        asked = {
            term
            for item in earlier
            for code in item.attributes
            for term in stems(" ".join(item.attributes_in(code)))
        }
        named = {term for item in earlier for name in item.name.values() for term in stems(name)}
        subject = [term for term in subject if term not in asked - named]
    loosely = (request.has(kinds.BROAD) or not request.unknown) and not (
        earlier and (request.has(kinds.PRONOUNS) or request.asks_attribute)
    )
    several = request.has(kinds.COMPARING) or request.has(kinds.JOINING)
    groups = named_groups(shelf.index, subject, loosely=loosely, several=several)
    if len(groups) == 1 and request.has(kinds.COMPARING):
        # In "Beat 300 or Beat 300 Pro", the shorter name is the words said twice.
        twice = [term for term in subject if subject.count(term) > 1]
        groups += (
            named_groups(shelf.index, twice, loosely=False, several=False) if len(set(twice)) > 1 else []
        )
    is_unsold = request.wants_unknown and not request.has(kinds.GIFT)
    is_about_shown = request.wants_feature or not (is_shopping or request.has(kinds.BROAD))
    if groups or is_unsold or (earlier and is_about_shown):
        return groups
    return named_groups(shelf.index, subject + request.aside, loosely=loosely, several=several)


def _same_kind(shelf: Shelf, earlier: list[Product]) -> list[Rows]:
    alike = (shelf.index.postings[term] for term in earlier[0].terms.split() if term.startswith(Role.KIND))
    return [np.unique(np.concatenate([shelf.rows_of(earlier), *alike]))]


def _with_quality(shelf: Shelf, request: Request, known: list[Product]) -> list[Rows]:
    """Where none of the known kettles is glass, "the glass one" is another kettle."""
    if not (request.quality and known):
        return []
    having = np.concatenate([shelf.index.postings[role + request.quality] for role in Role])
    alike = np.intersect1d(_same_kind(shelf, known)[0], having)
    return [alike] if len(alike) and not np.isin(shelf.rows_of(known), alike).any() else []


def _in_context(
    shelf: Shelf, request: Request, groups: list[Rows], earlier: list[Product], budget: Decimal | None
) -> list[Rows]:
    """After one kettle was shown, "the kettle" is that one and "another kettle" is not."""
    shown = shelf.rows_of(earlier)
    if len(shown) and request.has(kinds.OTHERS):
        groups = [np.setdiff1d(rows, shown) for rows in groups]
        ceiling = shelf.index.prices[shown].min() if request.has(kinds.CHEAPER) else np.inf
        return [rows[shelf.index.prices[rows] < ceiling] for rows in groups]
    if request.has(kinds.COMPARING) and request.has(kinds.PRONOUNS) and len(groups) == len(shown) == 1:
        return [shown, *groups]
    if budget is not None or request.browses:
        return groups
    return [same if len(same := np.intersect1d(rows, shown)) else rows for rows in groups]


def _choose(shelf: Shelf, request: Request, groups: list[Rows], budget: Decimal | None) -> Matches:
    index = shelf.index
    if request.age is not None:
        # One product asked about by name is answered for, whatever the age.
        groups = [fit_for_age(index, rows, request.age) if len(rows) > 1 else rows for rows in groups]
    affordable = [within_budget(index, rows, budget) for rows in groups]
    over_budget = any(map(len, groups)) and not any(map(len, affordable))
    # Within a budget, the dearest is the most that the money buys.
    cheapest = over_budget or budget is None or request.has(kinds.CHEAPER)
    wishes = [] if len(groups) > 1 else request.subject + request.aside + request.features
    ranked = [
        best_first(index, narrowed(index, rows, wishes), cheapest=cheapest)[:MOST_PRODUCTS]
        for rows in (groups if over_budget else affordable)
    ]
    in_turn = dict.fromkeys(row for row in chain(*zip_longest(*ranked)) if row is not None)
    return Matches(shelf.at(np.array(list(in_turn)[:MOST_PRODUCTS], np.int32)), over_budget)
