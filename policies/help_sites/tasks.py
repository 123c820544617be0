from celery import shared_task

from policies.help_sites import actions
from policies.help_sites.reading import read_next_pages


@shared_task(queue="slow")  # type: ignore[untyped-decorator]
def read_site(site_id: int) -> None:
    if read_next_pages(site_id):
        read_site.delay(site_id)


@shared_task(every=60)  # type: ignore[untyped-decorator]
def keep_sites_in_step() -> None:
    actions.keep_sites_in_step()
