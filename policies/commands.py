from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from policies.models import Business


class InstalledCommand(BaseCommand):
    """A command that needs the database that `setup` makes."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        if Business._meta.db_table not in connection.introspection.table_names():
            raise CommandError("Nothing is set up in this data folder yet. Run `python manage.py setup`.")
        return super().execute(*args, **options)
