"""Plain SQL for the few small queries that every message makes.

The ORM takes ten times as long to build such a query as the database takes to run it. Use it everywhere else.
"""

from typing import Any, TypeVar
from uuid import UUID

from django.db import connection
from django.db.models import Model

Row = TypeVar("Row", bound=Model)


def select_values(sql: str, *parameters: object) -> list[Any]:
    """The first column, as the database's driver gives it."""
    with connection.cursor() as cursor:
        cursor.execute(sql, _adapted(parameters))
        return [row[0] for row in cursor.fetchall()]


def select_uuid(sql: str, *parameters: object) -> UUID | None:
    return next((UUID(str(value)) for value in select_values(sql, *parameters)), None)


def select_rows(model: type[Row], clauses: str, *parameters: object, columns: str = "*") -> list[Row]:
    """`clauses` follow the table's name."""
    sql = f"SELECT {columns} FROM {model._meta.db_table} {clauses}"
    return list(model._default_manager.raw(sql, _adapted(parameters)))


def _adapted(parameters: tuple[object, ...]) -> list[Any]:
    """SQLite stores a UUID as its hex digits, which PostgreSQL accepts too."""
    return [value.hex if isinstance(value, UUID) else value for value in parameters]
