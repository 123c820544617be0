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


@shared_task(queue="slow")  # type: ignore[untyped-decorator]
def queue_unhelped_question(answer_id: int) -> None:
    from conversations.insights.unanswered import queue_question_of

    queue_question_of(answer_id)


@shared_task(queue="slow", every=15)  # type: ignore[untyped-decorator]
def run_self_test() -> None:
    from conversations.insights.self_test.running import advance_self_test

    if advance_self_test():
        run_self_test.delay()
