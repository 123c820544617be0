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


class ArticleLookup(Frozen):
    query: str
    language: str
    # How sure triage is of a topic with its own answer, from 0 to 1. The surer, the closer a match must be.
    rival: float = 0.0
    # The offered title that the customer tapped.
    chosen_title: str = ""


Lookup = OrderLookup | ProductLookup | ArticleLookup


class PublicOrder(Frozen):
    number: str
    stage: OrderStage
    items: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    promised_on: date | None = None
    delivered_on: date | None = None
    tracking: str = ""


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


class PublicArticle(Frozen):
    title: str
    passage: str
    url: str = ""
    # The query is its title, or one of its ways to ask, word for word.
    is_named: bool = False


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
    article: PublicArticle | None = None
    # Of the articles that may be meant, best first.
    article_titles: tuple[str, ...] = ()
    # A source did not answer: a person takes over.
    failed: bool = False
