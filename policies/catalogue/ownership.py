"""Whose order it is. An empty value never matches."""

import re

from policies.catalogue.models import Order

SHORTEST_PHONE = 7
NATIONAL_DIGITS = 10
# Between two phones, or before an extension. A slash may also follow an area code, and then parts nothing.
_PHONE_BREAK = re.compile(r"[,;\n]|[^\W\d]+|/(?=\s*\+?(?:[ ()-]*\d){10})")


def contact_key(contact: str) -> str:
    """One spelling of an e-mail or a phone; empty for what is neither."""
    if "@" in contact:
        return contact.strip().lower()
    digits = re.sub(r"[^0-9]", "", contact)
    # The last ten digits are the same after +7, 8, +1, a trunk 0 or no prefix at all.
    return digits[-NATIONAL_DIGITS:] if len(digits) >= SHORTEST_PHONE else ""


def is_signed_owner(order: Order, customer_id: str, email: str) -> bool:
    has_id = bool(customer_id) and customer_id == order.customer_id
    return has_id or ("@" in email and contact_key(email) == contact_key(order.email))


def is_contact_of(order: Order, contact: str) -> bool:
    key = contact_key(contact)
    return bool(key) and key in map(contact_key, contacts_of(order))


def contacts_of(order: Order) -> list[str]:
    """Its e-mail and each of its phones, as written."""
    return [
        contact.strip() for contact in (order.email, *_PHONE_BREAK.split(order.phone)) if contact_key(contact)
    ]
