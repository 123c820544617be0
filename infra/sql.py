"""Plain SQL for the few small queries that every message makes.

The ORM takes ten times as long to build such a query as the database takes to run it. Use it everywhere else.
"""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from functools import cache
from typing import Any, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import DateTimeField, Field, Model

Row = TypeVar("Row", bound=Model)
Reader = Callable[[Any], Any]


def select_values(sql: str, *parameters: object) -> list[Any]:
    """The first column, as the database's driver gives it."""
    return [row[0] for row in _fetch(sql, parameters)]


def select_uuid(sql: str, *parameters: object) -> UUID | None:
    return next((UUID(str(value)) for value in select_values(sql, *parameters)), None)


def select_rows(model: type[Row], clauses: str, *parameters: object, deferred: str = "") -> list[Row]:
    """`clauses` follow the table's name. The `deferred` field is read only if it is used."""
    select, names, readers = _selection(model, deferred)
    return [
        model.from_db(
            DEFAULT_DB_ALIAS,
            names,
            [None if value is None else read(value) for read, value in zip(readers, row, strict=True)],
        )
        for row in _fetch(f"{select} {clauses}", parameters)
    ]


def insert_row(row: Row) -> Row:
    """As `save` does for a new row, but with no signals."""
    database, fields = connections[DEFAULT_DB_ALIAS], _fields(type(row)).values()
    given = [field for field in fields if not field.primary_key or row.pk is not None]
    values = [field.get_db_prep_save(field.pre_save(row, add=True), database) for field in given]
    columns, places = ", ".join(f'"{field.column}"' for field in given), ", ".join(["%s"] * len(given))
    insert = f"INSERT INTO {row._meta.db_table} ({columns}) VALUES ({places})"
    with database.cursor() as cursor:
        if row.pk is None:
            cursor.execute(f'{insert} RETURNING "{row._meta.pk.column}"', values)
            [(row.pk,)] = cursor.fetchall()
        else:
            cursor.execute(insert, values)
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


def update_rows(model: type[Model], values: Mapping[str, object], clauses: str, *parameters: object) -> int:
    """Sets the fields named in `values`, and gives the number of rows. `clauses` follow the assignments."""
    database, fields = connections[DEFAULT_DB_ALIAS], _fields(model)
    assignments = ", ".join(f'"{fields[name].column}" = %s' for name in values)
    prepared = [fields[name].get_db_prep_save(value, database) for name, value in values.items()]
    with database.cursor() as cursor:
        cursor.execute(
            f"UPDATE {model._meta.db_table} SET {assignments} {clauses}",
            [*prepared, *map(_adapted, parameters)],
        )
        return int(cursor.rowcount)


def _fetch(sql: str, parameters: tuple[object, ...]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, list(map(_adapted, parameters)))
        return list(cursor.fetchall())


def _adapted(value: object) -> Any:
    """SQLite stores a UUID as its hex digits, which PostgreSQL accepts too."""
    if isinstance(value, datetime):
        return connection.ops.adapt_datetimefield_value(value)
    return value.hex if isinstance(value, UUID) else value


@cache
def _fields(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {field.attname: field for field in model._meta.concrete_fields}


@cache
def _selection(model: type[Model], deferred: str) -> tuple[str, list[str], list[Reader]]:
    fields = {name: field for name, field in _fields(model).items() if name != deferred}
    columns = ", ".join(f'"{field.column}"' for field in fields.values())
    return f"SELECT {columns} FROM {model._meta.db_table}", list(fields), list(map(_reader, fields.values()))


def _reader(field: "Field[Any, Any]") -> Reader:
    if hasattr(field, "from_db_value"):
        return lambda value: field.from_db_value(value, None, connection)
    if isinstance(field, DateTimeField):
        # SQLite keeps UTC without saying so.
        return lambda moment: moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    return field.to_python
