"""Runs a Celery task in this process, for when the broker or its workers cannot be counted on."""

import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from threading import Timer
from typing import Any

from celery import Task
from django.conf import settings

from infra.waiting import release_connection

logger = logging.getLogger(__name__)


def run_here(task: Task, arguments: Sequence[Any], queue: str = "", countdown: float | None = None) -> None:
    """Returns at once. Each queue has threads of its own here too, so that danger waits behind no reply."""
    pool = _pool(queue or task.route["queue"])
    if not countdown:
        pool.submit(_run, task, arguments)
        return
    timer = Timer(countdown, pool.submit, [_run, task, arguments])
    timer.daemon = True
    timer.start()


@cache
def _pool(queue: str) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(settings.WORKER_THREADS[queue], f"local-{queue}")


def _run(task: Task, arguments: Sequence[Any]) -> None:
    try:
        task.run(*arguments)
    except Exception:
        logger.exception("A task failed", extra={"task": task.name})
    finally:
        release_connection()
