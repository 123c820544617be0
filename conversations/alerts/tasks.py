import time
from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from conversations.alerts import bursts, channels, mail, overdue, webhooks
from conversations.alerts.models import Delivery
from conversations.alerts.outbox import outbox
from conversations.alerts.raising import DANGER_LANE
from conversations.channels import outgoing
from infra.outbox import Courier

COURIERS: dict[str, Courier[Delivery]] = {
    Delivery.Medium.ALERT: channels.courier,
    Delivery.Medium.MAIL: mail.courier,
    Delivery.Medium.WEBHOOK: webhooks.courier,
    Delivery.Medium.REPLY: outgoing.courier,
}
# A busy lane then goes to the back of the queue, so that it cannot keep a thread from danger.
TURN_SECONDS = 1
# Alerts are never given up.
GIVE_UP_AFTER = timedelta(days=3)
KEEP_FOR = timedelta(days=30)
PURGE_BATCH = 5000


@shared_task(queue="alerts", runs_without_broker=True)  # type: ignore[untyped-decorator]
def serve_lane(lane: str) -> None:
    turn_ends = time.monotonic() + TURN_SECONDS
    while outbox.send_next(lane, COURIERS):
        if time.monotonic() > turn_ends:
            outbox.wake(lane)
            return


@shared_task(queue="alerts", every=1)  # type: ignore[untyped-decorator]
def wake_due_lanes() -> None:
    """Finds retries, gathered groups, and whatever a crash or a lost task has left."""
    for lane in sorted(outbox.due_lanes(), key=lambda lane: not lane.startswith(DANGER_LANE)):
        outbox.wake(lane)


@shared_task(queue="alerts")  # type: ignore[untyped-decorator]
def look_for_burst(event_id: int) -> None:
    bursts.check_for_burst(event_id)


@shared_task(every=20)  # type: ignore[untyped-decorator]
def remind_of_overdue() -> None:
    overdue.remind_of_overdue()
    overdue.remind_of_overdue_tickets()


@shared_task(queue="slow", every=60)  # type: ignore[untyped-decorator]
def tidy_deliveries() -> None:
    now = timezone.now()
    stale = outbox.pending().filter(created_at__lt=now - GIVE_UP_AFTER).exclude(medium=Delivery.Medium.ALERT)
    # One that staff have just sent again has had no try yet.
    stale.filter(attempts__gt=0).update(state=Delivery.State.UNDELIVERABLE)
    old = Delivery.objects.filter(created_at__lt=now - KEEP_FOR).exclude(state=Delivery.State.PENDING)
    Delivery.objects.filter(pk__in=old.values("pk")[:PURGE_BATCH]).delete()
