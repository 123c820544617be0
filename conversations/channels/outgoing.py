"""Replies to customers outside the web chat. They go through the outbox, in order, until they arrive."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from conversations.alerts.labels import Kind, Problem
from conversations.alerts.models import Delivery
from conversations.alerts.outbox import REPLY_LANE, outbox
from conversations.channels.adapter import adapter_for
from conversations.channels.models import Thread
from conversations.models import Conversation
from conversations.models.conversation import WEB_CHAT
from infra.outbox import Courier, Failed, Sent


def queue(kind: Kind, conversation: Conversation, **about: Any) -> None:
    if conversation.channel != WEB_CHAT:
        lane = f"{REPLY_LANE}{conversation.pk.hex}"
        outbox.enqueue(
            [Delivery(medium=Delivery.Medium.REPLY, kind=kind, lane=lane, conversation=conversation, **about)]
        )


def in_steps(delivery: Delivery, steps: Iterable[Callable[[], object]]) -> None:
    """For a delivery that takes several calls: a retry goes on from the one that failed."""
    for number, step in enumerate(steps, 1):
        if number > delivery.facts.get("steps_done", 0):
            step()
            delivery.facts["steps_done"] = number
            Delivery.objects.filter(pk=delivery.pk).update(facts=delivery.facts)


def _send(rows: Sequence[Delivery]) -> Sent:
    [delivery] = rows
    threads = Thread.objects.select_related("connection", "conversation")
    thread = threads.filter(pk=delivery.conversation_id, connection__is_active=True).first()
    if not thread:
        raise Failed(Problem.DISCONNECTED, is_final=True)
    is_sent = adapter_for(thread.connection).send(thread, delivery)
    return Sent() if is_sent else Sent(Delivery.State.NEEDLESS)


courier = Courier(_send)
