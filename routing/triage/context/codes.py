"""A record's number, known by the shapes of those on file. Whether this very one exists is never asked."""

from dataclasses import replace

from language.order_numbers import tokens_in
from policies.catalogue.models.record import number_key
from policies.catalogue.ownership import SHORTEST_PHONE
from policies.catalogue.search.vocabulary import is_dictionary_word
from routing.rulebook.schema import QuestionKind, Tool
from routing.state import Awaits
from routing.tools.run import LookUp
from routing.tools.types import CodeLookup
from routing.triage.context.utterance import Utterance

SHORTEST_CODE, LONGEST_CODE, MOST_CODES = 4, 64, 8


def with_codes_read(message: Utterance, look_up: LookUp) -> Utterance:
    triage, pending = message.triage, message.state.pending
    if pending and awaits_number(message) and not pending.question and triage.typed in pending.choices:
        return _with_number(message, pending.choices[triage.typed])
    tokens = tokens_in(triage.typed)
    looks_up = any(Tool.ORDER_STATUS in route.tools for route in message.book.routes.values())
    # In small letters, a code with no digit could be any misspelt word.
    is_expected = bool(triage.mentions.contacts) or awaits_number(message)
    codes = tuple(token for token in tokens if _may_be_code(token.upper() if is_expected else token))[
        :MOST_CODES
    ]
    if not codes:
        return _with_bare_phone(message, tokens)
    found, is_alone = look_up([CodeLookup(codes=codes)]), len(tokens) == 1
    numbers = [code for code in found.number_kinds if looks_up and _may_be_number(message, code, is_alone)]
    if numbers:
        number = max(numbers, key=lambda code: (code.upper() == triage.mentions.order_number, len(code)))
        return replace(_with_number(message, number), named_kind=found.number_kinds[number])
    if awaits_number(message):
        mixed = [code for code in codes if any(map(str.isalpha, code)) and any(map(str.isdecimal, code))]
        is_number = len(mixed) == 1 and not (
            triage.mentions.order_number or message.state.order.number or found.skus
        )
        return _with_number(message, mixed[0]) if is_number else _with_bare_phone(message, tokens)
    return _as_sku(message, is_alone) if found.skus and not triage.mentions.contacts else message


def _may_be_code(token: str) -> bool:
    if not SHORTEST_CODE <= len(token) <= LONGEST_CODE:
        return False
    return any(map(str.isdecimal, token)) or (token.isupper() and not is_dictionary_word(token.lower()))


def awaits_number(message: Utterance) -> bool:
    pending = message.state.pending
    if pending and pending.question:
        return message.book.questions[pending.question].kind is QuestionKind.ORDER
    return bool(pending and pending.awaits in (Awaits.ORDER, Awaits.OPERATION) and not pending.is_proposed)


def _may_be_number(message: Utterance, code: str, is_alone: bool) -> bool:
    triage, mentions, known = message.triage, message.triage.mentions, message.state.order
    if code.upper() == mentions.order_number:
        return True
    others = [contact for contact in mentions.contacts if _digits(contact) != _digits(code) or "@" in contact]
    if not any(map(str.isalpha, code)):
        if any(_digits(code) in contact for contact in others if "@" not in contact):
            return False
        if len(others) < len(mentions.contacts):
            # It is also shaped like a phone, and is the number only while that is still missing.
            is_asked_for = others or known.contact or (is_alone and awaits_number(message))
            return bool(is_asked_for and not (mentions.order_number or known.number))
        if code.isdecimal():
            return bool(not mentions.order_number and (is_alone or others) and awaits_number(message))
    topics = (key for key in (*message.topics, *triage.candidates[:2]) if key in message.book.topics)
    is_on_records = any(Tool.ORDER_STATUS in message.tools(key) for key in topics)
    is_other_named = mentions.order_number and mentions.order_number not in code.upper()
    return bool(not is_other_named and (is_alone or others or is_on_records or awaits_number(message)))


def _with_number(message: Utterance, number: str) -> Utterance:
    mentions = message.triage.mentions
    contacts = tuple(
        each for each in mentions.contacts if "@" in each or _digits(each) not in number_key(number)
    )
    phone = mentions.phone if mentions.phone in contacts else ""
    update = {"order_number": number.upper(), "contacts": contacts, "phone": phone}
    return message.retriaged(mentions=mentions.model_copy(update=update), foreign=False)


def _with_bare_phone(message: Utterance, tokens: list[str]) -> Utterance:
    """Once the number is known and the contact is asked for, digits in any country's grouping are a phone."""
    mentions, known = message.triage.mentions, message.state.order
    phone = _digits(message.triage.typed)
    is_awaited = awaits_number(message) and known.number and not (known.contact or mentions.contacts)
    if not (
        is_awaited
        and len(phone) > max(SHORTEST_PHONE, len(known.number))
        and _digits("".join(tokens)) == phone
    ):
        return message
    return message.retriaged(
        mentions=mentions.model_copy(update={"order_number": "", "phone": phone, "contacts": (phone,)})
    )


def _as_sku(message: Utterance, is_alone: bool) -> Utterance:
    """A product's code that is like no record's number asks about that product."""
    topic = next(filter(message.shows_products, message.book.topics), None)
    is_elsewhere = message.is_likely and not all(
        message.reports_order_status(key) or key == topic for key in message.topics
    )
    if not topic or (is_elsewhere and not is_alone):
        return message
    mentions = message.triage.mentions.model_copy(update={"order_number": "", "possible_budget": None})
    return message.retriaged(topics=(topic,), settled=True, foreign=False, mentions=mentions)


def _digits(text: str) -> str:
    return "".join(filter(str.isdecimal, text))
