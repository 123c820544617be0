"""Polls each connected service from one thread of one process, however many `serve` processes run.

These are not Celery tasks: a long poll would hold a worker for good, and must go on while the broker is down.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from threading import Event, Thread
from uuid import UUID, uuid4

from django.db import Error
from django.db.models import Q
from django.utils import timezone

from conversations.alerts.labels import Problem
from conversations.channels.actions import record_check
from conversations.channels.adapter import adapter_for
from conversations.channels.models import Connection
from infra.outbox import Failed
from infra.waiting import release_connection

logger = logging.getLogger(__name__)

TICK_SECONDS = 1.0
LEASE = timedelta(seconds=8)
LONGEST_BACK_OFF_SECONDS = 30
# A service may lock an account that keeps giving a wrong password.
REFUSED_BACK_OFF_SECONDS = 120


@contextmanager
def listening() -> Iterator[None]:
    stop = Event()
    thread = Thread(target=_supervise, args=[stop], name="listeners", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(LEASE.total_seconds())


def hold_connections(process: UUID) -> list[Connection]:
    """Take those that nobody listens to, and renew the lease on this process's own."""
    now, active = timezone.now(), Connection.objects.filter(is_active=True)
    # A lease that ends too late was taken before the clock was set back.
    is_free = ~Q(listener_until__range=(now, now + 2 * LEASE))
    due = active.filter(is_free | Q(listener=process, listener_until__lt=now + LEASE * 0.75))
    if due.exists():
        due.update(listener=process, listener_until=now + LEASE)
    return list(active.filter(listener=process))


def _supervise(stop: Event) -> None:
    """A listener goes on while the database is down, and starts anew when its settings change."""
    process = uuid4()
    running: dict[tuple[int, datetime], Event] = {}
    while not stop.is_set():
        with suppress(Error):
            held = {(row.pk, row.changed_at): row for row in hold_connections(process)}
            for key in running.keys() - held.keys():
                running.pop(key).set()
            for key in held.keys() - running.keys():
                running[key] = Event()
                Thread(target=_listen, args=[held[key], running[key]], name="listener", daemon=True).start()
        release_connection()
        stop.wait(TICK_SECONDS)
    for listener in running.values():
        listener.set()
    with suppress(Error):
        Connection.objects.filter(listener=process).update(listener=None, listener_until=timezone.now())
    release_connection()


def _listen(connection: Connection, stop: Event) -> None:
    adapter, failures = None, 0
    while not stop.is_set():
        failure = None
        try:
            adapter = adapter or adapter_for(connection)
            pause, failures = adapter.poll(), 0
        except Exception as error:
            failure, failures = _as_failure(error, connection), failures + 1
            pause = _back_off(failure, failures)
        if not stop.is_set():
            with suppress(Error):
                record_check(connection, failure)
        release_connection()
        stop.wait(pause)


def _as_failure(error: Exception, connection: Connection) -> Failed:
    if isinstance(error, Failed):
        logger.warning("Cannot poll a channel", extra={"connection": connection.pk, "problem": error.problem})
        return error
    logger.error("Could not poll a channel", exc_info=error, extra={"connection": connection.pk})
    return Failed(Problem.ERROR)


def _back_off(failure: Failed, failures: int) -> float:
    if failure.problem == Problem.NOT_SIGNED_IN:
        return REFUSED_BACK_OFF_SECONDS
    growing: int = min(LONGEST_BACK_OFF_SECONDS, 2 ** min(failures - 1, 10))
    return max(growing, failure.retry_after.total_seconds())
