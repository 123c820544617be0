from celery import shared_task

from policies.tables import jobs


@shared_task(queue="slow")  # type: ignore[untyped-decorator]
def run_import(job_id: int) -> None:
    jobs.advance_import(job_id)


@shared_task(queue="slow", every=60)  # type: ignore[untyped-decorator]
def sweep_imports() -> None:
    jobs.sweep_imports()
