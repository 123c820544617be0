"""Runs the lookups that the Gate named. These are all the tools there are."""

from collections.abc import Sequence

from policies.catalogue.models import Order
from policies.catalogue.models.order import number_key
from routing.tools.orders import find_orders, latest_orders
from routing.tools.types import Customer, Found, Lookup, OrderLookup


def run_lookups(lookups: Sequence[Lookup], customer: Customer) -> Found:
    found = Found()
    for lookup in lookups:
        if isinstance(lookup, OrderLookup):
            found = found.model_copy(update={"orders": find_orders(lookup, customer)})
    return found


def known_details(customer: Customer, order_number: str = "") -> tuple[str, ...]:
    """The names and addresses on the customer's record, to be masked. Never for a reply."""
    orders = latest_orders(customer)
    if order_number:
        orders += Order.objects.filter(number_key=number_key(order_number))
    return tuple(
        dict.fromkeys(detail for order in orders for detail in (order.name, order.address) if detail)
    )
