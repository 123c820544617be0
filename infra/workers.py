"""Celery workers and beat as threads of this process, so that one command runs everything."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

from celery import Celery, beat
from celery.worker import WorkController, state
from django.conf import settings

from infra.local_tasks import is_only_worker, stop_running_here

# Past this a running job is left behind, as it would be by a crash.
STOP_SECONDS = 10


@contextmanager
def embedded_workers(make_app: Callable[[], Celery]) -> Iterator[list[Thread]]:
    """A pool of threads for each queue, so that no kind of work waits behind another."""
    # An app for each, because Celery keeps the choice of queues on the app.
    threads = [_start_worker(make_app(), queue, size) for queue, size in settings.WORKER_THREADS.items()]
    if not settings.HAS_BROKER:
        is_only_worker.set()
    try:
        yield threads
    finally:
        state.should_stop, deadline = 0, time.monotonic() + STOP_SECONDS
        stop_running_here()
        for thread in threads:
            thread.join(deadline - time.monotonic())
        state.should_stop = None


@contextmanager
def embedded_beat(app: Celery) -> Iterator[None]:
    service = beat.Service(app, scheduler_cls=app.conf.beat_scheduler)
    Thread(target=service.start, name="beat", daemon=True).start()
    try:
        yield
    finally:
        service.stop()


def _start_worker(app: Celery, queue: str, size: int) -> Thread:
    ready = Event()
    worker = WorkController(
        app=app,
        hostname=f"{queue}@%h",
        queues=[queue],
        concurrency=size,
        use_eventloop=False,
        without_mingle=True,
        without_gossip=True,
        without_heartbeat=True,
        ready_callback=lambda consumer: ready.set(),
    )
    thread = Thread(target=worker.start, name=f"worker-{queue}", daemon=True)
    thread.start()
    # If the broker is down the worker goes on trying, and messages wait in the database.
    ready.wait(1)
    return thread
