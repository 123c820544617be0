"""The order status tool: an order is shown to its owner and to nobody else."""

from infra import counters
from policies.catalogue.models import Order
from policies.catalogue.models.order import number_key
from policies.catalogue.ownership import contact_key, is_contact_of, is_signed_owner
from policies.catalogue.sources import latest_orders, order_by_number, stored_products
from policies.schema import lines
from routing.tools.types import Customer, Found, OrderLookup, PublicOrder

MISS_WINDOW_SECONDS = 3600
# An address gets more, because an office or a mobile network shares one.
MISSES_ALLOWED = {"number": 10, "contact": 10, "address": 30}


def find_orders(lookup: OrderLookup, customer: Customer) -> Found:
    if not lookup.number:
        orders = latest_orders(customer.sub, customer.email)
        return Found(orders=tuple(_public(order, lookup.language) for order in orders))
    limits = {contact: _miss_limits(lookup.number, contact, customer) for contact in lookup.contacts}
    may_ask = customer.sub or customer.email or any(map(_has_tries_left, limits.values()))
    order = order_by_number(lookup.number) if may_ask else None
    if order and is_signed_owner(order, customer.sub, customer.email):
        return Found(orders=(_public(order, lookup.language),))
    for contact, allowed in limits.items():
        if _take_try(allowed) and order and is_contact_of(order, contact):
            _give_back_try(allowed)
            return Found(orders=(_public(order, lookup.language),), proven_contact=contact)
    return Found()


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


def _miss_limits(number: str, contact: str, customer: Customer) -> dict[str, int]:
    if not customer.address_key:
        return {}
    guessed = {
        "number": number_key(number),
        "contact": contact_key(contact),
        "address": customer.address_key,
    }
    return {f"order-miss:{kind}:{value}": MISSES_ALLOWED[kind] for kind, value in guessed.items()}


def _public(order: Order, language: str) -> PublicOrder:
    items = lines(order.items)
    products = {product.sku: product for product in stored_products(items)}
    # An item of unknown category counts as one more category, so that no verdict rests on the others alone.
    categories = lines(order.categories) or [
        products[sku].category if sku in products else "" for sku in items
    ]
    return PublicOrder.model_validate(
        {
            "number": order.number,
            "stage": order.stage,
            "items": [products[item].name_in(language) if item in products else item for item in items],
            "categories": list(dict.fromkeys(categories)),
            "promised_on": order.promised_on,
            "delivered_on": order.delivered_on,
            "tracking": order.tracking,
        }
    )
