"""Answers a conversation's messages through the pipeline: each once, and in order."""

import logging
import time
from contextlib import suppress
from datetime import datetime
from uuid import UUID

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.utils import timezone

from conversations import waiters
from conversations.actions.bot import commit_effects
from conversations.apology import apology, local_danger_reply
from conversations.channels.adapter import has_own_desk, mailbox_of
from conversations.context import answering
from conversations.leases import release_lease, take_lease
from conversations.models import Conversation, Message
from conversations.models.conversation import WEB_CHAT
from conversations.operations.models import undecided_tickets
from infra.sql import select_rows, select_values
from infra.waiting import release_connection, taking_turns, waiting
from routing import live, pipeline
from routing.effects import Effects
from routing.provider.usage import Allowance
from routing.state import Status
from routing.store import Rules, current

logger = logging.getLogger(__name__)

# How long danger lets earlier messages keep their turn.
DANGER_PATIENCE_SECONDS = 0.3
OWED = "WHERE NOT answered AND conversation_id = %s"


def answer(conversation_id: UUID, message_id: int, address_key: str = "") -> None:
    """Safe to run twice, or side by side: whoever has the lease answers all that is owed.

    Each message takes a turn of its own, and turns go round the addresses that wait for one.
    """
    with taking_turns(sharer=address_key):
        owed = _owed_ids(conversation_id)
        if message_id in owed[1:]:
            answer_if_danger(conversation_id, message_id)
        is_more = bool(owed) and _answer_next(conversation_id)
    while is_more:
        release_connection()
        with taking_turns(sharer=address_key):
            is_more = _answer_next(conversation_id)


def _answer_next(conversation_id: UUID) -> bool:
    """Whether there is more for this worker to do. A server that is stopping leaves it for the sweeper."""
    if waiters.is_stopping() or not (lease := take_lease(conversation_id)):
        return False
    owed = select_rows(Message, f"{OWED} ORDER BY id LIMIT 2", conversation_id)
    if question := _first_with_conversation(owed):
        _answer_one(question, lease, more_follow=len(owed) > 1)
    else:
        release_lease(conversation_id, lease)
    # Read after the lease is given up, or a message whose own task found it taken would be missed.
    return bool(_owed_ids(conversation_id))


def answer_if_danger(conversation_id: UUID, message_id: int) -> None:
    """Out of turn, with no lease and no model, unless the message is soon answered in the usual way."""
    if (question := _still_owed(conversation_id, message_id)) and local_danger_reply(question):
        with waiting():
            time.sleep(DANGER_PATIENCE_SECONDS)
        if question := _still_owed(conversation_id, message_id):
            _answer_one(question, lease=None, more_follow=False)


def _owed_ids(conversation_id: UUID) -> list[int]:
    return select_values(f"SELECT id FROM conversations_message {OWED} ORDER BY id", conversation_id)


def _still_owed(conversation_id: UUID, message_id: int) -> Message | None:
    return _first_with_conversation(select_rows(Message, f"{OWED} AND id = %s", conversation_id, message_id))


def _first_with_conversation(questions: list[Message]) -> Message | None:
    for question in questions[:1]:
        # It may have been erased since.
        with suppress(Conversation.DoesNotExist):
            question.conversation = Conversation.load(question.conversation_id)
            return question
    return None


def _answer_one(question: Message, lease: UUID | None, more_follow: bool) -> None:
    context, team = answering.set(question.pk), ""
    try:
        rules = current()
        team = rules.book.business.default_team or ""
        effects = _respond(rules, question, more_follow, is_out_of_turn=lease is None)
        if commit_effects(question, effects, lease, suggest_only=live.switches().suggest_only, team=team):
            logger.info("Answered", extra={"revision": rules.revision, "model_calls": question.model_calls})
    except (OperationalError, InterfaceError):
        # Nothing can be written now. The sweeper comes back to the message.
        raise
    except Exception:
        logger.exception("Could not answer, so a person will")
        commit_effects(question, apology(question, team), lease, team=team)
    finally:
        answering.reset(context)


def _respond(rules: Rules, question: Message, more_follow: bool, is_out_of_turn: bool) -> Effects:
    conversation = question.conversation
    state = conversation.state
    snapshot = live.snapshot(
        status=_status_for_gate(conversation),
        customer=conversation.customer,
        mailbox=mailbox_of(conversation),
        can_mail=conversation.channel == WEB_CHAT and settings.CAN_SEND_MAIL,
        reply_email=conversation.email,
        resolved_tickets=_resolved_tickets(conversation) if state.tickets.numbers else {},
        more_follow=more_follow,
        has_photo=bool(question.photo),
        undecided=undecided_tickets(state),
        ticket_number=question.pk,
        is_journaled=True,
    )
    waited = max(0, (timezone.now() - question.created_at).total_seconds())
    allowance = (
        Allowance(deadline=0)
        if is_out_of_turn
        else Allowance.after_queueing(waited, conversation.address_key)
    )
    return pipeline.respond(rules, question.text, state, snapshot, allowance)


def _resolved_tickets(conversation: Conversation) -> dict[int, datetime]:
    tickets = conversation.tickets.all()
    return {ticket.number: ticket.resolved_at for ticket in tickets if ticket.resolved_at}


def _status_for_gate(conversation: Conversation) -> Status:
    """Waiting for a reply's approval is no handoff, and the bot has no say in what staff have taken on."""
    if not conversation.bot_speaks():
        return Status.OPERATOR
    handoff = conversation.open_handoff() if conversation.status == Status.WAITING else None
    if not handoff or handoff.is_for_approval:
        return Status.BOT
    return Status.OPERATOR if has_own_desk(conversation.channel) else Status.WAITING
