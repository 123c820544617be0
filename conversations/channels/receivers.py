"""What each change in a conversation owes to its channel. These run inside its transaction."""

from typing import Any

from django.dispatch import receiver

from conversations import signals
from conversations.actions.handoffs import hand_over
from conversations.alerts.labels import Kind
from conversations.channels.adapter import has_own_desk
from conversations.channels.outgoing import queue
from conversations.models import Conversation, Event, Handoff, Message
from conversations.models.event import TICKET_KINDS
from routing.gate.events import EventKind, Reason


@receiver(signals.message_added)
def on_message(message: Message, is_safety: bool = False, **kwargs: Any) -> None:
    if message.kind == Message.Kind.PUBLIC and message.author != Message.Author.CUSTOMER:
        queue(Kind.MESSAGE, message.conversation, message=message, facts={"is_safety": is_safety})


@receiver([signals.handed_over, signals.claimed, signals.handoff_ended])
def on_handoff(handoff: Handoff, change: str = "", **kwargs: Any) -> None:
    if has_own_desk(handoff.conversation.channel):
        queue(Kind.HANDOFF, handoff.conversation, handoff=handoff, facts={"change": change})


@receiver(signals.event_recorded)
def on_event(event: Event, **kwargs: Any) -> None:
    """Those who work in another help desk would never see a ticket here."""
    conversation = event.conversation
    if event.kind in TICKET_KINDS and has_own_desk(conversation.channel):
        ticket = conversation.tickets.get(number=event.detail)
        # The bot must first hear a proposal confirmed, and hands over then.
        if event.kind != EventKind.TICKET or not hasattr(ticket, "proposal"):
            hand_over(conversation, ticket.team, Reason.ROUTE)


@receiver(signals.closed)
def on_close(conversation: Conversation, **kwargs: Any) -> None:
    queue(Kind.CLOSE, conversation)
