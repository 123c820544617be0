"""Which happenings alert staff, and in which channels."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.utils import timezone

from conversations.alerts.labels import ALERTING_EVENTS, Kind, Problem
from conversations.alerts.models import Channel, Delivery
from conversations.alerts.outbox import outbox
from conversations.models import Conversation, Event, Handoff, Message
from conversations.models.event import TICKET_KINDS
from infra import counters
from policies.models import Business
from routing.gate.events import EventKind, Reason
from routing.state import Status

# For this long an alert stands for its repeats.
STAYS_OPEN = timedelta(minutes=15)
DANGER_LANE = "danger"
# In that time, one network address's alerts past these are a flood, and go in a lane of their own.
MOST_DANGERS, MOST_OTHER_ALERTS = 3, 20


def alert_on_event(event: Event) -> None:
    if event.kind not in ALERTING_EVENTS:
        return
    conversation, facts = event.conversation, {"detail": event.detail}
    team = conversation.team if conversation.status in (Status.WAITING, Status.OPERATOR) else ""
    told = conversation.deliveries.filter(kind=event.kind, created_at__gt=timezone.now() - STAYS_OPEN)
    if event.kind in TICKET_KINDS:
        team = conversation.tickets.get(number=event.detail).team
        told = told.filter(facts__detail=event.detail)
    if event.kind not in (EventKind.ALL_CLEAR, EventKind.TICKET_REOPENED) and told.exists():
        return
    raise_alert(event.kind, team, conversation=conversation, message=event.message, facts=facts)


def alert_on_handoff(handoff: Handoff, change: str) -> None:
    """One alert a handoff. It alerts anew when it turns to harm or danger, or goes to another team."""
    kind = Kind.DANGER if handoff.is_danger else Kind.HANDOFF
    if handoff.reason == Reason.PAST_HARM and not handoff.is_danger:
        kind = Kind.HARM
    told = handoff.deliveries.filter(medium=Delivery.Medium.ALERT, kind=kind, team=handoff.team)
    if kind == Kind.DANGER:
        # Danger is news again after an operator has come, after an all-clear, or long after the alert.
        since = max(timezone.now() - STAYS_OPEN, handoff.claimed_at or handoff.opened_at)
        all_clear = handoff.conversation.deliveries.filter(kind=EventKind.ALL_CLEAR).order_by("pk").last()
        told = told.filter(created_at__gte=since, pk__gt=all_clear.pk if all_clear else 0)
    if change != "escalated" or not told.exists():
        raise_handoff_alert(kind, handoff)


def alert_on_provider_trouble(text: str) -> None:
    if counters.hit(f"provider alert:{text}", int(STAYS_OPEN.total_seconds())) == 1:
        raise_alert(Kind.PROVIDER, "", facts={"detail": text})


def raise_handoff_alert(kind: Kind, handoff: Handoff) -> None:
    read = handoff.conversation.messages.filter(author=Message.Author.CUSTOMER, answered=True)
    raise_alert(
        kind,
        handoff.team,
        conversation=handoff.conversation,
        handoff=handoff,
        message=read.only("pk", "conversation").order_by("pk").last(),
        facts={"reason": handoff.reason, "subject": handoff.subject},
    )


def raise_alert(
    kind: str, team: str, facts: Mapping[str, object], conversation: Conversation | None = None, **about: Any
) -> None:
    """A row for each channel. With no channel at all, one row that shows as undeliverable."""
    if conversation and _is_flooding(kind, conversation.address_key):
        facts = {**facts, "is_of_flood": True}
    rows = []
    channels: Sequence[Channel | None] = channels_for(kind, team)
    for channel in channels or [None]:
        row = Delivery(
            medium=Delivery.Medium.ALERT,
            kind=kind,
            team=team,
            facts=facts,
            conversation=conversation,
            **about,
        )
        address_to(row, channel)
        rows.append(row)
    outbox.enqueue(rows)


def address_to(alert: Delivery, channel: Channel | None) -> None:
    alert.channel, alert.reached = channel, []
    if channel:
        lane = "flood" if alert.is_of_flood else DANGER_LANE if alert.kind == Kind.DANGER else "alerts"
        alert.lane = f"{lane}:{channel.pk}"
        alert.state, alert.problem = Delivery.State.PENDING, ""
    else:
        alert.state, alert.problem = Delivery.State.UNDELIVERABLE, Problem.NO_CHANNEL


def channels_for(kind: str, team: str) -> list[Channel]:
    """The team's own; or else the nearest others, so that no alert goes unheard while any channel is on."""
    active = list(Channel.objects.filter(is_active=True))
    if len(active) < 2:
        return active
    main_team = Business.load().default_team_id
    for_supervisor = kind == Kind.SUPERVISOR
    fitting = [channel for channel in active if channel.is_supervisor == for_supervisor] or active
    for key in (team or main_team, "", main_team):
        if chosen := [channel for channel in fitting if channel.team == key]:
            return chosen
    return fitting


def _is_flooding(kind: str, address_key: str) -> bool:
    """Counts one more. Danger is counted apart, so that an office's other alerts cannot delay it."""
    if not (address_key and settings.THROTTLE):
        return False
    name, most = ("dangers", MOST_DANGERS) if kind == Kind.DANGER else ("alerts", MOST_OTHER_ALERTS)
    return counters.hit(f"{name}:{address_key}", int(STAYS_OPEN.total_seconds())) > most
