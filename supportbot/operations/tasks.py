"""A heartbeat goes the way of real work: from the scheduler, through the broker, to each queue's worker."""

from typing import Any

from celery import shared_task, signals
from django.conf import settings
from django.utils import timezone

from infra.waiting import release_connection
from supportbot.operations.models import Heartbeat

SCHEDULER = "scheduler"
EVERY_SECONDS = 10


def record_heartbeat(name: str) -> None:
    Heartbeat.objects.bulk_create(
        [Heartbeat(name=name, seen_at=timezone.now())],
        update_conflicts=True,
        unique_fields=["name"],
        update_fields=["seen_at"],
    )


def _heartbeat_task(queue: str) -> Any:
    @shared_task(name=f"{__name__}.{queue}_heartbeat", queue=queue, every=EVERY_SECONDS)  # type: ignore[untyped-decorator]
    def heartbeat() -> None:
        record_heartbeat(queue)

    return heartbeat


HEARTBEATS = {queue: _heartbeat_task(queue) for queue in settings.WORKER_THREADS}


@signals.after_task_publish.connect(sender=f"{__name__}.periodic_heartbeat")  # type: ignore[untyped-decorator]
def record_scheduler(**kwargs: Any) -> None:
    """Runs in the scheduler itself, which tells a stopped scheduler from stopped workers."""
    try:
        record_heartbeat(SCHEDULER)
    finally:
        release_connection()
