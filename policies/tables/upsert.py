from collections import defaultdict
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model


class Upsert:
    """Like bulk_create, but with the rows made ready before the transaction.

    SQLite has one writer, and bulk_create would keep the chat waiting while it builds its SQL.
    """

    def __init__(self, model: type[Model], unique: tuple[str, ...]) -> None:
        self._table, self._unique = model._meta.db_table, unique
        self._fields = [field for field in model._meta.fields if not field.primary_key]
        self._database = connections[DEFAULT_DB_ALIAS]
        self._rows_by_changed: dict[tuple[str, ...], list[list[Any]]] = defaultdict(list)

    def add(self, record: Model, before: dict[str, Any]) -> None:
        """Only what differs from `before` is overwritten, so another writer's change in between is kept."""
        values = {field.name: getattr(record, field.name) for field in self._fields}
        changed = tuple(name for name, value in values.items() if name not in before or before[name] != value)
        if changed:
            self._rows_by_changed[changed].append(
                [field.get_db_prep_save(values[field.name], self._database) for field in self._fields]
            )

    def execute(self) -> None:
        quote = self._database.ops.quote_name
        columns = [quote(field.name) for field in self._fields]
        blanks = ", ".join(["%s"] * len(columns))
        with self._database.cursor() as cursor:
            for changed, rows in self._rows_by_changed.items():
                statement = f"""
                    INSERT INTO {quote(self._table)} ({", ".join(columns)}) VALUES ({blanks})
                    ON CONFLICT ({", ".join(map(quote, self._unique))})
                    DO UPDATE SET {", ".join(f"{name} = excluded.{name}" for name in map(quote, changed))}
                """
                cursor.executemany(statement, rows)
