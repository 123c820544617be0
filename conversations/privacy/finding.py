"""Which records are one person's.

A signed identity proves it, and so does an order's number given with that order's e-mail or phone.
Either of those alone does not: anyone can type it.
"""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import chain
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from conversations.actions.journal import Refused
from conversations.channels.models import of_same_sender
from conversations.desk.phones import SHORTEST, phone_prefix, phone_terms
from conversations.models import Conversation
from conversations.privacy.typed import chats_with_contact, chats_with_order, codes_in
from policies.catalogue.models import Record
from policies.catalogue.models.record import number_key
from policies.catalogue.ownership import contacts_of

# A conversation's whole ID, or the eight characters by which the desk shows it.
CONVERSATION_ID = re.compile(r"\b[0-9a-f]{8}(?:(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12})?\b")
ORDERS_NAMED = 10


@dataclass(frozen=True)
class Person:
    customer_ids: tuple[str, ...] = ()
    emails: tuple[str, ...] = ()
    # Those found by their number or phone, which may have neither of the above.
    order_ids: tuple[int, ...] = ()
    # Proved to be this person's, or named by staff.
    conversation_ids: tuple[UUID, ...] = ()
    # One of their contacts or order numbers was typed there. It may have been by someone else.
    guest_chat_ids: tuple[UUID, ...] = ()

    @property
    def orders(self) -> QuerySet[Record]:
        return Record.objects.filter(
            Q(customer_id__in=self.customer_ids) | Q(email__in=self.emails) | Q(pk__in=self.order_ids)
        )

    @property
    def is_unknown(self) -> bool:
        return not (self.conversation_ids or self.guest_chat_ids or self.orders.exists())


def by_customer_id(customer_id: str) -> Person:
    return _person([customer_id])


def by_email(email: str) -> Person:
    return _person(_customer_ids_with(email), [email])


def by_phone(phone: str) -> Person:
    if not (prefix := phone_prefix(phone)):
        raise Refused(_("Give the whole phone number, in digits."))
    ending = "[^0-9]*".join(re.findall("[0-9]", phone)[-SHORTEST:])
    alike = Record.objects.filter(phone__regex=ending).order_by("pk")
    orders = [order for order in alike if any(term.startswith(prefix) for term in phone_terms(order.phone))]
    if _has_several_owners(orders):
        numbers = ", ".join(order.number for order in orders[:ORDERS_NAMED])
        raise Refused(
            _("This phone is on orders of several customers: %(numbers)s. Find the one by an order's number.")
            % {"numbers": numbers}
        )
    return _with_unproven(_owner_of(orders), chats_with_contact(phone))


def by_order(number: str) -> Person:
    if not (key := number_key(number)):
        raise Refused(_("Use letters or digits."))
    records = list(Record.objects.filter(number_key=key))
    if _has_several_owners(records):
        raise Refused(_("Records of several customers have this number. Find the one by an e-mail or phone."))
    return _with_unproven(_owner_of(records), chats_with_order(number))


def by_conversation(reference: str) -> Person:
    """From its ID or its address in the admin. A guest's conversation leads only to its sender's others."""
    if not (match := CONVERSATION_ID.search(reference.lower())):
        raise Refused(_("Give the conversation's ID, such as 3f2a9c1e, or the address of its page."))
    digits = match[0].replace("-", "")
    span = UUID(digits.ljust(32, "0")), UUID(digits.ljust(32, "f"))
    match list(Conversation.objects.filter(pk__range=span)[:2]):
        case []:
            return Person()
        case [found] if found.customer_sub:
            return by_customer_id(found.customer_sub)
        case [found]:
            return Person(conversation_ids=of_same_sender(found))
    raise Refused(_("Two conversations start with these characters. Paste the address of the page."))


FINDERS = {
    "id": by_customer_id,
    "email": by_email,
    "phone": by_phone,
    "order": by_order,
    "conversation": by_conversation,
}


def _customer_ids_with(email: str) -> list[str]:
    ordered = Record.objects.filter(email=email.lower()).values_list("customer_id", flat=True)
    # The first condition lets the index skip every guest.
    signed = Conversation.objects.filter(customer_email__gt="", customer_email__iexact=email)
    return [*ordered, *signed.values_list("customer_sub", flat=True)]


def _has_several_owners(orders: Collection[Record]) -> bool:
    ids, emails = {order.customer_id for order in orders}, {order.email for order in orders}
    return len(ids - {""}) > 1 or len(emails - {""}) > 1


def _owner_of(orders: Collection[Record]) -> Person:
    emails = {order.email for order in orders} - {""}
    ids = chain((order.customer_id for order in orders), *map(_customer_ids_with, emails))
    return _person(ids, emails, [order.pk for order in orders])


def _person(customer_ids: Iterable[str], emails: Iterable[str] = (), order_ids: Iterable[int] = ()) -> Person:
    # An empty value would match every guest.
    ids = sorted(set(customer_ids) - {""})
    signed = dict(Conversation.objects.filter(customer_sub__in=ids).values_list("pk", "customer_email"))
    addresses = sorted({email.lower() for email in [*emails, *signed.values()] if email})
    person = Person(tuple(ids), tuple(addresses), tuple(order_ids))

    orders = list(person.orders)
    contacts = {*addresses, *(contact for order in orders for contact in contacts_of(order))}
    typed = {contact: _guests(chats_with_contact(contact)) for contact in contacts}
    codes = codes_in(set().union(*typed.values()))
    proven = {
        pk
        for order in orders
        for contact in contacts_of(order)
        for pk in typed[contact]
        if order.number_key in codes[pk]
    }
    named = _guests({pk for order in orders for pk in chats_with_order(order.number)})
    return _with_unproven(replace(person, conversation_ids=(*signed, *proven)), {*codes, *named})


def _with_unproven(person: Person, chat_ids: set[UUID]) -> Person:
    unproven = chat_ids.union(person.guest_chat_ids).difference(person.conversation_ids)
    return replace(person, guest_chat_ids=tuple(sorted(unproven)))


def _guests(chat_ids: set[UUID]) -> set[UUID]:
    # Picked out here: in the query, SQLite would walk every guest's conversations.
    rows = Conversation.objects.filter(pk__in=chat_ids).values_list("pk", "customer_sub")
    return {pk for pk, customer_id in rows if not customer_id}
