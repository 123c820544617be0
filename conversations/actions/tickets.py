"""Reopening a ticket, by staff or by a customer's follow-up."""

from django.contrib.auth.models import User
from django.utils import timezone
from django.utils.translation import gettext as _

from conversations.actions.journal import changing, record_event
from conversations.models import Conversation, Message, Ticket
from policies.audit import audit
from routing.gate.events import EventKind


def reopen_ticket(user: User, ticket: Ticket) -> None:
    with changing(ticket.conversation):
        if _reopen(ticket.conversation, ticket.number):
            audit(user, ticket, _("Reopened."))


def follow_up_ticket(message: Message, number: int) -> None:
    """Call it inside `changing`. The ticket is looked at here, since staff may have just resolved it."""
    is_reopened = _reopen(message.conversation, number)
    kind = EventKind.TICKET_REOPENED if is_reopened else EventKind.TICKET_FOLLOW_UP
    record_event(message.conversation, kind, str(number), message)


def _reopen(conversation: Conversation, number: int) -> bool:
    """False if it is open already. Its last resolution stays, for whoever takes it next."""
    resolved = conversation.tickets.filter(number=number).exclude(resolved_at=None)
    return bool(resolved.update(resolved_at=None, reopened_at=timezone.now()))
