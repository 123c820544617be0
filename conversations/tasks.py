from datetime import timedelta
from math import inf
from uuid import UUID

from celery import shared_task
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from conversations.actions.operator import close_if_idle
from conversations.actions.unfinished import hand_over_if_unfinished
from conversations.leases import LEASE
from conversations.models import Conversation, Message
from infra.local_tasks import is_only_worker, run_here
from routing.state import Awaits, Status
from routing.store import current_book

# A message still unanswered by now, with no worker on it, has lost its task.
LOST_AFTER = timedelta(seconds=5)
JUST_NOW = timedelta(seconds=2)
UNFINISHED_AFTER = timedelta(minutes=15)
IDLE_AFTER = timedelta(hours=24)
BATCH = 500

# The messages whose tasks are running in this process.
_in_hand: dict[int, object] = {}


def queue_answer(message: Message) -> None:
    arguments = (str(message.conversation_id), message.pk, message.conversation.address_key)
    if is_only_worker.is_set():
        # Celery's way from one thread to another would add a tenth to the cost of a reply.
        run_here(answer_message, arguments)
    else:
        answer_message.delay(*arguments)


@shared_task(runs_without_broker=True)  # type: ignore[untyped-decorator]
def answer_message(conversation_id: str, message_id: int, address_key: str = "") -> None:
    # Imported late: it loads the models' libraries, which most commands never need.
    from conversations.answering import answer

    # The sweeper cannot tell a lost message from one that waits its turn. Its repeats must take no threads.
    if _in_hand.setdefault(message_id, this_run := object()) is not this_run:
        return
    try:
        answer(UUID(conversation_id), message_id, address_key)
    finally:
        del _in_hand[message_id]


@shared_task(every=5)  # type: ignore[untyped-decorator]
def requeue_lost_messages() -> None:
    now = timezone.now()
    # Age is checked here: in the query it would make SQLite read every old message.
    columns = ("pk", "conversation_id", "created_at", "conversation__lease_until")
    owed = sorted(Message.objects.filter(answered=False).values_list(*columns))
    # Tasks run in order, so those behind one that a worker has just taken up are only waiting their turn.
    front = max((pk for pk, *_, until in owed if until and until > now + LEASE - JUST_NOW), default=inf)
    lost = [
        (pk, conversation_id)
        for pk, conversation_id, sent, until in owed
        if pk < front and now - sent > LOST_AFTER and not (until and until > now)
    ]
    # One task answers all that its conversation is owed. In a backlog, more would only lengthen the queue.
    first_lost: dict[UUID, int] = {}
    for message_id, conversation_id in lost:
        first_lost.setdefault(conversation_id, message_id)
    firsts = Message.objects.filter(pk__in=list(first_lost.values())[:BATCH]).order_by("pk")
    for message in firsts.select_related("conversation"):
        queue_answer(message)


@shared_task(queue="slow", every=60)  # type: ignore[untyped-decorator]
def close_idle_conversations() -> None:
    """So that a customer who comes back next week starts afresh. People close their own."""
    owed = Message.objects.filter(conversation=OuterRef("pk"), answered=False)
    since = timezone.now() - IDLE_AFTER
    idle = Conversation.objects.filter(status=Status.BOT, updated_at__lt=since)
    for conversation in idle.exclude(Exists(owed))[:BATCH]:
        close_if_idle(conversation, since)


@shared_task(queue="slow", every=60)  # type: ignore[untyped-decorator]
def hand_over_unfinished_requests() -> None:
    """The Gate cannot see silence. People get the request if they have anything to go by."""
    since = timezone.now() - UNFINISHED_AFTER
    in_intake = Q(state_data__pending__awaits=Awaits.INTAKE) | Q(state_data__parked__awaits=Awaits.INTAKE)
    for conversation in Conversation.objects.filter(in_intake, status=Status.BOT, updated_at__lt=since):
        state = conversation.state
        has_answers = any(form and form.answers for form in (state.pending, state.parked))
        if (
            has_answers
            or state.order.number
            or state.order.contact
            or conversation.customer_sub
            or conversation.email
        ):
            hand_over_if_unfinished(conversation, since, current_book().business.default_team or "")
