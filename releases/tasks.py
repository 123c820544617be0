from celery import shared_task
from django.utils import timezone

from releases.models import Run
from releases.runs.lease import abandoned


@shared_task(queue="slow")  # type: ignore[untyped-decorator]
def carry_out_run(run_id: int) -> None:
    # Imported late: it loads the models' libraries, which most commands never need.
    from releases.runs.work import carry_out

    carry_out(run_id)


@shared_task(every=5)  # type: ignore[untyped-decorator]
def requeue_lost_runs() -> None:
    for run_id in abandoned().values_list("pk", flat=True):
        if abandoned().filter(pk=run_id).update(status=Run.Status.QUEUED, heard_at=timezone.now()):
            carry_out_run.delay(run_id)
