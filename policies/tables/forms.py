"""The upload, and the step where staff say what a file's columns and statuses mean."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from unfold.widgets import UnfoldAdminFileFieldWidget, UnfoldAdminSelectWidget, UnfoldBooleanWidget

from policies.tables import jobs
from policies.tables.cells import as_date, as_number
from policies.tables.columns import ChoiceColumn
from policies.tables.files import MAX_FILE_MB, File, bundle, read_bytes
from policies.tables.importer import Importer
from policies.tables.mappings import guess_columns, guess_value
from policies.tables.models import Import
from policies.tables.problems import Outline, TableError
from policies.tables.read import Choices
from policies.tables.sheets import MAX_ROWS

FROM_FILE = ("", _("Work it out from the file"))
DATE_ORDERS = [FROM_FILE, ("dmy", _("Day first: 31/12/2030")), ("mdy", _("Month first: 12/31/2030"))]
DECIMAL_MARKS = [FROM_FILE, (",", _("Comma: 1.500,50")), (".", _("Point: 1,500.50"))]


class FilesWidget(UnfoldAdminFileFieldWidget):
    allow_multiple_selected = True


class FilesField(forms.FileField):
    widget = FilesWidget

    def clean(self, data: Any, initial: Any = None) -> File:
        clean_one = super().clean
        try:
            return bundle([File(file.name, read_bytes(file)) for file in map(clean_one, data or [None])])
        except TableError as error:
            raise forms.ValidationError(list(error.problems)) from None


class UploadForm(forms.Form):
    file = FilesField(label=_("File"), max_length=255, help_text=_("Up to %(size)d MB and %(rows)d rows."))
    removes_missing = forms.BooleanField(
        label=_("Remove what the file no longer holds"),
        help_text=_("For a file with everything in it. The preview says what would go."),
        required=False,
        widget=UnfoldBooleanWidget,
    )

    def __init__(self, importer: Importer[Any], *args: Any) -> None:
        super().__init__(*args)
        file = self.fields["file"]
        file.widget.attrs["accept"] = importer.extensions
        file.help_text = str(file.help_text) % {"size": MAX_FILE_MB, "rows": MAX_ROWS}


class MappingForm(forms.Form):
    def __init__(self, job: Import, data: Any = None) -> None:
        super().__init__(data)
        self._job, self._outline = job, Outline(**job.report.get("outline", {}))
        self._importer = jobs.importer_for(job.table)
        # By field name: a column's key, and the file's own status.
        self._statuses: dict[str, tuple[str, str]] = {}
        if self._outline.encodings:
            readings = [("", "—"), *self._outline.encodings.items()]
            self._add("encoding", _("Which reads right?"), readings, job.encoding, required=True)
        elif self._outline.headers:
            self._add_statuses()
            self._add_spelling()
            self._add_columns()

    def choices(self) -> Choices:
        data, earlier = self.cleaned_data, jobs.choices_of(self._job)
        columns, values = dict(earlier.columns), {key: dict(told) for key, told in earlier.values.items()}
        for name, header in data.items():
            # Only what staff changed is kept, so the rest still follows the usual headers.
            if (key := name.removeprefix("column_")) != name and header != self._outline.matched.get(key, ""):
                columns[key] = header
        for name, (key, theirs) in self._statuses.items():
            if data[name]:
                values.setdefault(key, {})[theirs] = data[name]
        spelling = {name: data[name] for name in ("encoding", "date_order", "decimal_mark") if name in data}
        return replace(earlier, columns=columns, values=values, **spelling)

    def _add_statuses(self) -> None:
        for column in self._importer.file_columns():
            if isinstance(column, ChoiceColumn):
                told = self._job.values.get(column.key, {})
                for theirs in [*self._outline.unknown_values.get(column.key, []), *told]:
                    name = f"value_{len(self._statuses)}"
                    self._statuses[name] = column.key, theirs
                    label = _("“%(value)s” means") % {"value": theirs}
                    initial = told.get(theirs) or guess_value(column, theirs)
                    self._add(name, label, [("", "—"), *column.labels.items()], initial)

    def _add_spelling(self) -> None:
        parsers = [column.parse for column in self._importer.file_columns()]
        if as_date in parsers:
            self._add("date_order", _("Order of dates"), DATE_ORDERS, self._job.date_order)
        if as_number in parsers:
            self._add("decimal_mark", _("Decimal mark"), DECIMAL_MARKS, self._job.decimal_mark)

    def _add_columns(self) -> None:
        columns = self._importer.file_columns()
        headers = [
            (header, f"{header} — {cell}" if cell else header)
            for header, cell in self._outline.headers.items()
        ]
        is_first_try = self._job.state == Import.State.UNCLEAR and not self._job.columns
        guesses = guess_columns(columns, self._outline) if is_first_try else {}
        for column in columns:
            name, title = f"column_{column.key}", column.title or self._importer.title_of(column.key)
            initial = self._outline.matched.get(column.key) or guesses.get(column.key, "")
            self._add(name, title, [("", _("Not in the file")), *headers], initial, required=column.required)
            if column.key in guesses:
                self.fields[name].help_text = _("A guess. Check it.")

    def _add(
        self,
        name: str,
        label: StrOrPromise,
        choices: Iterable[tuple[str, StrOrPromise]],
        initial: str,
        required: bool = False,
    ) -> None:
        self.fields[name] = forms.ChoiceField(
            label=label,
            choices=list(choices),
            initial=initial,
            required=required,
            widget=UnfoldAdminSelectWidget,
        )
