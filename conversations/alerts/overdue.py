"""What nobody answers in the team's time alerts the team again. For a handoff, the supervisor is next."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from conversations.alerts.labels import Kind
from conversations.alerts.models import Delivery
from conversations.alerts.raising import raise_alert, raise_handoff_alert
from conversations.models import Handoff, Message, Ticket
from conversations.models.labels import DeskReason
from conversations.models.ticket import OPENED_AT
from infra import counters
from routing.rulebook.hours import answer_due
from routing.rulebook.schema import Rulebook
from routing.store import current_book

HOUR = 3600
# Less than the life of a reminder's row, which is what stops a second one.
TICKETS_WATCHED_FOR = timedelta(days=28)


def remind_of_overdue() -> None:
    """The time runs from the handoff's latest alert, so a transfer gives the new team its full time."""
    now = timezone.now()
    alerts = Delivery.objects.filter(handoff=OuterRef("pk"), medium=Delivery.Medium.ALERT).order_by("-pk")
    unanswered = (
        Handoff.objects.filter(closed_at=None)
        .exclude(reason=DeskReason.TAKEN_OVER, claimed_at__isnull=False)
        .annotate(
            alerted_at=Coalesce(Subquery(alerts.values("created_at")[:1]), "opened_at"),
            last_kind=Subquery(alerts.values("kind")[:1]),
        )
        .exclude(_has_reply_since("alerted_at"))
        .select_related("conversation")
    )
    handoffs = [handoff for handoff in unanswered if handoff.last_kind != Kind.SUPERVISOR]
    if not handoffs:
        return
    book = current_book()
    for handoff in handoffs:
        if _is_overdue(book, handoff.team, handoff.alerted_at, now):
            kind = Kind.SUPERVISOR if handoff.last_kind == Kind.OVERDUE else Kind.OVERDUE
            with transaction.atomic():
                # Two sweeps may overlap.
                if counters.hit(f"{kind}:{handoff.pk}:{handoff.alerted_at}", HOUR) == 1:
                    raise_handoff_alert(kind, handoff)


def remind_of_overdue_tickets() -> None:
    now = timezone.now()
    reminders = Delivery.objects.filter(message=OuterRef("number"), kind=Kind.OVERDUE_TICKET)
    reminders = reminders.filter(created_at__gte=OuterRef("since"))
    still_open = Ticket.objects.alias(since=OPENED_AT).filter(
        resolved_at=None, since__gt=now - TICKETS_WATCHED_FOR
    )
    for ticket in still_open.exclude(Exists(reminders) | _has_reply_since("since")):
        if _is_overdue(current_book(), ticket.team, ticket.opened_at, now):
            with transaction.atomic():
                if counters.hit(f"{Kind.OVERDUE_TICKET}:{ticket.number}:{ticket.opened_at}", HOUR) == 1:
                    raise_alert(
                        Kind.OVERDUE_TICKET,
                        ticket.team,
                        conversation=ticket.conversation,
                        message_id=ticket.number,
                        facts={"detail": ticket.number},
                    )


def _has_reply_since(field: str) -> Exists:
    by_staff = Message.objects.filter(kind=Message.Kind.PUBLIC, operator__isnull=False)
    return Exists(by_staff.filter(conversation=OuterRef("conversation"), created_at__gte=OuterRef(field)))


def _is_overdue(book: Rulebook, team: str, since: datetime, now: datetime) -> bool:
    due = answer_due(book, team if team in book.teams else book.business.default_team or "", since)
    return due is not None and due <= now
