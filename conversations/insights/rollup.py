"""Adds what is new in the journals to the daily tallies, so that no page has to count a journal."""

from collections import Counter
from datetime import date, tzinfo
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db import IntegrityError, transaction
from django.utils import timezone

from conversations.insights.durations import bucket
from conversations.insights.models import Bookmark, Counted, Metric, Outcome, Tally
from conversations.insights.outcomes import QUIET, count_conversations
from conversations.models import Conversation, Message
from conversations.settled import next_events, next_messages, settled_until
from routing.gate.events import EventKind
from routing.state import Status
from routing.store import published_book

Changes = Counter[tuple[date, str, str]]

# Tallies hold whole numbers, and a message's cost has eight decimals.
COST_PARTS = 10**8
# A conversation takes this many times as long to count as a message.
CONVERSATION_WEIGHT = 5


def roll_up(limit: int) -> bool:
    """Count at most `limit` rows of each journal; True if more are waiting. Safe to run side by side."""
    mark, zone = Bookmark.objects.get_or_create(pk=1)[0], ZoneInfo(published_book().business.time_zone)
    changes, few = Changes(), max(1, limit // CONVERSATION_WEIGHT)
    messages, events = _add_messages(changes, mark, limit, zone), _add_events(changes, mark, limit, zone)
    changed, quiet = _changed_conversations(mark, few), _gone_quiet(few)
    if not (messages or events or changed or quiet):
        return False
    counted = count_conversations({*changed, *quiet}, zone)
    for sign, rows in ((1, counted), (-1, Counted.objects.filter(pk__in=[row.pk for row in counted]))):
        for row in rows:
            for metric, key in row.marks:
                changes[row.day, metric, key] += sign
    try:
        _save(mark, changes, counted)
    except IntegrityError:
        # A conversation was erased meanwhile. The next step counts the rest.
        return True
    return limit in (messages, events) or few in (len(changed), len(quiet))


def _add_messages(changes: Changes, mark: Bookmark, limit: int, zone: tzinfo) -> int:
    batch, mark.message_id = next_messages(mark.message_id, limit)
    rows = batch.values_list("author", "created_at", "topic", "reply_ms", "model_calls", "tokens", "cost")
    for author, created_at, topic, reply_ms, calls, tokens, cost in rows:
        if author != Message.Author.CUSTOMER:
            continue
        sent = created_at.astimezone(zone)
        day = sent.date()
        changes[day, Metric.MESSAGES, str(sent.hour)] += 1
        changes[day, Metric.TOPIC, topic] += bool(topic)
        if reply_ms is not None:
            changes[day, Metric.REPLY_TIME, bucket(reply_ms)] += 1
        for key, amount in (("calls", calls), ("tokens", tokens), ("cost", int(cost * COST_PARTS))):
            changes[day, Metric.USAGE, key] += amount
    return len(rows)


def _add_events(changes: Changes, mark: Bookmark, limit: int, zone: tzinfo) -> int:
    batch, mark.event_id = next_events(mark.event_id, limit)
    rows = batch.values_list("created_at", "kind", "message__topic")
    for created_at, kind, topic in rows:
        day = created_at.astimezone(zone).date()
        changes[day, Metric.EVENT, kind] += 1
        if kind == EventKind.UNANSWERED and topic:
            changes[day, Metric.UNANSWERED, topic] += 1
    return len(rows)


def _changed_conversations(mark: Bookmark, limit: int) -> list[UUID]:
    since = Conversation.objects.filter(updated_at__range=(mark.conversation_time, settled_until()))
    new = since.exclude(updated_at=mark.conversation_time, pk__lte=mark.conversation_id)
    rows = list(new.order_by("updated_at", "pk").values_list("updated_at", "pk")[:limit])
    if rows:
        mark.conversation_time, mark.conversation_id = rows[-1]
    return [pk for _time, pk in rows]


def _gone_quiet(limit: int) -> list[UUID]:
    ongoing = Counted.objects.filter(outcome=Outcome.ONGOING)
    quiet = ongoing.filter(conversation__updated_at__lt=timezone.now() - QUIET)
    # Written so that the planner starts from the few in progress, not from all that are with the bot.
    people = [status for status in Status if status is not Status.BOT]
    return list(quiet.exclude(conversation__status__in=people).values_list("pk", flat=True)[:limit])


@transaction.atomic
def _save(mark: Bookmark, changes: Changes, counted: list[Counted]) -> None:
    if not Bookmark.objects.filter(step=mark.step).update(step=mark.step + 1):
        return
    mark.step += 1
    mark.save()
    totals = {place: amount for place, amount in changes.items() if amount}
    saved = Tally.objects.filter(day__in={day for day, _metric, _key in totals})
    for day, metric, key, value in saved.values_list("day", "metric", "key", "value"):
        if (day, metric, key) in totals:
            totals[day, metric, key] += value
    Tally.objects.bulk_create(
        [Tally(day=day, metric=metric, key=key, value=value) for (day, metric, key), value in totals.items()],
        update_conflicts=True,
        unique_fields=["day", "metric", "key"],
        update_fields=["value"],
    )
    Counted.objects.bulk_create(
        counted, update_conflicts=True, unique_fields=["pk"], update_fields=["day", "outcome", "marks"]
    )
