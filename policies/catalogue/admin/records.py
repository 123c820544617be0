from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet, TextField
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminSelectWidget, UnfoldAdminTextareaWidget

from policies.catalogue.actions import save_record
from policies.catalogue.importers import RecordImporter, record_importer
from policies.catalogue.models import Order, Record
from policies.catalogue.models.record import number_key
from policies.records.schema import ORDER
from policies.schema import lines
from policies.tables.pages import ImportingAdmin


class RecordForm(forms.ModelForm[Record]):
    """The stage is chosen with its kind, so that one page serves a new record of any kind."""

    kind_and_stage = forms.ChoiceField(label=_("Stage"), widget=UnfoldAdminSelectWidget)
    typed_details = forms.CharField(
        label=_("Fields"), required=False, widget=UnfoldAdminTextareaWidget({"rows": 4})
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        record = self.instance
        has_kind = record.pk or isinstance(record, Order)
        self.importer = record_importer(record.kind) if has_kind else RecordImporter()
        titles = {kind.key: str(kind) for kind in self.importer.kinds}
        self.fields["kind_and_stage"].choices = [  # type: ignore[attr-defined]
            (f"{kind} {key}", title if has_kind else f"{titles[kind]}: {title}")
            for kind, stages in self.importer.stages.items()
            for key, title in stages.items()
        ]
        keys = dict.fromkeys(key for fields in self.importer.fields.values() for key in fields)
        self.initial["kind_and_stage"] = f"{record.kind} {record.stage}"
        self.initial["typed_details"] = "\n".join(
            f"{key}: {'; '.join(lines(record.details.get(key, '')))}" for key in keys
        )
        if not keys:
            self.fields["typed_details"].widget = forms.HiddenInput()

    def clean(self) -> dict[str, Any]:
        super().clean()
        if chosen := self.cleaned_data.get("kind_and_stage"):
            kind, stage = chosen.split()
            pairs = (line.partition(":") for line in lines(self.cleaned_data.get("typed_details", "")))
            details = {key.strip(): value.strip() for key, _colon, value in pairs if value.strip()}
            self.instance.details = {}
            try:
                self.importer.fill(self.instance, {"kind": kind, "stage": stage, "details": details})
            except ValidationError as error:
                self.add_error("typed_details", error)
        return self.cleaned_data


@admin.register(Record)
class RecordAdmin(ImportingAdmin):
    table = "records"
    form = RecordForm
    list_display = ["number", "kind", "shown_stage", "name", "email", "demo"]
    list_filter = ["is_demo"]
    sortable_by = ()
    search_fields = ["number"]
    search_help_text = _("Whole number, e-mail or customer ID")
    formfield_overrides = {TextField: {"widget": UnfoldAdminTextareaWidget(attrs={"rows": 3})}}
    parts: list[tuple[Any, list[Any]]] = [
        (None, ["items"]),
        (_("Customer"), ["customer_id", "email", "phone", "name"]),
    ]

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        may_edit = obj is None or self.has_change_permission(request, obj)
        stage, details = ("kind_and_stage", "typed_details") if may_edit else ("shown_stage", "shown_details")
        (_title, first), *rest = self.parts
        sections = [(None, [("number", stage), *first, details]), *rest]
        return [(title, {"fields": fields}) for title, fields in sections]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Record]:
        records: QuerySet[Record] = super().get_queryset(request)
        return records if self.model is Order else records.exclude(kind=ORDER)

    @admin.display(description=_("stage"))
    def shown_stage(self, record: Record) -> str:
        return record.get_stage_display()

    @admin.display(description=_("fields"))
    def shown_details(self, record: Record) -> str:
        return "\n".join(f"{key}: {value}" for key, value in record.details.items())

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Record], search_term: str
    ) -> tuple[QuerySet[Record], bool]:
        if term := search_term.strip():
            queryset = queryset.filter(
                Q(number_key=number_key(term)) | Q(email=term.lower()) | Q(customer_id=term)
            )
        return queryset, False

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        save_record(obj)


@admin.register(Order)
class OrderAdmin(RecordAdmin):
    table = "orders"
    list_display = ["number", "shown_stage", "name", "email", "promised_on", "delivered_on", "demo"]
    list_filter = ["stage", "is_demo"]
    parts = [
        (None, [("items", "categories")]),
        (_("Customer"), ["customer_id", "email", "phone", "name", "address"]),
        (_("Delivery"), ["placed_on", "promised_on", "delivered_on", "tracking"]),
    ]
