"""Runs the lookups that the Gate named. These are all the tools there are."""

import logging
import math
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager

from policies.catalogue.connector import ConnectorError, active_connector, fetching_for
from policies.catalogue.models import Connector, Order
from policies.catalogue.models.order import number_key
from policies.catalogue.sources import latest_orders, order_by_number, stored_orders
from routing.provider.usage import Allowance
from routing.tools.articles import look_up_articles
from routing.tools.orders import find_orders
from routing.tools.products import look_up_products, only_names_products
from routing.tools.types import (
    ArticleLookup,
    Customer,
    Found,
    Lookup,
    OrderLookup,
    ProductLookup,
)

logger = logging.getLogger(__name__)

# With the model's time, this stays within the eight seconds that a reply may take.
SPARE_SECONDS = 1


def within_reply_time(allowance: Allowance) -> AbstractContextManager[None]:
    """Live connections get what the model has left, and a little more in case it leaves nothing."""
    # A replay allows the model no time at all, and has no customer waiting.
    return fetching_for(max(0, allowance.seconds_left) + SPARE_SECONDS if allowance.deadline else math.inf)


def run_lookups(lookups: Sequence[Lookup], customer: Customer) -> Found:
    result = Found()
    for lookup in lookups:
        try:
            found = _run(lookup, customer, result)
        except ConnectorError:
            logger.warning(
                "The live connection failed on %s. Its test button shows why.", type(lookup).__name__
            )
            found = Found(failed=True)
        result = result.model_copy(update={name: getattr(found, name) for name in found.model_fields_set})
    return result


def known_details(customer: Customer, order_number: str = "") -> tuple[str, ...]:
    """The names and addresses on the customer's stored orders, to be masked. Never for a reply."""
    orders = stored_orders(customer.sub, customer.email)
    if order_number:
        orders += Order.objects.filter(number_key=number_key(order_number))
    return _details(orders)


def details_to_mask(customer: Customer, order_number: str = "") -> tuple[str, ...]:
    """For a model call: those that the live connection knows as well."""
    live: list[Order | None] = []
    if active_connector(Connector.Kind.ORDERS):
        try:
            if customer.sub or customer.email:
                live += latest_orders(customer.sub, customer.email)
            if order_number and all(order.number_key != number_key(order_number) for order in live if order):
                live.append(order_by_number(order_number))
        except ConnectorError:
            logger.warning("The live connection failed, so its names and addresses are not masked.")
    return known_details(customer, order_number) + _details(filter(None, live))


def _details(orders: Iterable[Order]) -> tuple[str, ...]:
    return tuple(
        dict.fromkeys(detail for order in orders for detail in (order.name, order.address) if detail)
    )


def _run(lookup: Lookup, customer: Customer, so_far: Found) -> Found:
    match lookup:
        case OrderLookup():
            return find_orders(lookup, customer)
        case ProductLookup():
            return look_up_products(lookup)
        case ArticleLookup(chosen_title="") if only_names_products(lookup.query, so_far):
            return Found()
        case ArticleLookup():
            return look_up_articles(lookup, customer)
