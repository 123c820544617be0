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
        self._rows: list[list[Any]] = []

    def add(self, record: Model) -> None:
        self._rows.append(
            [field.get_db_prep_save(getattr(record, field.name), self._database) for field in self._fields]
        )

    def execute(self) -> None:
        quote = self._database.ops.quote_name
        columns = [quote(field.name) for field in self._fields]
        blanks = ", ".join(["%s"] * len(columns))
        statement = f"""
            INSERT INTO {quote(self._table)} ({", ".join(columns)}) VALUES ({blanks})
            ON CONFLICT ({", ".join(map(quote, self._unique))})
            DO UPDATE SET {", ".join(f"{column} = excluded.{column}" for column in columns)}
        """
        with self._database.cursor() as cursor:
            cursor.executemany(statement, self._rows)
