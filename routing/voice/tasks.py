"""Keeps the pools filled, off the path of any reply."""

import logging
from datetime import timedelta
from itertools import islice

from celery import shared_task
from django.db import transaction
from django.utils import timezone

from routing.provider.client import is_configured
from routing.provider.usage import Allowance
from routing.store import current_book
from routing.voice import pool
from routing.voice.briefs import common_briefs, pool_key, role_of
from routing.voice.check.meaning import load_classifier
from routing.voice.models import IN_USE, Draft, Pool

logger = logging.getLogger(__name__)

# A publish makes at most this many model calls. Other briefs get a draft when first asked.
PREFILLED_BRIEFS = 100
RETIRED_KEPT = timedelta(days=30)


def on_published(**kwargs: object) -> None:
    if is_configured():
        transaction.on_commit(lambda: renew_pools.delay(), robust=True)


def queue_top_up(claimed: Pool) -> None:
    transaction.on_commit(lambda: top_up.delay(claimed.pk), robust=True)


@shared_task(queue="slow")  # type: ignore[untyped-decorator]
def top_up(key: str) -> None:
    """One more draft for a pool that the sender has claimed."""
    claimed = Pool.objects.filter(pk=key).first()
    if claimed and len(pool.drafts_in(key)) < pool.POOL_SIZE:
        _add_draft(claimed)


@shared_task(queue="slow")  # type: ignore[untyped-decorator]
def renew_pools() -> None:
    """Retire the drafts of changed personas and routes, and start on the common briefs."""
    # So that no customer waits while it is fitted.
    load_classifier()
    book = current_book()
    outdated = [row.pk for row in Pool.objects.all() if row.pk != pool_key(book, row.brief)]
    Draft.objects.filter(pool_id__in=outdated, status__in=IN_USE).update(status=Draft.Status.RETIRED)
    briefs = islice(common_briefs(book), PREFILLED_BRIEFS)
    prefill.delay([pool.open_pool(pool_key(book, brief), brief, role_of(book, brief)).pk for brief in briefs])


@shared_task(queue="slow")  # type: ignore[untyped-decorator]
def prefill(keys: list[str]) -> None:
    """A first draft for one empty pool. The rest go to the back of the queue, behind other slow work."""
    for done, key in enumerate(keys, start=1):
        empty = None if pool.drafts_in(key) else Pool.objects.filter(pk=key).first()
        if empty and pool.claim(empty):
            if _add_draft(empty):
                prefill.delay(keys[done:])
            return


@shared_task(queue="slow", every=24 * 3600)  # type: ignore[untyped-decorator]
def purge_retired_drafts() -> None:
    Draft.objects.filter(status=Draft.Status.RETIRED, written_at__lt=timezone.now() - RETIRED_KEPT).delete()


def _add_draft(claimed: Pool) -> bool:
    """Whether the model answered at all."""
    written = pool.add_draft(claimed, Allowance())
    if written and written.faults:
        logger.info("A draft for the pool %s was refused: %s", claimed.pk, ", ".join(written.faults))
    return written is not None
