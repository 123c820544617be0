"""How much one sender may send, in any channel. Counts are in the database, so they hold across processes."""

from typing import NamedTuple

from django.conf import settings
from django.db import transaction

from conversations.models import Conversation
from infra import counters

MINUTE, HOUR, DAY = 60, 3600, 86400


class Limit(NamedTuple):
    """The most in one window; 0 is no limit."""

    name: str
    seconds: int
    conversation: int = 0
    customer: int = 0
    address: int = 0

    def is_exceeded(
        self, address_key: str, conversation: Conversation | None = None, amount: int = 1
    ) -> bool:
        """Counts this use too. The narrowest scope is first, so one noisy chat spares its office's share."""
        if not settings.THROTTLE:
            return False
        scopes = [
            ("conversation", conversation and conversation.pk, self.conversation),
            ("customer", conversation and conversation.customer_sub, self.customer),
            ("address", address_key, self.address),
        ]
        with transaction.atomic():
            return any(
                counters.hit(f"{self.name}:{scope}:{key}", self.seconds, amount) > most
                for scope, key, most in scopes
                if key and most
            )


STARTS = Limit("starts", MINUTE, address=120)
DAILY_STARTS = Limit("daily_starts", DAY, address=20_000)
MESSAGES = Limit("messages", MINUTE, conversation=20, customer=40, address=300)
PHOTOS = Limit("photos", HOUR, conversation=10, customer=20, address=40)
CHANGES = Limit("changes", MINUTE, conversation=10)
STORED_BYTES = Limit("stored_bytes", DAY, conversation=20 * 10**6, address=100 * 10**6)
# A declined message is still read for danger, and one that holds danger is still taken.
DANGER_CHECKS = Limit("danger_checks", MINUTE, address=600)
DANGER_MESSAGES = Limit("danger_messages", MINUTE, conversation=3, address=10)
DAILY_DANGER_MESSAGES = Limit("daily_danger_messages", DAY, address=200)
# Outside the web chat, being declined is itself told in a message.
NOTICES = Limit("notices", MINUTE, address=1)
DAILY_NOTICES = Limit("daily_notices", DAY, address=200)


def stored_bytes(text: str) -> int:
    """A message is stored with its trace, its reply and its search index."""
    return 4000 + 3 * len(text.encode())
