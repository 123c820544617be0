"""The order status tool: an order is shown to its owner and to nobody else."""

from policies import counters
from policies.catalogue.models import Order
from policies.catalogue.models.order import number_key
from policies.catalogue.ownership import contact_key, is_contact_of, is_signed_owner
from policies.catalogue.sources import latest_orders, order_by_number, stored_products
from policies.schema import lines
from routing.tools.types import Customer, OrderLookup, PublicOrder

MISS_WINDOW_SECONDS = 3600
# An address gets more, because an office or a mobile network shares one.
MISSES_ALLOWED = {"number": 10, "contact": 10, "address": 30}


def find_orders(lookup: OrderLookup, customer: Customer) -> tuple[PublicOrder, ...]:
    orders = _proven_order(lookup, customer) if lookup.number else latest_orders(customer.sub, customer.email)
    return tuple(_public(order, lookup.language) for order in orders)


def _proven_order(lookup: OrderLookup, customer: Customer) -> list[Order]:
    limits = _miss_limits(lookup, customer)
    may_guess = bool(lookup.contact) and all(
        counters.peek(key, MISS_WINDOW_SECONDS) < limit for key, limit in limits.items()
    )
    order = order_by_number(lookup.number) if may_guess or customer.sub or customer.email else None
    if order and is_signed_owner(order, customer.sub, customer.email):
        return [order]
    if not may_guess:
        return []
    if order and is_contact_of(order, lookup.contact):
        return [order]
    for key in limits:
        counters.hit(key, MISS_WINDOW_SECONDS)
    return []


def _miss_limits(lookup: OrderLookup, customer: Customer) -> dict[str, int]:
    if not customer.address_key:
        return {}
    guessed = {
        "number": number_key(lookup.number),
        "contact": contact_key(lookup.contact),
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
