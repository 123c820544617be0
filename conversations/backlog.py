"""How far the replies have fallen behind, over all processes."""

import time
from functools import lru_cache
from typing import NamedTuple

from django.db.models import Count, Q

from conversations.models import Message

# Room for a burst of 300 customers, and some ten seconds' work for one process.
MAX_UNATTENDED = 350
# From here a message may have to wait for a worker.
CROWDED_FROM = 20
REFRESH_SECONDS = 0.25


class Backlog(NamedTuple):
    owed: int
    # Those that no worker has taken up. The others mostly wait for the model, which costs nothing.
    unattended: int


def is_overloaded() -> bool:
    return _backlog(time.monotonic() // REFRESH_SECONDS).unattended >= MAX_UNATTENDED


def is_crowded() -> bool:
    return _backlog(time.monotonic() // REFRESH_SECONDS).owed >= CROWDED_FROM


@lru_cache(maxsize=1)
def _backlog(_period: float) -> Backlog:
    unattended = Count("pk", filter=Q(conversation__lease=None))
    return Backlog(
        **Message.objects.filter(answered=False).aggregate(owed=Count("pk"), unattended=unattended)
    )
