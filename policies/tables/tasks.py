from celery import shared_task
from django.db import transaction

from policies.tables import jobs


@shared_task(queue="slow")  # type: ignore[untyped-decorator]
def run_import(job_id: int) -> None:
    jobs.advance_import(job_id)


@shared_task(queue="slow", every=60)  # type: ignore[untyped-decorator]
def sweep_imports() -> None:
    jobs.delete_old_imports()
    for job_id in jobs.claim_stalled_imports():
        queue_import(job_id)


def queue_import(job_id: int) -> None:
    transaction.on_commit(lambda: run_import.delay(job_id), robust=True)
