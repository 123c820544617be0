from celery import shared_task

from infra import counters


# Celery knows a task by its name, and a broker may hold jobs from an earlier release.
@shared_task(name="policies.tasks.purge_counters", queue="slow", every=600)  # type: ignore[untyped-decorator]
def purge_counters() -> None:
    counters.purge()
