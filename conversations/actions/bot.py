"""Committing what the pipeline made of a message: reply, handoff, ticket and events, all or nothing."""

from uuid import UUID

from django.utils import timezone

from conversations.actions.address import set_address
from conversations.actions.handoffs import hand_over
from conversations.actions.journal import add_message, changing, record_event
from conversations.actions.tickets import follow_up_ticket
from conversations.models import Conversation, Message, Ticket
from conversations.models.labels import DeskReason
from conversations.operations.actions import take_step
from infra.sql import update_rows
from policies.schema import Harm
from routing.effects import Effects
from routing.gate.events import EventKind, Reason
from routing.state import Status
from routing.triage.result import Urgency

ANSWER_FIELDS = ["trace_data", "topic", "emotion", "harm", "revision", "model_calls", "tokens", "cost"]
# The bot had nothing to give.
MISS_KINDS = frozenset({EventKind.UNSURE, EventKind.UNANSWERED, EventKind.ORDER_MISS})


def commit_effects(
    question: Message, effects: Effects, lease: UUID | None, *, suggest_only: bool = False, team: str = ""
) -> bool:
    """False if the lease was lost or the question is already answered. Danger needs no lease.

    `team` takes the handoffs that the effects name no team for. The lease is given up with the commit.
    """
    conversation = question.conversation
    danger = effects.trace.triage.harm.is_danger
    with changing(conversation):
        leased = lease is not None and conversation.lease == lease
        if leased:
            conversation.lease = conversation.lease_until = None
        bot_speaks = danger or conversation.bot_speaks()
        if not (leased or danger) or not _mark_answered(question, effects, bot_speaks):
            return False
        conversation.language = effects.state.language or conversation.language
        if effects.reply_email:
            set_address(conversation, effects.reply_email)
        if leased and bot_speaks:
            conversation.state = effects.state
        elif danger:
            conversation.state = conversation.state.model_copy(update={"in_danger": True})
        if bot_speaks:
            _reply(conversation, question, effects, held=suggest_only and not danger, team=team)
        handed_over = _hand_over(conversation, effects, bot_speaks, team)
        # The journal tells what happened, and an operator's claim may have overtaken the pipeline.
        happened = {EventKind.HANDOFF: handed_over, EventKind.TICKET: bot_speaks}
        for event in effects.events:
            if event.kind == EventKind.TICKET_FOLLOW_UP:
                follow_up_ticket(question, int(event.detail))
            elif happened.get(event.kind, True):
                record_event(conversation, event.kind, event.detail, question)
    return True


def _hand_over(conversation: Conversation, effects: Effects, bot_speaks: bool, team: str) -> bool:
    wanted = effects.handoff
    if effects.trace.triage.harm.is_danger:
        return hand_over(conversation, wanted.team if wanted else team, Reason.DANGER, Urgency.DANGER)
    # Past harm goes to its team unless an operator was already there to read of it.
    is_unread = bool(effects.reply) or conversation.status == Status.WAITING
    if wanted and (bot_speaks or (wanted.reason == Reason.PAST_HARM and is_unread)):
        stop_topics = (event.detail for event in effects.events if event.kind == EventKind.STOP_TOPIC)
        subject = next(stop_topics, None) or next(iter(effects.trace.topics), "")
        return hand_over(
            conversation, wanted.team, wanted.reason, wanted.urgency, subject=subject, default_team=team
        )
    return False


def _mark_answered(question: Message, effects: Effects, bot_speaks: bool) -> bool:
    question.trace = effects.trace
    waited = max(0, round((timezone.now() - question.created_at).total_seconds() * 1000))
    values = {name: getattr(question, name) for name in ANSWER_FIELDS}
    values |= {"answered": True, "reply_ms": waited if bot_speaks and effects.reply else None}
    return bool(update_rows(Message, values, "WHERE id = %s AND NOT answered", question.pk))


def _reply(conversation: Conversation, question: Message, effects: Effects, held: bool, team: str) -> None:
    if effects.ticket:
        Ticket.objects.create(conversation=conversation, **effects.ticket.model_dump())
    if effects.proposal:
        take_step(conversation, effects.proposal, was_shown=not held)
    if not effects.reply:
        return
    add_message(
        conversation,
        Message.Author.BOT,
        kind=Message.Kind.SUGGESTION if held else Message.Kind.PUBLIC,
        question=question,
        text=effects.reply,
        choices=list(effects.choices),
        helpfulness=Message.Helpfulness.UNMARKED if _is_answer(effects) else None,
        is_safety=_is_safety(effects),
    )
    if held and not effects.handoff:
        hand_over(conversation, team, DeskReason.APPROVAL, default_team=team)


def _is_safety(effects: Effects) -> bool:
    """An alarm, past harm, a caution, or a reminder to someone who is still in danger."""
    triage = effects.trace.triage
    return triage.harm is not Harm.NONE or triage.caution or effects.state.in_danger


def _is_answer(effects: Effects) -> bool:
    """As against a greeting, a question back, a miss, or word that a person will take over."""
    pending = effects.state.pending
    goes_on = effects.handoff or effects.ticket or (pending and pending.needs_answer)
    is_miss = any(event.kind in MISS_KINDS for event in effects.events)
    return bool(effects.trace.given) and not (goes_on or is_miss)
