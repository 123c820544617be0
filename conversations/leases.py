"""One worker at a time answers a conversation. A dead worker's lease runs out."""

from datetime import timedelta
from uuid import UUID, uuid4

from django.utils import timezone

from conversations.models import Conversation
from infra.sql import update_rows

# Long enough for one message: its model calls, a slow lookup and the commit.
LEASE = timedelta(seconds=15)


def take_lease(conversation_id: UUID) -> UUID | None:
    lease, now = uuid4(), timezone.now()
    taken = {"lease": lease, "lease_until": now + LEASE}
    if_free = "WHERE id = %s AND (lease IS NULL OR lease_until < %s)"
    return lease if update_rows(Conversation, taken, if_free, conversation_id, now) else None


def release_lease(conversation_id: UUID, lease: UUID) -> None:
    Conversation.objects.filter(pk=conversation_id, lease=lease).update(lease=None, lease_until=None)
