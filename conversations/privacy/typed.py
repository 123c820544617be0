"""Which conversations hold a contact or an order's number. The search index of messages finds them."""

import re
from collections.abc import Iterable
from uuid import UUID

from django.db.models import QuerySet

from conversations.desk.search import matches
from conversations.models import Conversation, Message
from language.folding import clean
from language.order_numbers import find_order_number
from policies.catalogue.models.record import number_key
from routing.packs.orders import record_names
from routing.rulebook.draft import draft_book

_CODE = re.compile(r"\w+(?:[-/]\w+)*")


def chats_with_contact(contact: str) -> set[UUID]:
    rows = _said(_holding(contact), Message.Author.CUSTOMER, Message.Author.OPERATOR)
    if "@" not in contact:
        return {pk for pk, _text in rows}
    # The first condition lets the index skip those who left no address.
    left = Conversation.objects.filter(reply_email__gt="", reply_email__iexact=contact)
    # ann@example.com is part of joann@example.com and of ann@example.com.au.
    whole = re.compile(rf"(?<![\w.+-]){re.escape(contact)}(?![\w-]|\.\w)", re.IGNORECASE)
    return {*left.values_list("pk", flat=True), *(pk for pk, text in rows if whole.search(text))}


def chats_with_order(number: str) -> set[UUID]:
    """Named as an order: the same digits may be a price."""
    rows, names = _said(_holding(number), Message.Author.CUSTOMER), record_names(draft_book())
    return {pk for pk, text in rows if _order_in(text, names) == number_key(number)}


def codes_in(chat_ids: Iterable[UUID]) -> dict[UUID, set[str]]:
    """Whatever the customer typed in each that could be an order's number, as its key."""
    codes: dict[UUID, set[str]] = {pk: set() for pk in chat_ids}
    names = record_names(draft_book())
    for pk, text in _said(Message.objects.filter(conversation__in=list(codes)), Message.Author.CUSTOMER):
        codes[pk] |= {_order_in(text, names), *map(number_key, _CODE.findall(text))}
    return codes


def _holding(words: str) -> QuerySet[Message]:
    return Message.objects.filter(pk__in=matches(words).values("pk"))


def _said(messages: QuerySet[Message], *authors: str) -> list[tuple[UUID, str]]:
    """Authors are picked out here: in the query, SQLite would walk all their messages."""
    rows = messages.values_list("conversation_id", "author", "text")
    return [(pk, text) for pk, author, text in rows if author in authors]


def _order_in(text: str, names: tuple[str, ...]) -> str:
    named = find_order_number(clean(text), names)
    return number_key(named["code"]) if named else ""
