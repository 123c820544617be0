"""One worker at a time answers a conversation. A dead worker's lease runs out."""

from datetime import timedelta
from uuid import UUID, uuid4

from django.db.models import Q
from django.utils import timezone

from conversations.models import Conversation

# Long enough for one message: its model calls, a slow lookup and the commit.
LEASE = timedelta(seconds=15)


def take_lease(conversation_id: UUID) -> UUID | None:
    lease, now = uuid4(), timezone.now()
    free = Conversation.objects.filter(Q(lease=None) | Q(lease_until__lt=now), pk=conversation_id)
    return lease if free.update(lease=lease, lease_until=now + LEASE) else None


def release_lease(conversation_id: UUID, lease: UUID) -> None:
    Conversation.objects.filter(pk=conversation_id, lease=lease).update(lease=None, lease_until=None)
