from celery import shared_task

from infra import counters


@shared_task(queue="slow", every=600)  # type: ignore[untyped-decorator]
def purge_counters() -> None:
    counters.purge()
