import time

from celery import shared_task
from django.db import IntegrityError

from routing.provider.client import is_configured
from routing.store import published_book
from routing.teaching.actions import embed_stale_ways
from routing.teaching.writing import answers_due, write_ways

PERIOD_SECONDS = 10


@shared_task(queue="slow", every=PERIOD_SECONDS)  # type: ignore[untyped-decorator]
def write_ways_to_ask() -> None:
    """For a period at a time, so that other slow work gets its turn."""
    embed_stale_ways()
    deadline = time.monotonic() + PERIOD_SECONDS
    for answer in answers_due(published_book()) if is_configured() else ():
        try:
            if not write_ways(answer) or time.monotonic() > deadline:
                return
        except IntegrityError:
            # The article was edited or deleted during the call. The next run sees it as it is now.
            continue
