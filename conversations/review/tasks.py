"""The modules are imported late: they load the models' libraries, which most commands never need."""

import time

from celery import shared_task
from django.db import InterfaceError, OperationalError

from conversations import backlog
from conversations.models import Message
from conversations.review.models import DangerCheck
from routing.provider.client import is_configured

COLLECT_SECONDS = 5


@shared_task(queue="slow", every=15)  # type: ignore[untyped-decorator]
def collect_for_review() -> None:
    from conversations.review.collecting import collect
    from conversations.review.rechecks import sample

    # Customers come first. The bookmark keeps the place.
    if backlog.counted().is_crowded:
        return
    deadline, settled = time.monotonic() + COLLECT_SECONDS, []
    while time.monotonic() < deadline and (batch := collect()) is not None:
        settled += batch
    for message in sample(settled):
        recheck_message.delay(message.pk)


def queue_danger_check(message: Message, **kwargs: object) -> None:
    if is_configured() and not message.answered and any(map(str.isalpha, message.text)):
        DangerCheck.objects.create(message=message)


@shared_task(every=3)  # type: ignore[untyped-decorator]
def start_danger_checks() -> None:
    if is_configured():
        from conversations.review.danger_checks import claim_batches

        for message_ids in claim_batches():
            check_for_danger.delay(message_ids)


# On the replies' queue, whose workers are made to wait for a model. An import may hold up the slow one.
@shared_task  # type: ignore[untyped-decorator]
def check_for_danger(message_ids: list[int]) -> None:
    from conversations.review.danger_checks import check_batch

    check_batch(message_ids)


@shared_task(queue="slow")  # type: ignore[untyped-decorator]
def recheck_message(message_id: int) -> None:
    from conversations.review.rechecks import recheck

    recheck(message_id)


@shared_task(queue="slow")  # type: ignore[untyped-decorator]
def import_chats(job_id: int) -> None:
    """A chunk at a time, so that other slow jobs get their turn."""
    from conversations.review.imports import advance_import, fail_import

    try:
        has_more = advance_import(job_id)
    except (OperationalError, InterfaceError):
        # The database is away. The import is taken up again when it has stalled.
        raise
    except Exception:
        fail_import(job_id)
        raise
    if has_more:
        import_chats.delay(job_id)


@shared_task(queue="slow", every=60)  # type: ignore[untyped-decorator]
def resume_chat_imports() -> None:
    from conversations.review.imports import stalled_imports

    for job_id in stalled_imports():
        import_chats.delay(job_id)
