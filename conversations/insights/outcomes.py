"""What became of a conversation. It may change, as when a customer comes back."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import timedelta, tzinfo
from uuid import UUID

from django.db.models import Exists, OuterRef, Subquery
from django.utils import timezone

from conversations.insights.durations import bucket
from conversations.insights.models import Counted, Metric, Outcome
from conversations.models import Conversation, Event, Handoff, Message
from conversations.models.conversation import WEB_CHAT
from conversations.models.labels import DeskReason
from routing.gate.events import EventKind
from routing.state import Awaits, DialogueState, Status

# A conversation with the bot is over after this much silence.
QUIET = timedelta(minutes=15)
MISSES = (EventKind.UNSURE, EventKind.UNANSWERED, EventKind.ORDER_MISS)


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
        .only("status", "channel", "state_data", "rating", "created_at", "updated_at")
        .annotate(last_question=Subquery(transcript.values("question")[:1]))
    )
    events = Event.objects.filter(message__in=[row.last_question for row in conversations])
    missed = {message for message, kind in events.values_list("message", "kind") if kind in MISSES}
    return [
        _counted(row, handoffs[row.pk], zone, ends_in_miss=row.last_question in missed)
        for row in conversations
    ]


def _counted(
    conversation: Conversation, handoffs: Sequence[Handoff], zone: tzinfo, *, ends_in_miss: bool
) -> Counted:
    if handoffs:
        outcome = Outcome.HANDED_OVER
    elif not _is_over(conversation):
        outcome = Outcome.ONGOING
    else:
        outcome = (
            Outcome.ABANDONED if ends_in_miss or _awaits_answer(conversation.state) else Outcome.ANSWERED
        )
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


def _awaits_answer(state: DialogueState) -> bool:
    """A list of products, or an offer to check a case, comes after an answer and needs no reply."""
    pending = state.pending
    return bool(pending and (pending.question or pending.awaits in (Awaits.CHOICE, Awaits.ORDER)))
