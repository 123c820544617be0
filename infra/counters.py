"""Counts that every process shares.

A window opens at the first hit on its key. To count by calendar day, put the date in the key.
One that ends over two of its lengths from now was opened before the clock was set back, and is over.
"""

from datetime import timedelta
from hashlib import sha256

from django.db import connection
from django.utils import timezone

from infra.models import Counter

# One statement, so that no hit is lost to a race. The ORM's upsert cannot add to the old value.
ADD = """
    INSERT INTO policies_counter AS counter (digest, value, expires_at)
    VALUES (%(digest)s, %(amount)s, %(expires_at)s)
    ON CONFLICT (digest) DO UPDATE SET
        value = excluded.value + CASE WHEN counter.expires_at > %(now)s AND counter.expires_at < %(latest)s
            THEN counter.value ELSE 0 END,
        expires_at = CASE WHEN counter.expires_at > %(now)s AND counter.expires_at < %(latest)s
            THEN counter.expires_at ELSE excluded.expires_at END
    RETURNING value
"""


def hit(key: str, window_seconds: int, amount: int = 1) -> int:
    """Add to the count, and return the window's total with this hit in it."""
    now = timezone.now()
    for_database = connection.ops.adapt_datetimefield_value
    with connection.cursor() as cursor:
        cursor.execute(
            ADD,
            {
                "digest": _digest(key, window_seconds),
                "amount": amount,
                "now": for_database(now),
                "latest": for_database(now + timedelta(seconds=2 * window_seconds)),
                "expires_at": for_database(now + timedelta(seconds=window_seconds)),
            },
        )
        return int(cursor.fetchall()[0][0])


def peek(key: str, window_seconds: int) -> int:
    now = timezone.now()
    running = Counter.objects.filter(
        digest=_digest(key, window_seconds),
        expires_at__gt=now,
        expires_at__lt=now + timedelta(seconds=2 * window_seconds),
    )
    return running.values_list("value", flat=True).first() or 0


def purge() -> None:
    Counter.objects.filter(expires_at__lte=timezone.now()).delete()


def _digest(key: str, window_seconds: int) -> str:
    """Keys may hold what a customer typed, at any length."""
    return sha256(f"{window_seconds}:{key}".encode()).hexdigest()
