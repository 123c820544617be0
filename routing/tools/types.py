"""The whitelisted lookups: their typed arguments, and the only fields that may leave them."""

from datetime import date
from decimal import Decimal

from policies.records.schema import ORDER, Phase, Proof
from policies.schema import Frozen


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
    # The dialogue has proved this very pair before, so it is no guess.
    is_proven: bool = False
    language: str = ""
    kind: str = ORDER
    proofs: tuple[Proof, ...] = tuple(Proof)


class TicketLookup(Frozen):
    """A ticket from another conversation, for whoever can prove that its record is theirs."""

    ticket: int
    proof: OrderLookup


class CodeLookup(Frozen):
    """Which of these are SKUs, and which look like some record's number. Never whether that record exists."""

    codes: tuple[str, ...]


class ProductLookup(Frozen):
    # The customer's words; they also say which attribute is asked about.
    query: str
    language: str
    budget: Decimal | None = None
    # Products named earlier in the dialogue: returned when the query names no product itself.
    fallback_skus: tuple[str, ...] = ()
    # Said since those were shown. Products that these words name are the fallback instead.
    earlier_words: str = ""
    # From the model reader: the age of whoever it is for, or the products and attributes meant.
    age: int | None = None
    picked: tuple[str, ...] = ()
    attributes: tuple[str, ...] = ()


Lookup = OrderLookup | TicketLookup | CodeLookup | ProductLookup


class PublicVariant(Frozen):
    sku: str
    label: str
    price: Decimal
    in_stock: bool
    # Triage adds this: the customer's words describe it.
    is_named: bool = False


class PublicItem(Frozen):
    name: str
    sku: str = ""
    category: str = ""
    quantity: Decimal | None = None
    # What was paid for one.
    price: Decimal | None = None
    variants: tuple[PublicVariant, ...] = ()
    # Triage adds these: what it is by the staff's phrases, the answers that it settles, and whether the
    # customer names it.
    goods: frozenset[str] = frozenset()
    options: dict[str, str] = {}
    is_named: bool = False

    @property
    def other_variants(self) -> tuple[PublicVariant, ...]:
        """Those that it could be exchanged for."""
        return tuple(variant for variant in self.variants if variant.in_stock and variant.sku != self.sku)


class PublicOrder(Frozen):
    """A record of any kind."""

    number: str
    stage: str
    kind: str = ORDER
    lines: tuple[PublicItem, ...] = ()
    categories: tuple[str, ...] = ()
    promised_on: date | None = None
    delivered_on: date | None = None
    tracking: str = ""
    details: dict[str, str] = {}
    # Triage adds these, and leaves in `details` only the fields that may be said. `options` are the answers
    # that the record settles, by question. `is_named`: the message has the proper name of one of its items.
    phase: Phase = Phase.UNDER_WAY
    # By question: the answers that the record lists to choose from.
    listed: dict[str, tuple[str, ...]] = {}
    options: dict[str, str] = {}
    is_named: bool = False

    @property
    def items(self) -> tuple[str, ...]:
        return tuple(line.name for line in self.lines)

    @property
    def goods(self) -> frozenset[str]:
        return frozenset().union(*(line.goods for line in self.lines))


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
    # All of them, where the customer has not said which.
    variants: tuple[PublicVariant, ...] = ()
    # The names of those that the query asks about.
    asked_attributes: tuple[str, ...] = ()
    # Triage adds this: the message names it.
    is_named: bool = False


class Comparison(Frozen):
    winner: PublicProduct
    # The phrase that says in what.
    merit: str
    # The one compared; none for the price.
    attributes: tuple[str, ...] = ()


class PublicPassage(Frozen):
    # The article's id as an answer.
    article: str
    title: str
    text: str
    url: str = ""
    # Among the article's passages.
    place: int = 0

    @property
    def quote(self) -> str:
        return "\n".join(filter(None, (self.title, self.text, self.url)))


class Found(Frozen):
    # Empty alike for a wrong guess and a missing order.
    orders: tuple[PublicOrder, ...] = ()
    # Too many wrong tries, by anyone, so this one was not checked. It tells nothing of the order.
    is_locked: bool = False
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
    names_variant: bool = False
    # The variant asked for is sold out, and these are not.
    other_variants: tuple[PublicProduct, ...] = ()
    # Triage adds these: whether the cards say nothing of what is asked, the product that wins the
    # comparison asked for, and the option that products named by their brand settle for each question.
    leaves_question_open: bool = False
    comparison: Comparison | None = None
    options: dict[str, str] = {}
    # Whether the ticket looked up is still open. None alike for a wrong guess and a missing one.
    is_ticket_open: bool | None = None
    # Of the codes looked up: those shaped like a record's number, with its kind, and the SKUs.
    number_kinds: dict[str, str] = {}
    skus: tuple[str, ...] = ()
    # The source of records, or of products, did not answer.
    failed: bool = False
    products_failed: bool = False
