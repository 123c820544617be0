"""What became of a conversation. It may change, as when a customer comes back."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import timedelta, tzinfo
from uuid import UUID

from django.db.models import Exists, OuterRef, Subquery
from django.utils import timezone

from conversations.actions.bot import MISS_KINDS
from conversations.insights.durations import bucket
from conversations.insights.models import Counted, Metric, Outcome
from conversations.models import Conversation, Event, Handoff, Message, Ticket
from conversations.models.conversation import WEB_CHAT
from conversations.models.labels import DeskReason
from routing.gate.events import EventKind
from routing.state import Status

# A conversation with the bot is over after this much silence.
QUIET = timedelta(minutes=15)
NEUTRAL_RATING = 3


def count_conversations(ids: Collection[UUID], zone: tzinfo) -> list[Counted]:
    """Leaves out chats that were opened and never written in."""
    handoffs = defaultdict(list)
    for handoff in Handoff.objects.filter(conversation__in=ids):
        # Having the bot's own reply approved is not being handed over.
        if not (handoff.is_for_approval and handoff.outcome in ("", Handoff.Outcome.APPROVED)):
            handoffs[handoff.conversation_id].append(handoff)
    transcript = Message.objects.filter(conversation=OuterRef("pk")).order_by("-pk")
    conversations = (
        Conversation.objects.filter(Exists(transcript), pk__in=ids)
        .only("status", "channel", "state_data", "rating", "rating_is_stale", "created_at", "updated_at")
        .annotate(
            last_question=Subquery(transcript.values("question")[:1]),
            has_ticket=Exists(Ticket.objects.filter(conversation=OuterRef("pk"))),
        )
    )
    events = Event.objects.filter(message__in=[row.last_question for row in conversations])
    missed = {message for message, kind in events.values_list("message", "kind") if kind in MISS_KINDS}
    opinions, counted = _last_opinions(ids), []
    for row in conversations:
        is_handed_over = bool(handoffs[row.pk] or row.has_ticket)
        outcome = _outcome(row, is_handed_over, row.last_question in missed, opinions.get(row.pk))
        counted.append(_counted(row, outcome, handoffs[row.pk], zone))
    return counted


def _last_opinions(ids: Collection[UUID]) -> dict[UUID, bool]:
    """Whether the last thing that each customer said of an answer, by a mark or a protest, was good."""
    marked = Message.objects.filter(conversation__in=ids, helpfulness__in=Message.MARKS)
    events = Event.objects.filter(conversation__in=ids).values_list("message", "conversation", "kind")
    opinions = [(message or 0, chat, False) for message, chat, kind in events if kind == EventKind.PROTEST]
    opinions += [
        (message, chat, mark == Message.Helpfulness.HELPFUL)
        for message, chat, mark in marked.values_list("pk", "conversation", "helpfulness")
    ]
    return {chat: is_good for _message, chat, is_good in sorted(opinions)}


def _outcome(
    conversation: Conversation, is_handed_over: bool, ends_in_miss: bool, was_helped: bool | None
) -> Outcome:
    if is_handed_over:
        return Outcome.HANDED_OVER
    if not _is_over(conversation):
        return Outcome.ONGOING
    if conversation.is_rated and conversation.rating != NEUTRAL_RATING:
        return Outcome.CONFIRMED if (conversation.rating or 0) > NEUTRAL_RATING else Outcome.PROTESTED
    if was_helped is False:
        return Outcome.PROTESTED
    if ends_in_miss or ((pending := conversation.state.pending) and pending.needs_answer):
        return Outcome.ABANDONED
    return Outcome.CONFIRMED if was_helped else Outcome.ASSUMED


def _counted(
    conversation: Conversation, outcome: Outcome, handoffs: Sequence[Handoff], zone: tzinfo
) -> Counted:
    # Those in progress are counted live, so that erasing one leaves nothing in progress for ever.
    marks = [] if outcome == Outcome.ONGOING else [[Metric.OUTCOME.value, outcome.value]]
    if conversation.channel != WEB_CHAT:
        marks.append([Metric.CHANNEL.value, conversation.channel])
    if conversation.rating:
        marks.append([Metric.RATING.value, str(conversation.rating)])
    marks += [
        [Metric.WAIT_TIME.value, bucket((handoff.claimed_at - handoff.opened_at).total_seconds() * 1000)]
        for handoff in handoffs
        if handoff.claimed_at and handoff.reason != DeskReason.TAKEN_OVER
    ]
    day = conversation.created_at.astimezone(zone).date()
    return Counted(conversation_id=conversation.pk, day=day, outcome=outcome, marks=marks)


def _is_over(conversation: Conversation) -> bool:
    is_quiet = conversation.status == Status.BOT and conversation.updated_at < timezone.now() - QUIET
    return is_quiet or conversation.status == Status.CLOSED
