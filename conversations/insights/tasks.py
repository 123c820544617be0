import time

from celery import shared_task

from conversations.insights.rollup import roll_up

BATCH = 2500
RUN_SECONDS = 7


@shared_task(every=10)  # type: ignore[untyped-decorator]
def roll_up_journals() -> None:
    deadline = time.monotonic() + RUN_SECONDS
    while roll_up(BATCH) and time.monotonic() < deadline:
        pass
