"""A transactional outbox: rows that commit with their cause, and are retried until sent.

A crash between sending and recording sends again, so a receiver may see a repeat but never a gap.
"""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Generic, NamedTuple, TypeVar
from uuid import uuid4

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from infra.models import OutboxRow

logger = logging.getLogger(__name__)

Row = TypeVar("Row", bound=OutboxRow)
State = OutboxRow.State

# Longer than any sender waits. After it, another worker takes over from one that died.
LEASE = timedelta(seconds=25)
LONGEST_BACK_OFF = timedelta(minutes=5)
# Past this, the rows behind a failing one get their turn.
LONGEST_REST = timedelta(seconds=5)
# Longer than any lease or rest.
LONGEST_HOLD = timedelta(minutes=1)
MAX_BATCH = 500
# These take half a minute. A row that only some recipients have then counts as delivered.
TRIES_FOR_OTHER_RECIPIENTS = 6
# The problem that is recorded when a courier raises anything but `Failed`.
INTERNAL_ERROR = "error"


class Failed(Exception):
    """Holds no text of the receiver's, which might quote the secret address."""

    def __init__(
        self,
        problem: str,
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


class PartlyFailed(Failed):
    """Some of the recipients have it."""


class Sent(NamedTuple):
    state: State = State.DELIVERED
    # How long the lane's next rows gather before they go.
    rest: timedelta = timedelta(0)


class Courier(NamedTuple, Generic[Row]):
    send: Callable[[Sequence[Row]], Sent]
    # Which of the lane's other rows go out together with this one.
    companions: Callable[[Row], Q] = lambda first: Q(pk=first.pk)


@dataclass(frozen=True)
class Outbox(Generic[Row]):
    model: type[Row]
    # Has a worker call `send_next` for this lane.
    wake: Callable[[str], None]
    # In such a lane, no row overtakes a failing one.
    keeps_order: Callable[[str], bool]
    # The relations that couriers read.
    related: tuple[str, ...]

    @property
    def _rows(self) -> QuerySet[Row]:
        return self.model._default_manager.all()

    def enqueue(self, rows: Sequence[Row]) -> None:
        """If the broker is down the rows still commit, and the sweeper finds them."""
        self._rows.bulk_create(rows)
        now = timezone.now()
        for lane in {row.lane for row in rows if row.state == State.PENDING and row.due_at <= now}:
            transaction.on_commit(partial(self.wake, lane), robust=True)

    def pending(self) -> QuerySet[Row]:
        return self._rows.filter(state=State.PENDING)

    def due_lanes(self) -> set[str]:
        now = timezone.now()
        self._undo_future_dates(now)
        lanes = set(self.pending().filter(due_at__lte=now).values_list("lane", flat=True).distinct())
        return lanes and lanes - self._held_lanes(now)

    def send_next(self, lane: str, couriers: Mapping[str, Courier[Row]]) -> bool:
        """Whether there was anything to send. `couriers` has one for each medium."""
        now, owed = timezone.now(), self.pending().filter(lane=lane)
        first = owed.filter(due_at__lte=now).order_by("pk").first()
        if not first or lane in self._held_lanes(now):
            return False
        if self.keeps_order(lane) and owed.filter(pk__lt=first.pk).exists():
            return False
        courier = couriers[first.medium]
        batch = self._claim(first, courier.companions(first), now)
        if not batch:
            return False
        claimed = self._rows.filter(pk__in=[row.pk for row in batch], lease=batch[0].lease)
        try:
            sent = courier.send(batch)
        except Failed as failure:
            _record_failure(claimed, batch[0], failure)
        except Exception:
            logger.exception("Could not prepare a delivery", extra={"delivery": first.pk})
            _record_failure(claimed, batch[0], Failed(INTERNAL_ERROR))
        else:
            _record_success(claimed, sent)
        return True

    def _undo_future_dates(self, now: datetime) -> None:
        """After the clock is set back, rows written before would hold their lanes until it caught up."""
        latest = now + LONGEST_HOLD
        for field, rows in {
            "created_at": self._rows.filter(created_at__gt=latest),
            "holds_lane_until": self._rows.filter(holds_lane_until__gt=latest),
            "due_at": self.pending().filter(due_at__gt=latest + LONGEST_BACK_OFF),
        }.items():
            if rows.exists():
                rows.update(**{field: now})

    def _held_lanes(self, now: datetime) -> set[str]:
        return set(self._rows.filter(holds_lane_until__gt=now).values_list("lane", flat=True))

    def _claim(self, first: Row, companions: Q, now: datetime) -> list[Row]:
        """Of workers that race for a lane, only one still finds the first row's lease as it read it."""
        lease = uuid4()
        taking = {"lease": lease, "holds_lane_until": now + LEASE, "attempts": F("attempts") + 1}
        with transaction.atomic():
            if not self.pending().filter(pk=first.pk, lease=first.lease).update(**taking):
                return []
            others = self.pending().filter(companions, lane=first.lane).exclude(pk=first.pk).order_by("pk")
            ids = list(others.values_list("pk", flat=True)[:MAX_BATCH])
            self.pending().filter(pk__in=ids).update(**taking)
        rows = self._rows.filter(pk__in=[first.pk, *ids], lease=lease).order_by("pk")
        return list(rows.select_related(*self.related))


def _record_success(claimed: QuerySet[Row], sent: Sent) -> None:
    now = timezone.now()
    claimed.update(
        state=sent.state,
        delivered_at=now if sent.state == State.DELIVERED else None,
        problem="",
        http_status=None,
        holds_lane_until=now + sent.rest,
    )


def _record_failure(claimed: QuerySet[Row], first: Row, failure: Failed) -> None:
    logger.warning("Not delivered", extra={"delivery": first.pk, "problem": failure.problem})
    now = timezone.now()
    doubling = timedelta(seconds=2 ** min(first.attempts - 1, 20))
    back_off = min(LONGEST_BACK_OFF, max(doubling, failure.retry_after))
    state = State.UNDELIVERABLE if failure.is_final else State.PENDING
    if isinstance(failure, PartlyFailed) and (
        failure.is_final or first.attempts >= TRIES_FOR_OTHER_RECIPIENTS
    ):
        state = State.DELIVERED
    claimed.update(
        state=state,
        delivered_at=now if state == State.DELIVERED else None,
        reached=failure.reached or first.reached,
        problem=failure.problem,
        http_status=failure.http_status,
        due_at=now + back_off,
        holds_lane_until=now + min(back_off, LONGEST_REST) if failure.holds_lane else None,
    )
