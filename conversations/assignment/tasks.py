from celery import shared_task

from conversations.assignment import actions


@shared_task(every=3)  # type: ignore[untyped-decorator]
def assign_conversations() -> None:
    actions.take_back_unanswered()
    actions.assign_waiting()
