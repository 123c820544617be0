"""What became of a conversation. It may change, as when a customer comes back."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import timedelta, tzinfo
from uuid import UUID

from django.db.models import Exists, OuterRef
from django.utils import timezone

from conversations.insights.durations import bucket
from conversations.insights.models import Counted, Metric, Outcome
from conversations.models import Conversation, Handoff, Message
from conversations.models.labels import DeskReason
from routing.gate.state import Awaits, DialogueState, Status

# A conversation with the bot is over after this much silence.
QUIET = timedelta(minutes=15)


def count_conversations(ids: Collection[UUID], zone: tzinfo) -> list[Counted]:
    """Leaves out chats that were opened and never written in."""
    handoffs = defaultdict(list)
    for handoff in Handoff.objects.filter(conversation__in=ids):
        # Having the bot's own reply approved is not being handed over.
        if not (handoff.is_for_approval and handoff.outcome in ("", Handoff.Outcome.APPROVED)):
            handoffs[handoff.conversation_id].append(handoff)
    written = Exists(Message.objects.filter(conversation=OuterRef("pk")))
    conversations = Conversation.objects.filter(written, pk__in=ids)
    needed = conversations.only("status", "state_data", "rating", "created_at", "updated_at")
    return [_counted(conversation, handoffs[conversation.pk], zone) for conversation in needed]


def _counted(conversation: Conversation, handoffs: Sequence[Handoff], zone: tzinfo) -> Counted:
    outcome = Outcome.HANDED_OVER if handoffs else _outcome_with_bot(conversation)
    # Those in progress are counted live, so that erasing one leaves nothing in progress for ever.
    marks = [] if outcome == Outcome.ONGOING else [[Metric.OUTCOME.value, outcome.value]]
    if conversation.rating:
        marks.append([Metric.RATING.value, str(conversation.rating)])
    marks += [
        [Metric.WAIT_TIME.value, bucket((handoff.claimed_at - handoff.opened_at).total_seconds() * 1000)]
        for handoff in handoffs
        if handoff.claimed_at and handoff.reason != DeskReason.TAKEN_OVER
    ]
    day = conversation.created_at.astimezone(zone).date()
    return Counted(conversation_id=conversation.pk, day=day, outcome=outcome, marks=marks)


def _outcome_with_bot(conversation: Conversation) -> Outcome:
    is_quiet = conversation.status == Status.BOT and conversation.updated_at < timezone.now() - QUIET
    if not (is_quiet or conversation.status == Status.CLOSED):
        return Outcome.ONGOING
    return Outcome.ABANDONED if _is_left_open(conversation.state) else Outcome.ANSWERED


def _is_left_open(state: DialogueState) -> bool:
    """A list of products, or an offer to check a case, comes after an answer and needs no reply."""
    pending = state.pending
    asked = pending and (pending.question or pending.awaits in (Awaits.CHOICE, Awaits.ORDER))
    return bool(asked or state.misses)
