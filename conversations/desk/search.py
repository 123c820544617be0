"""Full-text search of messages. Words are stemmed here, so both databases find the same inflections."""

import time
from collections.abc import Iterable
from typing import Any

from django.db import connection
from django.db.models import BigIntegerField, Count, Exists, F, Max, Min, OuterRef, Q, QuerySet
from django.db.models.expressions import RawSQL
from django.db.models.functions import Cast

from conversations.desk.models import SearchEntry
from conversations.desk.phones import phone_prefix, phone_terms
from conversations.models import Message
from infra.sql import insert_row
from language.words import stems

MAX_STEM_LENGTH = 60
MAX_QUERY_LENGTH = 500
NUMBER_SIGNS = "#№ "
MAX_NUMBER_LENGTH = 18
FEW_MATCHES = 30_000
MANY_WANTED = 150_000
SAMPLED, WIDE_SHARE = 1000, 0.15
MERGE_PAGES = 200
PAUSE_SECONDS = 0.1


def index_new_message(message: Message, **kwargs: object) -> None:
    if (entry := _entry(message)).stems:
        insert_row(entry)


def index_messages(messages: Iterable[Message]) -> None:
    """Call it yourself only for messages that were made in bulk."""
    SearchEntry.objects.bulk_create(entry for entry in map(_entry, messages) if entry.stems)


def matches(query: str, among: QuerySet[Any] | None = None, link: str = "pk") -> QuerySet[SearchEntry]:
    """The entries of messages that hold every word, or this phone in any spelling, newest first.

    `link` leads from `among` to a message.
    """
    query = query[:MAX_QUERY_LENGTH]
    terms, phone = _terms(query), phone_prefix(query)
    if not terms:
        return SearchEntry.objects.none()
    is_match = Q(stems__has_prefix=phone) if phone else Q(stems__has_all=terms)
    entries = SearchEntry.objects.filter(is_match).order_by("-message_id")
    if among is None:
        return entries
    passing = entries.filter(Exists(among.filter(**{link: OuterRef("pk")})))
    wanted = among.order_by().values(wanted_id=F(link))
    if entries.order_by()[FEW_MATCHES:].exists() and not _is_wide(wanted, entries, passing):
        span = wanted[:MANY_WANTED].aggregate(n=Count("*"), low=Min("wanted_id"), high=Max("wanted_id"))
        if span["n"] < MANY_WANTED:
            # A common word and a narrow filter: a set of ids is quicker than a look at each match.
            # The cast keeps FTS5 from starting the search anew for every id.
            within = entries.filter(pk__gte=span["low"] or 0, pk__lte=span["high"] or 0)
            return within.alias(number=Cast("pk", BigIntegerField())).filter(number__in=wanted)
    return passing


def _is_wide(wanted: QuerySet[Any], entries: QuerySet[SearchEntry], passing: QuerySet[SearchEntry]) -> bool:
    """Judged on the newest matches, which is far quicker than counting all that the filter lets through."""
    if not wanted[FEW_MATCHES:].exists():
        return False
    oldest = min(entries.values_list("pk", flat=True)[:SAMPLED])
    return passing.filter(pk__gte=oldest).count() >= WIDE_SHARE * SAMPLED


def newest_ids(entries: QuerySet[SearchEntry], limit: int) -> RawSQL:
    """For an `in` lookup. The search runs here, once, though a list both counts its rows and reads them."""
    ids = entries.values_list("pk", flat=True)[:limit]
    # The ORM takes longer over thousands of parameters than the search takes.
    return RawSQL(",".join(f"{pk:d}" for pk in ids) or "NULL", [])


def ticket_number(query: str) -> int | None:
    """From "21", or "#21" as the desk writes it."""
    digits = query.lstrip(NUMBER_SIGNS)
    return int(digits) if digits.isdecimal() and len(digits) <= MAX_NUMBER_LENGTH else None


def compact() -> None:
    """FTS5 stops finding an erased message at once, but keeps its words until the index is merged."""
    if connection.vendor != "sqlite":
        return
    # A negative step starts a full merge. Small steps let customers' messages be written in between.
    step = -MERGE_PAGES
    with connection.cursor() as cursor:
        while True:
            before = connection.connection.total_changes
            cursor.execute(
                "INSERT INTO desk_searchentry(desk_searchentry, rank) VALUES ('merge', %s)", [step]
            )
            if connection.connection.total_changes - before < 2:
                return
            step = MERGE_PAGES
            time.sleep(PAUSE_SECONDS)


def _entry(message: Message) -> SearchEntry:
    terms = " ".join(_terms(message.text) + phone_terms(message.text))
    return SearchEntry(message_id=message.pk, stems=terms)


def _terms(text: str) -> list[str]:
    """Letters and digits only, so nothing in them is query syntax."""
    return list(dict.fromkeys(stem.replace("'", "")[:MAX_STEM_LENGTH] for stem in stems(text)))
