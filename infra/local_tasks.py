"""Runs a Celery task in this process, for when there is no broker, or it cannot be counted on."""

import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Timer
from typing import Any

from celery import Task
from django.conf import settings

from infra.waiting import release_connection

logger = logging.getLogger(__name__)

# Set while this process runs the workers, and has no broker that could reach others.
is_only_worker = Event()
_pools: dict[str, ThreadPoolExecutor] = {}


def run_here(task: Task, arguments: Sequence[Any], queue: str = "", countdown: float | None = None) -> None:
    """Returns at once. Each queue has threads of its own here too, so that danger waits behind no reply."""
    if not countdown:
        _pool(queue or task.route["queue"]).submit(_run, task, arguments)
        return
    timer = Timer(countdown, run_here, [task, arguments, queue])
    timer.daemon = True
    timer.start()


def stop_running_here() -> None:
    """Waits for the tasks in hand."""
    is_only_worker.clear()
    while _pools:
        _pools.popitem()[1].shutdown()


def _pool(queue: str) -> ThreadPoolExecutor:
    return _pools.get(queue) or _pools.setdefault(
        queue, ThreadPoolExecutor(settings.WORKER_THREADS[queue], f"local-{queue}")
    )


def _run(task: Task, arguments: Sequence[Any]) -> None:
    try:
        task.run(*arguments)
    except Exception:
        logger.exception("A task failed", extra={"task": task.name})
    finally:
        release_connection()
