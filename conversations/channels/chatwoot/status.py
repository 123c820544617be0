"""Keeps a conversation here in step with its status in Chatwoot. Call these inside `inbox.locked`."""

from django.contrib.auth.models import User
from django.utils import timezone

from conversations.actions import operator
from conversations.actions.follow_up import resolve_ticket
from conversations.actions.handoffs import discard_suggestions
from conversations.channels.chatwoot.events import ChatwootConversation
from conversations.channels.models import Thread
from conversations.models import Conversation
from routing.state import Status

# With the bot, with agents, and over. A snoozed conversation is with agents too.
PENDING, OPEN, RESOLVED = "pending", "open", "resolved"


def known_status(thread: Thread) -> str:
    return str(thread.details.get("status", PENDING))


def wanted_status(conversation: Conversation) -> str:
    if conversation.status == Status.CLOSED:
        return RESOLVED
    handoff = conversation.open_handoff()
    return OPEN if handoff and not handoff.is_for_approval else PENDING


def remember_status(thread: Thread, status: str, since: float | None = None) -> None:
    thread.details |= {"status": status, "since": timezone.now().timestamp() if since is None else since}
    thread.save(update_fields=["details"])


def follow_status(agents: User, thread: Thread, theirs: ChatwootConversation) -> None:
    """Only a change counts: Chatwoot still says "pending" while a handoff is on its way there."""
    if theirs.updated_at < thread.details.get("since", 0):
        return
    status = theirs.status if theirs.status in (PENDING, RESOLVED) else OPEN
    conversation = thread.conversation
    has_changed = status != known_status(thread)
    remember_status(thread, status, theirs.updated_at)
    if not has_changed or status == wanted_status(conversation):
        return
    if status == OPEN or conversation.status == Status.OPERATOR:
        operator.claim(agents, conversation, take_over=True)
    if status == PENDING:
        discard_suggestions(conversation)
        operator.give_back(agents, conversation)
    elif status == RESOLVED:
        for ticket in conversation.tickets.filter(resolved_at=None):
            resolve_ticket(agents, ticket)
        operator.close(agents, conversation)
