"""Reads that every message makes. The ORM takes ten times as long to write their SQL as it takes to run."""

from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import Expression, Model, QuerySet

Row = TypeVar("Row", bound=Model)


class Given(Expression):
    """Stands in a prepared query for the value that each run gives under this name."""

    def __init__(self, name: str, field: Any) -> None:
        super().__init__(output_field=field)
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        return "%s", [self]


class Prepared(Generic[Row]):
    """A queryset that is compiled at its first run, and not again."""

    def __init__(self, query: QuerySet[Row, Any]) -> None:
        self._query = query

    def rows(self, **given: Any) -> list[Any]:
        """A sequence of the selected columns for each row."""
        compiler, sql, params, converters = self._compiled
        values = [
            param.output_field.get_db_prep_value(given[param.name], connection)
            if isinstance(param, Given)
            else param
            for param in params
        ]
        with connection.cursor() as cursor:
            cursor.execute(sql, values)
            return list(compiler.apply_converters(cursor.fetchall(), converters))

    def values(self, **given: Any) -> list[Any]:
        return [row[0] for row in self.rows(**given)]

    def instances(self, **given: Any) -> list[Row]:
        """For a query on one model's own fields."""
        compiler = self._compiled[0]
        names = [column.target.attname for column, _sql, _alias in compiler.select]
        return [compiler.query.model.from_db(connection.alias, names, row) for row in self.rows(**given)]

    def get(self, **given: Any) -> Row:
        for instance in self.instances(**given):
            return instance
        raise self._query.model.DoesNotExist  # type: ignore[attr-defined]

    @cached_property
    def _compiled(self) -> tuple[Any, str, Any, Any]:
        compiler = self._query.all().query.get_compiler(connection.alias)
        sql, params = compiler.as_sql()
        return compiler, sql, params, compiler.get_converters([column for column, *_rest in compiler.select])
