"""The order status tool: an order is shown to its owner and to nobody else."""

from django.db.models import F, Q

from policies import counters
from policies.catalogue.models import Order, Product
from policies.catalogue.models.order import number_key
from policies.catalogue.ownership import contact_key, is_contact_of, is_signed_owner
from policies.schema import lines
from routing.tools.types import Customer, OrderLookup, PublicOrder

LATEST_ORDERS = 5
MISS_WINDOW_SECONDS = 3600
# An address gets more, because an office or a mobile network shares one.
MISSES_ALLOWED = {"number": 10, "contact": 10, "address": 30}


def find_orders(lookup: OrderLookup, customer: Customer) -> tuple[PublicOrder, ...]:
    orders = _proven_order(lookup, customer) if lookup.number else latest_orders(customer)
    return tuple(_public(order, getattr(lookup, "language", "")) for order in orders)


def latest_orders(customer: Customer) -> list[Order]:
    owned = Q(pk__in=[])
    if customer.sub:
        owned |= Q(customer_id=customer.sub)
    if customer.email:
        owned |= Q(email=customer.email.lower())
    return list(
        Order.objects.filter(owned).order_by(F("placed_on").desc(nulls_last=True), "-pk")[:LATEST_ORDERS]
    )


def _proven_order(lookup: OrderLookup, customer: Customer) -> list[Order]:
    order = Order.objects.filter(number_key=number_key(lookup.number)).first()
    if order and is_signed_owner(order, customer.sub, customer.email):
        return [order]
    if not lookup.contact:
        return []
    limits = _miss_limits(lookup, customer)
    if any(counters.peek(key, MISS_WINDOW_SECONDS) >= limit for key, limit in limits.items()):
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
    products = Product.objects.in_bulk(items, field_name="sku")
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
