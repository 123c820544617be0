"""How far the replies have fallen behind, over all processes."""

import time
from typing import NamedTuple

from django.db.models import Count, Q

from conversations.models import Message

# Room for a burst of 300 customers.
MAX_UNATTENDED = 350
# From here a message may have to wait for a worker.
CROWDED_FROM = 20
REFRESH_SECONDS = 0.25


class Backlog(NamedTuple):
    owed: int = 0
    # Those that no worker has taken up. The others mostly wait for the model, which costs nothing.
    unattended: int = 0
    counted_at: float = float("-inf")

    def is_full(self, on_their_way: int = 0) -> bool:
        return self.unattended + on_their_way >= MAX_UNATTENDED

    @property
    def is_crowded(self) -> bool:
        return self.owed >= CROWDED_FROM


_last = Backlog()


def last_counted() -> Backlog:
    """With no query, for the event loop."""
    return _last


def counted() -> Backlog:
    global _last
    if (now := time.monotonic()) - _last.counted_at >= REFRESH_SECONDS:
        unattended = Count("pk", filter=Q(conversation__lease=None))
        counts = Message.objects.filter(answered=False).aggregate(owed=Count("pk"), unattended=unattended)
        _last = Backlog(**counts, counted_at=now)
    return _last
