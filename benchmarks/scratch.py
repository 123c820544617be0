"""A throwaway install for a benchmark."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.core.management import call_command


@contextmanager
def scratch_install() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="supportbot.settings",
            SUPPORTBOT_DATA_DIR=folder,
            DATABASE_URL=f"sqlite:///{folder}/main.sqlite3",
            CELERY_BROKER_URL="memory://",
        )
        django.setup()
        call_command("migrate", verbosity=0)
        yield
