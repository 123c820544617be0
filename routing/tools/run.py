"""Runs the lookups that the Gate named. These are all the tools there are."""

import logging
import math
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager

from policies.catalogue.connector import ConnectorError, fetching_for
from policies.catalogue.models import Connector, Record
from policies.catalogue.models.record import number_key
from policies.catalogue.sources import latest_records, record_by_number, stored_records
from routing.provider.usage import Allowance
from routing.tools.codes import look_up_codes
from routing.tools.orders import find_orders, find_ticket
from routing.tools.products import look_up_products
from routing.tools.types import (
    CodeLookup,
    Customer,
    Found,
    Lookup,
    OrderLookup,
    ProductLookup,
    TicketLookup,
)

logger = logging.getLogger(__name__)

# With the model's time, this stays within the eight seconds that a reply may take.
SPARE_SECONDS = 1


def within_reply_time(allowance: Allowance) -> AbstractContextManager[None]:
    """Live connections get what the model has left, and a little more in case it leaves nothing."""
    # A replay allows the model no time at all, and has no customer waiting.
    return fetching_for(max(0, allowance.seconds_left) + SPARE_SECONDS if allowance.deadline else math.inf)


LookUp = Callable[[Sequence[Lookup]], Found]


class Lookups:
    """Those of one message. Triage and the Gate may need the same one, and it runs once."""

    def __init__(self, customer: Customer) -> None:
        self._customer = customer
        self._done: dict[Lookup, Found] = {}

    def __call__(self, lookups: Sequence[Lookup]) -> Found:
        result = Found()
        for lookup in lookups:
            if lookup not in self._done:
                self._done[lookup] = _run(lookup, self._customer)
            found = self._done[lookup]
            result = result.model_copy(update={name: getattr(found, name) for name in found.model_fields_set})
        return result


def known_details(customer: Customer, order_number: str = "") -> tuple[str, ...]:
    """The names and addresses on the customer's stored orders, to be masked. Never for a reply."""
    orders = stored_records(customer.sub, customer.email)
    if order_number:
        orders += Record.objects.filter(number_key=number_key(order_number))
    return _details(orders)


def details_to_mask(customer: Customer, order_number: str = "") -> tuple[str, ...] | None:
    """For a model call: those that the live connection knows as well. None if it fails: make no call."""
    live: list[Record | None] = []
    for connector in Connector.objects.filter(is_active=True).exclude(kind=Connector.Kind.PRODUCTS):
        try:
            if customer.sub or customer.email:
                live += latest_records(customer.sub, customer.email, connector.record_kind)
            if order_number and all(order.number_key != number_key(order_number) for order in live if order):
                live.append(record_by_number(order_number, connector.record_kind))
        except ConnectorError:
            logger.warning("The live connection failed, so nothing goes to the model unmasked.")
            return None
    return known_details(customer, order_number) + _details(filter(None, live))


def _details(orders: Iterable[Record]) -> tuple[str, ...]:
    return tuple(
        dict.fromkeys(
            detail for order in orders for detail in (order.name, order.address, order.tracking) if detail
        )
    )


def _run(lookup: Lookup, customer: Customer) -> Found:
    try:
        match lookup:
            case OrderLookup():
                return find_orders(lookup, customer)
            case TicketLookup():
                return find_ticket(lookup, customer)
            case CodeLookup():
                return look_up_codes(lookup)
            case ProductLookup():
                return look_up_products(lookup)
    except ConnectorError:
        logger.warning("The live connection failed on %s. Its test button shows why.", type(lookup).__name__)
        return Found(products_failed=True) if isinstance(lookup, ProductLookup) else Found(failed=True)
