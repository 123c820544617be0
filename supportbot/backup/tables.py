"""Every table's rows as lines of JSON, which are the same on SQLite and on PostgreSQL."""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from hashlib import blake2b
from itertools import islice
from typing import Any

from django.core.management.color import no_style
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import ExpressionWrapper, F, Field, Model, TextField

from conversations.desk.models import SearchEntry
from policies.secrets.fields import SecretField

BATCH_ROWS = 500
Migration = tuple[str, str]


def applied_migrations() -> list[Migration]:
    loader = MigrationLoader(connection)
    return sorted(set(loader.applied_migrations))


def tables_after(migrations: list[Migration]) -> dict[str, type[Model]]:
    """As those migrations left them, which may be before this code. The search index is built anew."""
    models = MigrationLoader(None).project_state(migrations).apps.get_models(include_auto_created=True)
    tables = {model._meta.db_table: model for model in models if not model._meta.proxy}
    return {name: model for name, model in tables.items() if name != SearchEntry._meta.db_table}


@contextmanager
def snapshot() -> Iterator[None]:
    """All reads see one moment, and no writer waits for them."""
    with connection.cursor() as cursor:
        # `atomic` would take SQLite's write lock.
        cursor.execute("BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def read_lines(model: type[Model]) -> Iterator[bytes]:
    columns = [
        ExpressionWrapper(F(name), field) if isinstance(field, TextField) else F(name)
        for name, field in _stored_fields(model).items()
    ]
    for row in model._base_manager.order_by("pk").values_list(*columns).iterator(BATCH_ROWS):
        yield json.dumps(row, default=_as_text).encode() + b"\n"


def replace_rows(model: type[Model], lines: Iterable[bytes]) -> None:
    """In plain SQL, so that no default, timestamp or signal touches them. Hold a transaction."""
    quote, fields = connection.ops.quote_name, list(_stored_fields(model).values())
    table = quote(model._meta.db_table)
    columns = ", ".join(quote(str(field.column)) for field in model._meta.local_concrete_fields)
    insert = f"INSERT INTO {table} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
    rows = (
        [
            field.get_db_prep_save(field.to_python(value), connection)
            for field, value in zip(fields, json.loads(line), strict=True)
        ]
        for line in lines
    )
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {table}")
        while batch := list(islice(rows, BATCH_ROWS)):
            cursor.executemany(insert, batch)
        for statement in connection.ops.sequence_reset_sql(no_style(), [model]):
            cursor.execute(statement)


def checksum(lines: Iterable[bytes]) -> str:
    """The order of rows and of JSON keys, and the spelling of numbers, are each database's own."""
    total = 0
    for line in lines:
        row = json.dumps(json.loads(line, parse_float=_plain_number), sort_keys=True)
        total += int.from_bytes(blake2b(row.encode(), digest_size=16).digest())
    return f"{total:x}"


def _stored_fields(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    """Secrets are copied as plain columns, so they stay encrypted."""
    return {
        field.attname: TextField() if isinstance(field, SecretField) else field
        for field in model._meta.local_concrete_fields
    }


def _as_text(value: object) -> str:
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def _plain_number(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number
