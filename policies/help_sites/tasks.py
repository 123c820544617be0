"""When help sites are read."""

from datetime import timedelta

from celery import shared_task
from django.db import transaction
from django.utils import timezone

from policies.help_sites.models import HelpSite
from policies.help_sites.reading import read_next_pages


def start_reading(site: HelpSite) -> None:
    if HelpSite.objects.filter(pk=site.pk, is_reading=False).update(is_reading=True, root="", problem=""):
        _queue(site.pk)


@shared_task(queue="slow")  # type: ignore[untyped-decorator]
def read_site(site_id: int) -> None:
    if read_next_pages(site_id):
        read_site.delay(site_id)


@shared_task(every=60)  # type: ignore[untyped-decorator]
def keep_sites_in_step() -> None:
    """Starts the readings that are due, and takes up those that a stopped worker left."""
    now = timezone.now()
    for site in HelpSite.objects.defer("robots"):
        if site.is_reading and (site.leased_until or now) <= now:
            _queue(site.pk)
        elif site.every_days and (not site.read_at or site.read_at + timedelta(days=site.every_days) <= now):
            start_reading(site)


def _queue(site_id: int) -> None:
    transaction.on_commit(lambda: read_site.delay(site_id), robust=True)
