import logging
import time
from contextlib import suppress

from celery import shared_task
from django.db import connection

from conversations.desk.tasks import compact_search_index
from conversations.privacy.purging import purge_batch
from routing.store import NotPublished, current

logger = logging.getLogger(__name__)

# A long backlog is worked off over several runs, so that imports and publishing get their turn.
PURGE_SECONDS = 60


@shared_task(queue="slow", every=600)  # type: ignore[untyped-decorator]
def purge_old_conversations() -> None:
    deadline, total = time.monotonic() + PURGE_SECONDS, 0
    while time.monotonic() < deadline and (taken := purge_batch()):
        total += taken
    if total:
        logger.info("Purged old conversations", extra={"conversations": total})


@shared_task(queue="slow")  # type: ignore[untyped-decorator]
def finish_erasure() -> None:
    """Clears what deleted rows leave behind in SQLite's files, and trains the engine without them."""
    compact_search_index()
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with suppress(NotPublished):
        current()
