"""The Celery app. `celery -A supportbot worker` and `beat` find it here."""

import os
from datetime import UTC, datetime
from typing import Any

from celery import Celery, signals

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "supportbot.settings")

LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


def make_app() -> Celery:
    made = Celery("supportbot", set_as_current=False)
    made.config_from_object("django.conf:settings", namespace="CELERY")
    made.autodiscover_tasks()
    return made


app = make_app()
# Every thread then sends its tasks through this one.
app.set_default()


@signals.beat_init.connect  # type: ignore[untyped-decorator]
def schedule_periodic_tasks(sender: Any, **kwargs: Any) -> None:
    """A task declares its own period, as `@shared_task(every=SECONDS)`. Each also runs once at start."""
    for name, task in sender.app.tasks.items():
        if every := getattr(task, "every", None):
            options = {"queue": getattr(task, "queue", None) or "periodic", "expires": every}
            sender.scheduler.add(name=name, task=name, schedule=every, options=options, last_run_at=LONG_AGO)


@signals.setup_logging.connect  # type: ignore[untyped-decorator]
def keep_django_logging(**kwargs: Any) -> None:
    """With any receiver here, Celery leaves logging as the settings have it."""
