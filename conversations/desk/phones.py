"""Phone numbers in the search index, so that one spelling finds the others.

Spellings differ at the start: +44, 0, 8 or nothing. So digits are indexed backwards, and searched by prefix.
"""

import re
from contextlib import suppress

import phonenumbers

SHORTEST, LONGEST = 7, 10
_NUMBER = re.compile(r"[0-9]+(?:[ \u00a0().\-\u2010-\u2015]{1,3}[0-9]+)*")
_GROUP = re.compile(r"[0-9]+")


def phone_terms(text: str) -> list[str]:
    """A term for each place where a phone may end, since another number can follow it."""
    terms = []
    for number in _NUMBER.findall(text):
        digits = ""
        for group in _GROUP.findall(number):
            digits = (digits + group)[-LONGEST:]
            if len(digits) >= SHORTEST:
                terms.append(_term(digits))
    return list(dict.fromkeys(terms))


def phone_prefix(query: str) -> str:
    """What the terms of this phone start with. Empty if the query is no phone."""
    query = query.strip()
    if not _NUMBER.fullmatch(query.lstrip("+( ")):
        return ""
    digits = "".join(_GROUP.findall(query))
    with suppress(phonenumbers.NumberParseException):
        digits = str(phonenumbers.parse(query).national_number)
    national = digits.lstrip("0")[-LONGEST:]
    return _term(national) if len(national) >= SHORTEST else ""


def _term(digits: str) -> str:
    return f"tel{digits[::-1]}"
