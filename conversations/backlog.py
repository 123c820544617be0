"""How far the replies have fallen behind, over all processes."""

import time
from collections import Counter
from typing import NamedTuple

from django.conf import settings

from conversations.models import Message

# Room for a burst of 300 customers.
MAX_UNATTENDED = 350
# One address cannot take all of that room, nor all of the workers' threads.
ADDRESS_SHARE = MAX_UNATTENDED // 2
RETRY_SECONDS = 5
# From here a message may have to wait for a worker.
CROWDED_FROM = 20
REFRESH_SECONDS = 0.25


class Backlog(NamedTuple):
    owed: int = 0
    # Those that no worker has taken up. The others mostly wait for the model, which costs nothing.
    unattended: int = 0
    counted_at: float = float("-inf")
    greedy_addresses: frozenset[str] = frozenset()

    def is_full(self, on_their_way: int = 0) -> bool:
        return self.unattended + on_their_way >= MAX_UNATTENDED

    def is_past_share(self, address_key: str) -> bool:
        return settings.THROTTLE and address_key in self.greedy_addresses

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
        owed = Message.objects.filter(answered=False)
        rows = list(owed.values_list("conversation__address_key", "conversation__lease"))
        by_address = Counter(address for address, _lease in rows)
        greedy = frozenset(address for address, count in by_address.items() if count >= ADDRESS_SHARE)
        _last = Backlog(len(rows), sum(lease is None for _address, lease in rows), now, greedy)
    return _last
