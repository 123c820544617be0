"""Reading the journal from a bookmark, for jobs that must see each row once."""

from datetime import datetime, timedelta
from typing import TypeVar

from django.db.models import Q, QuerySet
from django.utils import timezone

from conversations.models import Event, Message

Row = TypeVar("Row", Message, Event)

# Rows do not commit in the order of their ids, so the newest are left until all before them must have.
COMMIT_TIME = timedelta(seconds=3)
# A message that can never be answered must not hold up all that follow.
ANSWER_TIME = timedelta(hours=1)


def settled_until() -> datetime:
    return timezone.now() - COMMIT_TIME


def next_events(after: int, limit: int) -> tuple[QuerySet[Event], int]:
    """The next rows that will not change, and the bookmark that follows them."""
    return _next(Event.objects.all(), after, limit, Q(created_at__gt=settled_until()))


def next_messages(after: int, limit: int) -> tuple[QuerySet[Message], int]:
    """The same for messages, which stops before the first that awaits its answer."""
    is_owed = Q(answered=False, created_at__gt=timezone.now() - ANSWER_TIME)
    return _next(Message.objects.all(), after, limit, Q(created_at__gt=settled_until()) | is_owed)


def _next(rows: QuerySet[Row], after: int, limit: int, is_unsettled: Q) -> tuple[QuerySet[Row], int]:
    last = after
    ahead = rows.filter(pk__gt=after).order_by("pk").annotate(is_unsettled=is_unsettled)
    for pk, must_wait in ahead.values_list("pk", "is_unsettled")[:limit]:
        if must_wait:
            break
        last = pk
    return rows.filter(pk__gt=after, pk__lte=last), last
