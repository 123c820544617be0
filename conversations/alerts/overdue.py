"""A handoff that nobody answers in the team's time alerts the team again, and then the supervisor."""

from datetime import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from conversations.alerts.labels import Kind
from conversations.alerts.models import Delivery
from conversations.alerts.raising import raise_handoff_alert
from conversations.models import Handoff, Message
from conversations.models.labels import DeskReason
from policies import counters
from routing.gate.hours import answer_due
from routing.rulebook.schema import Rulebook
from routing.rulebook.store import current_book

HOUR = 3600


def remind_of_overdue() -> None:
    """The time runs from the handoff's latest alert, so a transfer gives the new team its full time."""
    now = timezone.now()
    alerts = Delivery.objects.filter(handoff=OuterRef("pk"), medium=Delivery.Medium.ALERT).order_by("-pk")
    replies = Message.objects.filter(
        conversation=OuterRef("conversation"),
        kind=Message.Kind.PUBLIC,
        operator__isnull=False,
        created_at__gte=OuterRef("alerted_at"),
    )
    unanswered = (
        Handoff.objects.filter(closed_at=None)
        .exclude(reason=DeskReason.TAKEN_OVER, claimed_at__isnull=False)
        .annotate(
            alerted_at=Coalesce(Subquery(alerts.values("created_at")[:1]), "opened_at"),
            last_kind=Subquery(alerts.values("kind")[:1]),
        )
        .exclude(Exists(replies))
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


def _is_overdue(book: Rulebook, team: str, since: datetime, now: datetime) -> bool:
    due = answer_due(book, team if team in book.teams else book.business.default_team or "", since)
    return due is not None and due <= now
