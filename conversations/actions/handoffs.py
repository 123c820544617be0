"""The steps of a handoff that the bot, the customer and operators share. Call them inside `changing`."""

from django.utils import timezone

from conversations import signals
from conversations.models import Conversation, Handoff, Message
from conversations.models.labels import DeskReason
from routing.gate.events import Reason
from routing.state import DialogueState, Status
from routing.triage.result import Urgency

# What made the bot call a person. Left in place, it would send the next message straight back to one.
PRESSURE = {
    "pending",
    "misses",
    "distress",
    "attempts",
    "discount_percent",
    "quantity",
    "unit_price",
    "order_misses",
    "missed_order",
    "parked",
    "is_haggling",
    "last_words",
}


def hand_over(
    conversation: Conversation, team: str, reason: Reason | DeskReason, urgency: Urgency = Urgency.NORMAL
) -> bool:
    """Queue the conversation; one that people already have is only escalated. False if nothing changed."""
    handoff = conversation.open_handoff()
    if not handoff:
        handoff, change = Handoff(conversation=conversation), "opened"
        conversation.status, conversation.operator, conversation.closed_at = Status.WAITING, None, None
    elif urgency == Urgency.DANGER or _weight(urgency, reason) > _weight(handoff.urgency, handoff.reason):
        change = "opened" if handoff.is_for_approval else "escalated"
    else:
        return False
    handoff.team = conversation.team = team
    handoff.reason, handoff.urgency = reason, max(urgency, handoff.urgency)
    handoff.save()
    signals.handed_over.send(Handoff, handoff=handoff, change=change)
    return True


def end_handoff(conversation: Conversation, outcome: Handoff.Outcome, status: Status) -> None:
    if handoff := conversation.open_handoff():
        handoff.closed_at, handoff.outcome = timezone.now(), outcome
        handoff.save(update_fields=["closed_at", "outcome"])
        signals.handoff_ended.send(Handoff, handoff=handoff)
    discard_suggestions(conversation)
    conversation.status = status
    # A reply being worked out for the old status cannot commit, and is worked out again.
    conversation.lease = conversation.lease_until = None


def return_to_bot(conversation: Conversation, outcome: Handoff.Outcome) -> None:
    end_handoff(conversation, outcome, Status.BOT)
    conversation.operator = None
    conversation.state = DialogueState(**conversation.state.model_dump(exclude=PRESSURE))


def discard_suggestions(conversation: Conversation) -> None:
    conversation.messages.filter(kind=Message.Kind.SUGGESTION).update(kind=Message.Kind.DISCARDED)


def _weight(urgency: int, reason: str) -> tuple[bool, bool, bool, int]:
    """Harm keeps the safety team, however urgent a later matter is."""
    return (urgency == Urgency.DANGER, reason == Reason.PAST_HARM, reason != DeskReason.APPROVAL, urgency)
