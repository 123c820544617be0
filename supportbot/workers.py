"""Celery workers and beat as threads of this process, so that one command runs everything."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from celery import beat
from celery.worker import WorkController, state
from django.conf import settings

from supportbot.celery import app, make_app

# Past this a running job is left behind, as it would be by a crash.
STOP_SECONDS = 10


@contextmanager
def embedded_workers() -> Iterator[None]:
    """A pool of threads for each queue, so that no kind of work waits behind another."""
    threads = [_start_worker(queue, size) for queue, size in settings.WORKER_THREADS.items()]
    try:
        yield
    finally:
        state.should_stop = 0
        for thread in threads:
            thread.join(STOP_SECONDS)
        state.should_stop = None


@contextmanager
def embedded_beat() -> Iterator[None]:
    service = beat.Service(app, scheduler_cls=app.conf.beat_scheduler)
    Thread(target=service.start, name="beat", daemon=True).start()
    try:
        yield
    finally:
        service.stop()


def _start_worker(queue: str, size: int) -> Thread:
    ready = Event()
    # An app of its own, because Celery keeps the choice of queues on the app.
    worker = WorkController(
        app=make_app(),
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
