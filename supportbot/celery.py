"""The Celery app. `celery -A supportbot worker` and `beat` find it here."""

import os
import time
from datetime import UTC, datetime, timedelta
from typing import Any

from celery import Celery, Task, signals
from celery.schedules import schedule
from kombu.exceptions import OperationalError

from infra.local_tasks import run_here

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "supportbot.settings")

LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
STEADY_EPOCH = datetime(2020, 1, 1, tzinfo=UTC)


class QueuedTask(Task):
    """A task names its own queue and period, as in `@shared_task(queue="slow", every=SECONDS)`."""

    every: float | None = None
    # While the broker is down, the process that queues such a task runs it.
    runs_without_broker = False

    def __init_subclass__(cls) -> None:
        # Celery is dropping its own `queue` attribute in favour of routes.
        cls.route = {"queue": vars(cls).get("queue") or ("periodic" if cls.every else "replies")}
        if "queue" in vars(cls):
            del cls.queue

    def apply_async(self, args: Any = None, kwargs: Any = None, **options: Any) -> Any:
        try:
            return super().apply_async(args, kwargs, **options)
        except OperationalError:
            if not self.runs_without_broker:
                raise
            run_here(self, args, options.get("queue", ""), options.get("countdown"))


def route(name: str, *args: Any, **kwargs: Any) -> dict[str, str]:
    return dict(app.tasks[name].route)


def make_app() -> Celery:
    made = Celery("supportbot", task_cls=QueuedTask, task_routes=[route], set_as_current=False)
    made.config_from_object("django.conf:settings", namespace="CELERY")
    made.autodiscover_tasks()
    return made


app = make_app()
# Every thread then sends its tasks through this one.
app.set_default()


def steady_now() -> datetime:
    """The scheduler's clock. On the system's, setting it back an hour would stop every task for that hour."""
    return STEADY_EPOCH + timedelta(seconds=time.monotonic())


@signals.beat_init.connect  # type: ignore[untyped-decorator]
def schedule_periodic_tasks(sender: Any, **kwargs: Any) -> None:
    """Each also runs once at start, or a daily one would never run on a server restarted daily."""
    for name, task in sender.app.tasks.items():
        if task.every:
            period, options = schedule(task.every, nowfun=steady_now), {"expires": task.every}
            sender.scheduler.add(name=name, task=name, schedule=period, options=options, last_run_at=LONG_AGO)


@signals.celeryd_after_setup.connect  # type: ignore[untyped-decorator]
def warm_up_worker(instance: Any, **kwargs: Any) -> None:
    """Only `celery worker` sends this. If it fails, Celery logs it and the first message loads instead."""
    from supportbot.warm_up import warm_up

    warm_up(answers="replies" in instance.app.amqp.queues.consume_from)


@signals.setup_logging.connect  # type: ignore[untyped-decorator]
def keep_django_logging(**kwargs: Any) -> None:
    """With any receiver here, Celery leaves logging as the settings have it."""
