"""The one way out for alerts, mail and webhooks: rows that commit with their cause, retried until sent.

A crash between sending and recording sends again, so a receiver may see a repeat but never a gap.
"""

import logging
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple
from uuid import uuid4

from celery import signature
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from conversations.alerts.labels import Problem
from conversations.alerts.models import Delivery

logger = logging.getLogger(__name__)

# Longer than any sender waits. After it, another worker takes over from one that died.
LEASE = timedelta(seconds=25)
LONGEST_BACK_OFF = timedelta(minutes=5)
# Past this, the rows behind a failing one get their turn.
LONGEST_REST = timedelta(seconds=5)
MAX_BATCH = 500
# These take half a minute. An alert that only some recipients have then counts as delivered.
TRIES_FOR_OTHER_RECIPIENTS = 6
# Each conversation's replies have a lane. There are many, so the replies' workers serve them.
REPLY_LANE = "reply:"
# Longer than any lease or rest.
LONGEST_HOLD = timedelta(minutes=1)


class Failed(Exception):
    """Holds no text of the receiver's, which might quote the secret address."""

    def __init__(
        self,
        problem: Problem,
        http_status: int | None = None,
        *,
        is_final: bool = False,
        holds_lane: bool = True,
        reached: Sequence[str] = (),
        retry_after: timedelta = timedelta(0),
    ) -> None:
        """`holds_lane` is false where the receiver is up, and the fault is with these rows alone."""
        super().__init__(problem)
        self.problem, self.http_status, self.is_final = problem, http_status, is_final
        self.holds_lane, self.retry_after = holds_lane and not is_final, retry_after
        self.reached = list(reached)


class Sent(NamedTuple):
    state: Delivery.State = Delivery.State.DELIVERED
    # How long the lane's next rows gather before they go.
    rest: timedelta = timedelta(0)


class Courier(NamedTuple):
    send: Callable[[Sequence[Delivery]], Sent]
    # Which of the lane's other rows go out together with this one.
    companions: Callable[[Delivery], Q] = lambda first: Q(pk=first.pk)


def enqueue(deliveries: Sequence[Delivery]) -> None:
    """If the broker is down the rows still commit, and the sweeper finds them."""
    Delivery.objects.bulk_create(deliveries)
    now = timezone.now()
    for lane in {row.lane for row in deliveries if row.state == Delivery.State.PENDING and row.due_at <= now}:
        transaction.on_commit(partial(wake, lane), robust=True)


def wake(lane: str) -> None:
    queue = "replies" if lane.startswith(REPLY_LANE) else "alerts"
    # By name, because the task's module imports every sender, and they import this one.
    signature("conversations.alerts.tasks.serve_lane").apply_async([lane], queue=queue)


def pending() -> QuerySet[Delivery]:
    return Delivery.objects.filter(state=Delivery.State.PENDING)


def due_lanes() -> set[str]:
    now = timezone.now()
    _undo_future_dates(now)
    lanes = set(pending().filter(due_at__lte=now).values_list("lane", flat=True).distinct())
    return lanes and lanes - _held_lanes(now)


def send_next(lane: str, couriers: dict[str, Courier]) -> bool:
    """Whether there was anything to send."""
    now = timezone.now()
    first = pending().filter(lane=lane, due_at__lte=now).order_by("pk").first()
    if not first or lane in _held_lanes(now):
        return False
    # A conversation's replies never overtake one another.
    if lane.startswith(REPLY_LANE) and pending().filter(lane=lane, pk__lt=first.pk).exists():
        return False
    courier = couriers[first.medium]
    batch = _claim(first, courier.companions(first), now)
    if not batch:
        return False
    claimed = Delivery.objects.filter(pk__in=[row.pk for row in batch], lease=batch[0].lease)
    try:
        sent = courier.send(batch)
    except Failed as failure:
        _record_failure(claimed, batch[0], failure)
    except Exception:
        logger.exception("Could not prepare a delivery", extra={"delivery": first.pk})
        _record_failure(claimed, batch[0], Failed(Problem.ERROR))
    else:
        now = timezone.now()
        delivered_at = now if sent.state == Delivery.State.DELIVERED else None
        claimed.update(
            state=sent.state,
            delivered_at=delivered_at,
            problem="",
            http_status=None,
            holds_lane_until=now + sent.rest,
        )
    return True


def _undo_future_dates(now: datetime) -> None:
    """After the clock is set back, rows written before would hold their lanes until it caught up."""
    latest = now + LONGEST_HOLD
    for field, rows in {
        "created_at": Delivery.objects.filter(created_at__gt=latest),
        "holds_lane_until": Delivery.objects.filter(holds_lane_until__gt=latest),
        "due_at": pending().filter(due_at__gt=latest + LONGEST_BACK_OFF),
    }.items():
        if rows.exists():
            rows.update(**{field: now})


def _held_lanes(now: datetime) -> set[str]:
    return set(Delivery.objects.filter(holds_lane_until__gt=now).values_list("lane", flat=True))


def _claim(first: Delivery, companions: Q, now: datetime) -> list[Delivery]:
    """Of workers that race for a lane, only one still finds the first row's lease as it read it."""
    lease = uuid4()
    taking = {"lease": lease, "holds_lane_until": now + LEASE, "attempts": F("attempts") + 1}
    with transaction.atomic():
        if not pending().filter(pk=first.pk, lease=first.lease).update(**taking):
            return []
        others = pending().filter(companions, lane=first.lane).exclude(pk=first.pk).order_by("pk")
        ids = list(others.values_list("pk", flat=True)[:MAX_BATCH])
        pending().filter(pk__in=ids).update(**taking)
    rows = Delivery.objects.filter(pk__in=[first.pk, *ids], lease=lease).order_by("pk")
    return list(rows.select_related("channel", "webhook", "conversation", "message"))


def _record_failure(claimed: QuerySet[Delivery], first: Delivery, failure: Failed) -> None:
    logger.warning("Not delivered", extra={"delivery": first.pk, "problem": failure.problem})
    now = timezone.now()
    doubling = timedelta(seconds=2 ** min(first.attempts - 1, 20))
    back_off = min(LONGEST_BACK_OFF, max(doubling, failure.retry_after))
    state = Delivery.State.UNDELIVERABLE if failure.is_final else Delivery.State.PENDING
    if failure.problem is Problem.PARTLY and (
        failure.is_final or first.attempts >= TRIES_FOR_OTHER_RECIPIENTS
    ):
        state = Delivery.State.DELIVERED
    claimed.update(
        state=state,
        delivered_at=now if state == Delivery.State.DELIVERED else None,
        reached=failure.reached or first.reached,
        problem=failure.problem,
        http_status=failure.http_status,
        due_at=now + back_off,
        holds_lane_until=now + min(back_off, LONGEST_REST) if failure.holds_lane else None,
    )
