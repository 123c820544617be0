"""Deleting conversations that have outlived the retention period."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from conversations.desk.models import SearchEntry
from conversations.models import Conversation, Handoff, Message, Ticket
from conversations.privacy.holdings import Holdings, all_scenarios
from conversations.privacy.models import Retention
from conversations.review.models import ChatImport
from routing.models import LearnedExample
from routing.state import Status
from routing.teaching.actions import delete_ways

# Small, so that replies never wait long for the database.
BATCH = 50
# In place of the token's hash on an emptied conversation. No token fits it.
EMPTIED = "emptied"


def cutoff() -> datetime | None:
    days = Retention.load().days
    return timezone.now() - timedelta(days=days) if days else None


def expired(before: datetime) -> QuerySet[Conversation]:
    own = Q(conversation=OuterRef("pk"))
    return Conversation.objects.filter(
        ~Exists(Handoff.objects.filter(own, closed_at=None)),
        ~Exists(Ticket.objects.filter(own, Q(resolved_at=None) | Q(resolved_at__gte=before))),
        ~Q(token_hash=EMPTIED) | ~_is_quoted(),
        updated_at__lt=before,
    )


@transaction.atomic
def purge_batch() -> int:
    """Returns how many conversations it took, so 0 means that none is left."""
    if not (before := cutoff()):
        return 0
    ChatImport.objects.filter(created_at__lt=before).delete()
    oldest = expired(before).select_for_update(skip_locked=True).order_by("updated_at")
    held = Holdings(list(oldest.values_list("pk", flat=True)[:BATCH]))
    quoted = Holdings(list(held.conversations.filter(_is_quoted()).values_list("pk", flat=True)))
    held.delete_photo_files()
    delete_ways(held.ways_to_ask)
    held.conversations.exclude(pk__in=quoted.ids).delete()
    _empty(quoted)
    return len(held.ids)


def _is_quoted() -> Q:
    """Staff have made a scenario or a learned example of it."""
    examples = LearnedExample.objects.filter(source_message_id=OuterRef("pk"))
    taught = Message.objects.filter(Exists(examples), conversation=OuterRef("pk"))
    return Q(Exists(taught)) | Q(Exists(all_scenarios().filter(conversation=OuterRef("pk"))))


def _empty(held: Holdings) -> None:
    """Keeps only whose it was and blank source messages, so that an erasure still finds what was quoted."""
    sources = [
        *filter(None, held.examples.values_list("source_message_id", flat=True)),
        *held.scenarios.exclude(message=None).values_list("message_id", flat=True),
    ]
    for rows in held.journal.values():
        rows.delete()
    held.messages.exclude(pk__in=sources).delete()
    SearchEntry.objects.filter(pk__in=sources).delete()
    held.messages.update(text="", photo="", client_id="", trace_data=None, emotion="", harm="")
    held.conversations.update(
        token_hash=EMPTIED, status=Status.CLOSED, state_data={}, address_key="", rating_comment=""
    )
