"""One worker at a time carries out a run. If it falls silent, the run starts over with another."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from threading import Event, Thread

from django.db import DatabaseError, connection, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from releases.models import Run

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 4
SILENCE = timedelta(seconds=20)


class Lost(Exception):
    """The run was stopped, or given to another worker."""


def abandoned() -> QuerySet[Run]:
    return Run.objects.filter(status__in=Run.UNFINISHED, heard_at__lt=timezone.now() - SILENCE)


@transaction.atomic
def claim(run_id: int) -> Run | None:
    fresh = dict.fromkeys(("done", "total", "failed", "model_failures", "tokens", "cost"), 0)
    queued = Run.objects.filter(pk=run_id, status=Run.Status.QUEUED)
    if not queued.update(
        status=Run.Status.RUNNING, attempt=F("attempt") + 1, heard_at=timezone.now(), **fresh
    ):
        return None
    run = Run.objects.defer(None).get(pk=run_id)
    run.results.all().delete()
    return run


def write(run: Run, **fields: object) -> None:
    """Raises `Lost` unless the run is still this worker's."""
    mine = Run.objects.filter(pk=run.pk, attempt=run.attempt, status=Run.Status.RUNNING)
    if not mine.update(heard_at=timezone.now(), **fields):
        raise Lost


@contextmanager
def heartbeat(run: Run) -> Iterator[None]:
    """From a thread, because training can be silent for longer than a dead worker may be."""
    over = Event()

    def beat() -> None:
        while not over.wait(HEARTBEAT_SECONDS):
            try:
                write(run)
            except Lost:
                return
            except DatabaseError:
                logger.warning("Could not renew the lease of run %s", run.pk)
            finally:
                connection.close()

    Thread(target=beat, name=f"run-{run.pk}", daemon=True).start()
    try:
        yield
    finally:
        over.set()
