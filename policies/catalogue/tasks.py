from celery import shared_task

from policies.catalogue import actions


@shared_task(every=300)  # type: ignore[untyped-decorator]
def end_finished_sales() -> None:
    actions.end_finished_sales()
