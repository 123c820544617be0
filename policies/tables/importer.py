"""Rows become records in two steps: `plan` checks all and writes nothing, and `save` writes all at once."""

import re
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import IO, Any, ClassVar, Generic

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from policies.models import Business, Language
from policies.tables.files import MOST_SECONDS, File, read_bytes, too_heavy
from policies.tables.layouts import Layout, in_our_layout
from policies.tables.mappings import with_remembered
from policies.tables.plan import Plan, Record
from policies.tables.problems import Problems, TableError
from policies.tables.read import Choices, Column, Row, Table, load_sheet, read_rows
from policies.tables.sheets import Sheet
from policies.tables.upsert import Upsert

__all__ = ["Importer", "Record", "Values"]

Values = dict[str, Any]
# Called with the rows done and the rows in all.
Progress = Callable[[int, int], None]
Identity = tuple[str, ...]

CHUNK_ROWS = 900


class Importer(ABC, Generic[Record]):
    """What files, the bulk API and demo data share for one kind of record."""

    model: type[Record]
    # The fields that tell one record from another. The first has an index, and comes from a required column.
    unique: ClassVar[tuple[str, ...]]
    extensions: ClassVar[str] = ".csv,.tsv,.txt,.xlsx,.json"
    layouts: ClassVar[Sequence[Layout]] = ()

    def __init__(self) -> None:
        self.languages = list(dict.fromkeys([*Language.objects.values_list("key", flat=True), "en", "ru"]))
        self.business = Business.load()

    @abstractmethod
    def columns(self) -> list[Column]:
        """Those that a live connection supplies too."""

    def file_columns(self) -> list[Column]:
        return self.columns()

    @abstractmethod
    def identity(self, values: Values) -> Identity:
        """The row's values of `unique`."""

    def sheet(self, file: File, choices: Choices) -> Sheet:
        return in_our_layout(load_sheet(file.content, self.file_columns(), choices), self.layouts)

    def tidy(self, table: Table) -> None:
        """Changes the rows of a file or an API request before they are planned."""

    def fill(self, record: Record, values: Values) -> None:
        """A field that the row lacks keeps its value, and an empty one is cleared."""
        for name, value in values.items():
            is_text = isinstance(getattr(record, name), str)
            setattr(record, name, "" if value is None and is_text else value)

    def combine(self, earlier: Row, values: Values) -> None:
        """Called for a second row with the same identity."""
        raise ValidationError(_("It repeats an earlier one (%(place)s)."), params={"place": earlier.place})

    def removable(self) -> QuerySet[Record]:
        """The records that go when a file that should hold them all does not."""
        return self.model._default_manager.all()

    def finish_here(self) -> None:
        """Does at once what `after_save` left to the background."""

    def after_save(self) -> None:
        """Runs in the transaction."""

    def read(self, opened: IO[bytes], file_name: str, choices: Choices) -> Table:
        file = File(file_name, read_bytes(opened))
        sheet = self.sheet(file, choices)
        table = read_rows(sheet, self.file_columns(), with_remembered(self.model, sheet.headers, choices))
        self.tidy(table)
        return table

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

    def plan(
        self,
        rows: Sequence[Row],
        progress: Progress | None = None,
        *,
        is_demo: bool = False,
        remove_up_to: int = 0,
    ) -> Plan[Record]:
        """Raises TableError unless every row is good.

        Records that no row names are removed if their id is at most `remove_up_to`.
        """
        plan, problems = Plan[Record](Upsert(self.model, self.unique)), Problems()
        distinct = self._distinct([row for row in rows if not row.is_withheld], problems)
        deadline = time.thread_time() + MOST_SECONDS
        for done, (identity, saved) in enumerate(self._with_saved(list(distinct))):
            if progress and done % CHUNK_ROWS == 0:
                progress(done, len(distinct))
            if time.thread_time() > deadline:
                raise too_heavy()
            row, before = distinct[identity], dict(vars(saved)) if saved else {}
            with problems.at(row.place):
                # Real data takes a demo record's place and keeps nothing of it.
                kept = None if before.get("is_demo") else saved
                plan.add(self.build(row.values | {"is_demo": is_demo}, kept), before)
        problems.raise_any()
        withheld = [row for row in rows if row.is_withheld]
        plan.withheld = len(withheld)
        named = list(set(self._identities(withheld)) - distinct.keys())
        gone = {saved.pk for _identity, saved in self._with_saved(named) if saved}
        if remove_up_to:
            stored = self.removable().filter(pk__lte=remove_up_to).values_list("pk", *self.unique)
            gone.update(row[0] for row in stored.iterator() if row[1:] not in distinct)
        plan.removed_ids = sorted(gone)
        return plan

    def plan_table(
        self, table: Table, progress: Progress | None = None, remove_up_to: int = 0
    ) -> Plan[Record]:
        """A value that seems to be missing is often there, under a header that was not recognised."""
        try:
            return self.plan(table.rows, progress, remove_up_to=remove_up_to)
        except TableError as error:
            hint = _("These columns are not known and will be left out: %(headers)s.")
            hints = [hint % {"headers": ", ".join(table.ignored_headers)}] if table.ignored_headers else []
            explained = TableError(*hints, *error.problems)
            explained.outline = table.outline
            raise explained from None

    def newest_id(self) -> int:
        return self.model._default_manager.order_by("-pk").values_list("pk", flat=True).first() or 0

    @transaction.atomic
    def save(self, plan: Plan[Record]) -> None:
        if plan.created or plan.updated or plan.removed:
            for start in range(0, plan.removed, CHUNK_ROWS):
                self.model._default_manager.filter(
                    pk__in=plan.removed_ids[start : start + CHUNK_ROWS]
                ).delete()
            plan.upsert.execute()
            self.after_save()

    def _distinct(self, rows: Sequence[Row], problems: Problems) -> dict[Identity, Row]:
        distinct: dict[Identity, Row] = {}
        for row in rows:
            if (earlier := distinct.setdefault(self.identity(row.values), row)) is not row:
                with problems.at(row.place):
                    self.combine(earlier, row.values)
        return distinct

    def _identities(self, withheld: Sequence[Row]) -> Iterator[Identity]:
        for row in withheld:
            # A draft may have no title or code yet.
            with suppress(KeyError):
                yield self.identity(row.values)

    def _with_saved(self, identities: list[Identity]) -> Iterator[tuple[Identity, Record | None]]:
        for start in range(0, len(identities), CHUNK_ROWS):
            chunk = identities[start : start + CHUNK_ROWS]
            records = self.model._default_manager.filter(
                **{f"{self.unique[0]}__in": [key[0] for key in chunk]}
            )
            saved = {tuple(getattr(record, name) for name in self.unique): record for record in records}
            yield from ((key, saved.get(key)) for key in chunk)
