"""Sending alerts to a channel: which go together, and how long the channel then rests."""

from collections.abc import Sequence
from datetime import timedelta

from django.db.models import Q
from django.utils import translation

from conversations.alerts.labels import Kind, Problem
from conversations.alerts.models import Delivery
from conversations.alerts.services import lacks_chat, notify, service_at
from conversations.alerts.wording import word_alerts
from infra.outbox import Courier, Failed, Sent
from infra.waiting import release_connection

# Telegram takes 20 messages a minute in a group. In a rush, people can read fewer still.
REST, REST_IN_RUSH, REST_IN_FLOOD = (timedelta(seconds=seconds) for seconds in (3, 15, 30))
RUSH_CONVERSATIONS = 5


def send_alerts(alerts: Sequence[Delivery]) -> Sent:
    first, channel = alerts[0], alerts[0].channel
    if channel and not channel.url:
        raise Failed(Problem.UNREADABLE)
    if not channel or not (service := service_at(channel.url)):
        raise Failed(Problem.NO_CHANNEL, is_final=True)
    if lacks_chat(service):
        raise Failed(Problem.NO_CHAT)
    with translation.override(channel.language):
        title, body = word_alerts(alerts)
    release_connection()
    notify(service, title, body, any(alert.kind == Kind.DANGER for alert in alerts), first.reached)
    if first.is_of_flood:
        return Sent(rest=REST_IN_FLOOD)
    if first.kind == Kind.DANGER:
        return Sent()
    is_rush = len({alert.conversation_id for alert in alerts}) >= RUSH_CONVERSATIONS
    return Sent(rest=REST_IN_RUSH if is_rush else REST)


def _companions(first: Delivery) -> Q:
    goes_alone = first.kind == Kind.DANGER and not first.is_of_flood
    return Q(pk=first.pk) if goes_alone else Q(reached=first.reached)


courier = Courier(send_alerts, _companions)
