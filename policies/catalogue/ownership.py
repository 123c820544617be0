"""Whose record it is. An empty value never matches."""

import re

import phonenumbers

from policies.catalogue.models import Record

SHORTEST_PHONE = 7
NATIONAL_DIGITS = 10
# Between two phones, or before an extension. A slash may also follow an area code, and then parts nothing.
_PHONE_BREAK = re.compile(r"[,;\n]|[^\W\d]+|/(?=\s*\+?(?:[ ()-]*\d){10})")


def contact_key(contact: str) -> str:
    """The same however an e-mail or a phone is written; empty for what is neither."""
    if "@" in contact:
        return contact.strip().lower()
    digits = _digits(contact)
    return digits[-SHORTEST_PHONE:] if len(digits) >= SHORTEST_PHONE else ""


def is_signed_owner(record: Record, customer_id: str, email: str) -> bool:
    has_id = bool(customer_id) and customer_id == record.customer_id
    return has_id or ("@" in email and contact_key(email) == contact_key(record.email))


def is_contact_of(record: Record, contact: str) -> bool:
    alike = (own for own in contacts_of(record) if contact_key(own) == contact_key(contact))
    return any("@" in contact or is_same_phone(own, contact) for own in alike)


def contacts_of(record: Record) -> list[str]:
    """Its e-mail and each of its phones, as written."""
    written = (record.email, *_PHONE_BREAK.split(record.phone))
    return [contact.strip() for contact in written if contact_key(contact)]


def is_same_phone(one: str, other: str) -> bool:
    """A number with no country code is read as it would be dialled in the other's country."""
    international, second = sorted((_dialled(one), _dialled(other)))
    if not international.startswith("+"):
        # With no country known, only a prefix such as 0, 8 or 1 may differ.
        return len({_digits(phone).lstrip("0")[-NATIONAL_DIGITS:] for phone in (one, other)}) == 1
    try:
        number = phonenumbers.parse(international)
        region = phonenumbers.region_code_for_country_code(number.country_code or 0)
        return _digits(international) == _digits(second) or number == phonenumbers.parse(second, region)
    except phonenumbers.NumberParseException:
        return international == second


def _dialled(phone: str) -> str:
    return re.sub(r"^00", "+", "+" * ("+" in phone) + _digits(phone))


def _digits(phone: str) -> str:
    return re.sub(r"[^0-9]", "", phone)
