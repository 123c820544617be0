"""The whitelisted lookups: their typed arguments, and the only fields that may leave them."""

from datetime import date
from decimal import Decimal
from typing import Literal

from policies.schema import Frozen

OrderStage = Literal["processing", "shipped", "ready", "delivered", "cancelled", "returned"]


class Customer(Frozen):
    """Who is asking. Only a signed identity fills `sub`, `email` and `groups`."""

    sub: str = ""
    email: str = ""
    groups: tuple[str, ...] = ()
    # Stands for the network address, to limit guesses across conversations. Empty in trials.
    address_key: str = ""


class OrderLookup(Frozen):
    """With no number, lists the latest orders of a signed-in customer."""

    number: str = ""
    # The e-mails and phones that the customer gave as proof. Each wrong one counts as a guess.
    contacts: tuple[str, ...] = ()
    language: str = ""


class ProductLookup(Frozen):
    # The customer's words; they also say which attribute is asked about.
    query: str
    language: str
    budget: Decimal | None = None
    # Products named earlier in the dialogue: returned when the query names no product itself.
    fallback_skus: tuple[str, ...] = ()
    # Said since those were shown. Products that these words name are the fallback instead.
    earlier_words: str = ""


Lookup = OrderLookup | ProductLookup


class PublicOrder(Frozen):
    number: str
    stage: OrderStage
    items: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    promised_on: date | None = None
    delivered_on: date | None = None
    tracking: str = ""
    # Triage adds these: the things in it by the staff's phrases, the option that it settles for each
    # question, and whether the message names one of its items.
    goods: frozenset[str] = frozenset()
    options: dict[str, str] = {}
    is_named: bool = False


class PublicProduct(Frozen):
    """No purchase price and no stock count: they cannot leave."""

    sku: str
    name: str
    price: Decimal
    in_stock: bool
    url: str = ""
    category: str = ""
    # Names and values in the customer's language.
    attributes: dict[str, str] = {}
    # The names of those that the query asks about.
    asked_attributes: tuple[str, ...] = ()
    # Triage adds this: the message names it.
    is_named: bool = False


class Comparison(Frozen):
    winner: PublicProduct
    merit: str
    # The one compared; none for the price.
    attributes: tuple[str, ...] = ()


class PublicPassage(Frozen):
    # The article's id as an answer.
    article: str
    title: str
    text: str
    url: str = ""


class Found(Frozen):
    # Empty alike for a wrong guess, a missing order and too many tries.
    orders: tuple[PublicOrder, ...] = ()
    # The one of the lookup's contacts that is on the order.
    proven_contact: str = ""
    # At most three, best first.
    products: tuple[PublicProduct, ...] = ()
    # Nothing fitted the budget, so `products` are the cheapest matches.
    over_budget: bool = False
    # The query named no product, so `products` are the lookup's fallback.
    from_fallback: bool = False
    # None of `products` has the feature asked about, and these, of the same kind, have it.
    instead: tuple[PublicProduct, ...] = ()
    # Triage adds these: the product that wins the comparison asked for, and the option that products
    # named by their brand settle for each question.
    comparison: Comparison | None = None
    options: dict[str, str] = {}
    # A source did not answer: a person takes over.
    failed: bool = False
