"""The steps of a handoff that the bot, the customer and operators share. Call them inside `changing`."""

from django.utils import timezone

from conversations import signals
from conversations.models import Conversation, Handoff, Message
from conversations.models.labels import DeskReason
from routing.gate.events import Reason
from routing.state import Status
from routing.triage.result import Urgency


def hand_over(
    conversation: Conversation,
    team: str,
    reason: Reason | DeskReason,
    urgency: Urgency = Urgency.NORMAL,
    *,
    subject: str = "",
    default_team: str = "",
) -> bool:
    """Queue the conversation; one that people already have is only escalated. False if nothing changed."""
    wanted = Handoff(conversation=conversation, team=team, reason=reason, urgency=urgency, subject=subject)
    handoff = conversation.open_handoff()
    change = "escalated" if handoff and not handoff.is_for_approval else "opened"
    if not handoff:
        handoff = wanted
        conversation.status, conversation.operator, conversation.closed_at = Status.WAITING, None, None
    elif _outranks(wanted, handoff, default_team):
        handoff.team, handoff.reason, handoff.subject = team, reason, subject
    elif urgency <= handoff.urgency:
        return False
    conversation.team, handoff.urgency = handoff.team, max(urgency, handoff.urgency)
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
    conversation.state = conversation.state.relieved()


def discard_suggestions(conversation: Conversation) -> None:
    conversation.messages.filter(kind=Message.Kind.SUGGESTION).update(kind=Message.Kind.DISCARDED)


def _outranks(new: Handoff, old: Handoff, default_team: str) -> bool:
    """The graver matter chooses the team. Urgency alone moves a conversation only up its own queue."""

    def rank(handoff: Handoff) -> tuple[bool, ...]:
        return (
            handoff.is_danger,
            handoff.reason == Reason.PAST_HARM,
            not handoff.is_for_approval,
            handoff.team != default_team,
            handoff.reason == Reason.STOP_TOPIC,
        )

    # Between equal matters for two teams the later wins, so that both teams have been alerted.
    return new.is_danger or rank(new) > rank(old) or (rank(new) == rank(old) and new.team != old.team)
