"""Which records are one person's. Only a signed identity proves it: anyone can type an address."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from conversations.actions.journal import Refused
from conversations.desk.search import matches
from conversations.models import Conversation, Message
from policies.catalogue.models import Order

# A conversation's whole ID, or the eight characters by which the desk shows it.
CONVERSATION_ID = re.compile(r"\b[0-9a-f]{8}(?:(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12})?\b")


@dataclass(frozen=True)
class Person:
    customer_ids: tuple[str, ...] = ()
    emails: tuple[str, ...] = ()
    # Signed in as this person, or named by staff.
    conversation_ids: tuple[UUID, ...] = ()
    # A guest typed one of the e-mails there. It may have been someone else.
    guest_chat_ids: tuple[UUID, ...] = ()

    @property
    def orders(self) -> QuerySet[Order]:
        return Order.objects.filter(Q(customer_id__in=self.customer_ids) | Q(email__in=self.emails))

    @property
    def is_unknown(self) -> bool:
        return not (self.conversation_ids or self.guest_chat_ids or self.orders.exists())


def by_customer_id(customer_id: str) -> Person:
    return _signed_in([customer_id])


def by_email(email: str) -> Person:
    # The first condition lets the index skip every guest.
    signed = Conversation.objects.filter(customer_email__gt="", customer_email__iexact=email)
    return _signed_in(signed.values_list("customer_sub", flat=True), [email])


def by_conversation(reference: str) -> Person:
    """From its ID or its address in the admin. A guest's conversation leads to nothing but itself."""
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
            return Person(conversation_ids=(found.pk,))
    raise Refused(_("Two conversations start with these characters. Paste the address of the page."))


FINDERS = {"id": by_customer_id, "email": by_email, "conversation": by_conversation}


def _signed_in(customer_ids: Iterable[str], emails: Collection[str] = ()) -> Person:
    # An empty value would match every guest.
    ids = sorted(set(customer_ids) - {""})
    own = Conversation.objects.filter(customer_sub__in=ids).order_by("created_at")
    signed_emails = dict(own.values_list("pk", "customer_email"))
    addresses = sorted({email.lower() for email in [*emails, *signed_emails.values()] if email})
    typed = {pk for email in addresses for pk in _guest_chats(email)}
    return Person(tuple(ids), tuple(addresses), tuple(signed_emails), tuple(sorted(typed)))


def _guest_chats(email: str) -> list[UUID]:
    left = Conversation.objects.filter(reply_email__gt="", reply_email__iexact=email)
    said = Message.objects.filter(pk__in=matches(email).values("pk"), text__icontains=email)
    # ann@example.com is part of joann@example.com and of ann@example.com.au.
    whole = re.compile(rf"(?<![\w.+-]){re.escape(email)}(?![\w-]|\.\w)", re.IGNORECASE)
    # Guests are picked out here: in the query, SQLite would walk all their conversations.
    rows = said.values_list("conversation_id", "conversation__customer_sub", "text")
    return [
        *(pk for pk, customer_id in left.values_list("pk", "customer_sub") if not customer_id),
        *(pk for pk, customer_id, text in rows if not customer_id and whole.search(text)),
    ]
