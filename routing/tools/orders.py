"""The lookup of orders and other records: each is shown to its owner and to nobody else."""

from django.apps import apps

from infra import counters
from policies.catalogue.models import Product, Record
from policies.catalogue.models.record import LineItem, number_key
from policies.catalogue.ownership import contact_key, is_contact_of, is_signed_owner
from policies.catalogue.sources import latest_records, record_by_number, stored_products
from policies.catalogue.variants import variants_of
from policies.records.schema import Proof
from policies.schema import lines
from routing.tools.products import public_variant
from routing.tools.types import Customer, Found, OrderLookup, PublicItem, PublicOrder, TicketLookup

MISS_WINDOW_SECONDS = 3600
# An address gets more, because an office or a mobile network shares one.
MISSES_ALLOWED = {"number": 10, "contact": 10, "address": 30}


def find_orders(lookup: OrderLookup, customer: Customer) -> Found:
    if not lookup.number:
        orders = latest_records(customer.sub, customer.email, lookup.kind)
        return Found(orders=tuple(_public(order, lookup.language) for order in orders))
    limits = {contact: _miss_limits(lookup, contact, customer) for contact in lookup.contacts}
    may_ask = customer.sub or customer.email or any(map(_has_tries_left, limits.values()))
    order = record_by_number(lookup.number, lookup.kind) if may_ask else None
    if order and is_signed_owner(order, customer.sub, customer.email):
        return Found(orders=(_public(order, lookup.language),))
    is_locked = False
    for contact, allowed in limits.items():
        is_proof = (Proof.EMAIL if "@" in contact else Proof.PHONE) in lookup.proofs
        if not _take_try(allowed):
            is_locked = True
        elif order and is_proof and is_contact_of(order, contact):
            _give_back_try(allowed)
            return Found(orders=(_public(order, lookup.language),), proven_contact=contact)
    return Found(is_locked=is_locked)


def find_ticket(lookup: TicketLookup, customer: Customer) -> Found:
    # By name, as a foreign key would: its app is built on this one.
    tickets = apps.get_model("conversations.Ticket").objects.select_related("conversation")
    ticket = tickets.filter(pk=lookup.ticket).first()
    is_theirs = bool(ticket and customer.sub and ticket.conversation.customer_sub == customer.sub)
    if not is_theirs:
        # A missing ticket uses up a guess too.
        number = ticket.order_number if ticket and ticket.order_verified else f"ticket {lookup.ticket}"
        found = find_orders(lookup.proof.model_copy(update={"number": number}), customer)
        if found.is_locked:
            return found
        is_theirs = bool(found.orders)
    return Found(is_ticket_open=ticket.resolved_at is None) if ticket and is_theirs else Found()


def _has_tries_left(limits: dict[str, int]) -> bool:
    return all(counters.peek(key, MISS_WINDOW_SECONDS) < limit for key, limit in limits.items())


def _take_try(limits: dict[str, int]) -> bool:
    """Counted before the guess is checked, so that guesses sent together cannot all pass."""
    if not _has_tries_left(limits):
        return False
    counts = {key: counters.hit(key, MISS_WINDOW_SECONDS) for key in limits}
    return all(counts[key] <= limit for key, limit in limits.items())


def _give_back_try(limits: dict[str, int]) -> None:
    for key in limits:
        counters.hit(key, MISS_WINDOW_SECONDS, amount=-1)


def _miss_limits(lookup: OrderLookup, contact: str, customer: Customer) -> dict[str, int]:
    if lookup.is_proven or not customer.address_key:
        return {}
    guessed = {
        "number": number_key(lookup.number),
        "contact": contact_key(contact),
        "address": customer.address_key,
    }
    return {f"order-miss:{kind}:{value}": MISSES_ALLOWED[kind] for kind, value in guessed.items()}


def _public(order: Record, language: str) -> PublicOrder:
    listed = order.item_lines()
    products = {each.sku: each for each in stored_products([line.sku or line.name for line in listed])}
    categories = lines(order.categories)
    # The record's own categories are its items' only where the two lists match up.
    own = categories * len(listed) if len(categories) == 1 else categories
    items = tuple(
        _item(
            line, products.get(line.sku or line.name), own[place] if len(own) == len(listed) else "", language
        )
        for place, line in enumerate(listed)
    )
    return PublicOrder(
        number=order.number,
        stage=order.stage,
        kind=order.kind,
        lines=items,
        # An item of unknown category counts as one more, so that no verdict rests on the others alone.
        categories=tuple(dict.fromkeys(categories or (item.category for item in items))),
        promised_on=order.promised_on,
        delivered_on=order.delivered_on,
        tracking=order.tracking,
        details=order.details,
    )


def _item(line: LineItem, product: Product | None, category: str, language: str) -> PublicItem:
    if not product:
        return PublicItem(
            name=line.name, sku=line.sku, category=category, quantity=line.quantity, price=line.price
        )
    return PublicItem(
        name=product.name_in(language),
        sku=product.sku,
        category=category or product.category,
        variants=tuple(public_variant(each, language) for each in variants_of(product)),
        quantity=line.quantity,
        price=line.price,
    )
