"""Rows become records in two steps: `plan` checks all and writes nothing, and `save` writes all at once."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import IO, Any, ClassVar, Generic, TypeVar

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Model
from django.utils.text import Truncator, capfirst
from django.utils.translation import gettext as _

from policies.models import Business, Language
from policies.tables.cells import Spelling
from policies.tables.problems import Problems, TableError
from policies.tables.read import Column, Row, Table, read_table
from policies.tables.upsert import Upsert

Record = TypeVar("Record", bound=Model)
Values = dict[str, Any]
# Called with the rows done and the rows in all.
Progress = Callable[[int, int], None]

CHUNK_ROWS = 900
PREVIEW_ROWS = 10


@dataclass
class Plan(Generic[Record]):
    upsert: Upsert
    created: int = 0
    updated: int = 0
    unchanged: int = 0
    first_records: list[Record] = field(default_factory=list)


class Importer(ABC, Generic[Record]):
    """What files, the bulk API and demo data share for one kind of record."""

    model: type[Record]
    # The fields that tell one record from another. The first has an index.
    unique: ClassVar[tuple[str, ...]]
    previewed: ClassVar[tuple[str, ...]]
    extensions: ClassVar[str] = ".csv,.tsv,.txt,.xlsx"

    def __init__(self) -> None:
        self.languages = list(dict.fromkeys([*Language.objects.values_list("key", flat=True), "en", "ru"]))
        self.business = Business.load()

    @abstractmethod
    def columns(self) -> list[Column]: ...

    @abstractmethod
    def identity(self, values: Values) -> tuple[str, ...]:
        """The row's values of `unique`."""

    def fill(self, record: Record, values: Values) -> None:
        """A field that the row lacks keeps its value, and an empty one is cleared."""
        for name, value in values.items():
            is_text = isinstance(getattr(record, name), str)
            setattr(record, name, "" if value is None and is_text else value)

    def combine(self, earlier: Row, values: Values) -> None:
        """Called for a second row with the same identity."""
        raise ValidationError(_("It repeats an earlier one (%(place)s)."), params={"place": earlier.place})

    def after_save(self) -> None:
        """Runs in the transaction."""

    def read(self, file: IO[bytes], file_name: str, spelling: Spelling) -> Table:
        return read_table(file, self.columns(), spelling)

    def language_of(self, text: str) -> str:
        """For text whose language the file does not name."""
        if len(re.findall("[а-яА-Я]", text[:500])) * 10 > len(text[:500]):
            return "ru"
        return "en" if self.business.default_language == "ru" else self.business.default_language

    def build(self, values: Values, record: Record | None = None) -> Record:
        """The record with these values, unsaved. Raises ValidationError."""
        record = record or self.model()
        self.fill(record, values)
        try:
            record.clean_fields()
        except ValidationError as error:
            faults = error.message_dict.items()
            raise ValidationError(
                [f"{self.title_of(name)}: {' '.join(texts)}" for name, texts in faults]
            ) from None
        return record

    def title_of(self, name: str) -> str:
        return str(capfirst(getattr(self.model._meta.get_field(name), "verbose_name", name)))

    def preview(self, records: list[Record]) -> dict[str, object]:
        """For the theme's table component."""
        return {
            "headers": [self.title_of(name) for name in self.previewed],
            "rows": [[_shown(record, name) for name in self.previewed] for record in records],
        }

    def plan(
        self, rows: Sequence[Row], progress: Progress | None = None, is_demo: bool = False
    ) -> Plan[Record]:
        """Raises TableError unless every row is good."""
        plan, problems = Plan[Record](Upsert(self.model, self.unique)), Problems()
        distinct = self._distinct(rows, problems)
        for done, (row, saved) in enumerate(self._with_saved(distinct)):
            if progress and done % CHUNK_ROWS == 0:
                progress(done, len(distinct))
            with problems.at(row.place):
                self._plan_row(plan, row.values | {"is_demo": is_demo}, saved)
        problems.raise_any()
        return plan

    def plan_table(self, table: Table, progress: Progress | None = None) -> Plan[Record]:
        """A value that seems to be missing is often there, under a header that was not recognised."""
        try:
            return self.plan(table.rows, progress)
        except TableError as error:
            if not table.ignored_headers:
                raise
            hint = _("These columns are not known and will be left out: %(headers)s.")
            raise TableError(hint % {"headers": ", ".join(table.ignored_headers)}, *error.problems) from None

    @transaction.atomic
    def save(self, plan: Plan[Record]) -> None:
        if plan.created or plan.updated:
            plan.upsert.execute()
            self.after_save()

    def _plan_row(self, plan: Plan[Record], values: Values, saved: Record | None) -> None:
        before = dict(vars(saved)) if saved else {}
        # Real data takes a demo record's place and keeps nothing of it.
        record = self.build(values, None if before.get("is_demo") else saved)
        if len(plan.first_records) < PREVIEW_ROWS:
            plan.first_records.append(record)
        if vars(record) == before:
            plan.unchanged += 1
            return
        plan.upsert.add(record, before)
        plan.updated += bool(saved)
        plan.created += not saved

    def _distinct(self, rows: Sequence[Row], problems: Problems) -> dict[tuple[str, ...], Row]:
        distinct: dict[tuple[str, ...], Row] = {}
        for row in rows:
            if (earlier := distinct.setdefault(self.identity(row.values), row)) is not row:
                with problems.at(row.place):
                    self.combine(earlier, row.values)
        return distinct

    def _with_saved(self, rows: dict[tuple[str, ...], Row]) -> Iterator[tuple[Row, Record | None]]:
        keys = list(rows)
        for start in range(0, len(keys), CHUNK_ROWS):
            chunk = keys[start : start + CHUNK_ROWS]
            records = self.model._default_manager.filter(
                **{f"{self.unique[0]}__in": [key[0] for key in chunk]}
            )
            saved = {tuple(getattr(record, name) for name in self.unique): record for record in records}
            yield from ((rows[key], saved.get(key)) for key in chunk)


def _shown(record: Model, name: str) -> str:
    value = getattr(record, f"get_{name}_display", lambda: getattr(record, name))()
    text = " / ".join(value.values()) if isinstance(value, dict) else "" if value is None else str(value)
    return Truncator(" · ".join(filter(None, text.splitlines()))).chars(80)
