from collections.abc import Iterator
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import TextField
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from unfold.admin import ModelAdmin
from unfold.decorators import action
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget, UnfoldAdminTextareaWidget

from policies.admin_base import admin_page
from policies.catalogue.actions import issue_key
from policies.catalogue.connector import ConnectorError, fetch
from policies.catalogue.forms import ConnectorForm, TryConnectorForm
from policies.catalogue.importers import importer_of
from policies.catalogue.models import ApiKey, Connector, Record
from policies.catalogue.ownership import contacts_of
from policies.tables.plan import PREVIEW_ROWS, preview

MISSING_NUMBER = "999999999"


class ApiKeyForm(forms.ModelForm[ApiKey]):
    scopes = forms.MultipleChoiceField(
        label=_("What it may do"),
        choices=ApiKey.Scope.choices,
        widget=UnfoldAdminCheckboxSelectMultipleWidget,
        required=False,
        help_text=_("With nothing ticked, only the first."),
    )

    def clean_scopes(self) -> list[str]:
        return list(self.cleaned_data["scopes"] or ApiKey().scopes)


@admin.register(ApiKey)
class ApiKeyAdmin(ModelAdmin):
    form = ApiKeyForm
    list_display = ["title", "ending", "created_at", "used_at"]
    list_before_template = "catalogue/keys_hint.html"

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        if change:
            obj.save()
        else:
            obj.shown_once = issue_key(obj)

    def response_add(
        self, request: HttpRequest, obj: Any, post_url_continue: str | None = None
    ) -> HttpResponse:
        """A page, not a message: that would put the key in a cookie."""
        return admin_page(self, request, "catalogue/new_key.html", _("New API key"), secret=obj.shown_once)


def access_fieldset(page: ModelAdmin, request: HttpRequest, obj: Any) -> tuple[StrOrPromise, dict[str, Any]]:
    # A read-only page would print the secret's value.
    may_edit = obj is None or page.has_change_permission(request, obj)
    return _("Access"), {
        "fields": ["secret_header", "secret", "forget_secret"] if may_edit else ["secret_header"]
    }


@admin.register(Connector)
class ConnectorAdmin(ModelAdmin):
    form = ConnectorForm
    list_display = ["__str__", "url", "is_active"]
    list_before_template = "catalogue/connectors_hint.html"
    actions_detail = ["try_out"]
    formfield_overrides = {TextField: {"widget": UnfoldAdminTextareaWidget(attrs={"rows": 5})}}

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        return [
            (None, {"fields": ["kind", "url", "list_url", "timeout_seconds", "is_active"]}),
            access_fieldset(self, request, obj),
            (_("Reading the answer"), {"fields": ["records_path", "field_mapping", "stage_mapping"]}),
        ]

    @action(description=_("Test the connection"), url_path="test", icon="cable", permissions=["change"])  # type: ignore[untyped-decorator]
    def try_out(self, request: HttpRequest, object_id: int) -> HttpResponse:
        connector = get_object_or_404(Connector, pk=object_id if str(object_id).isdecimal() else None)
        form = TryConnectorForm(request.POST or None)
        outcome = _try(connector, form.cleaned_data["value"]) if form.is_valid() else {}
        return admin_page(
            self, request, "catalogue/try_connector.html", _("Test the connection"), form=form, **outcome
        )


def _try(connector: Connector, value: str) -> dict[str, object]:
    importer = importer_of(connector)
    try:
        records = fetch(connector, importer, connector.url, number=value, query=value)
    except ConnectorError as error:
        return {"error": str(error)}
    warnings = list(_warnings(connector, records[0])) if records and isinstance(records[0], Record) else []
    return {"preview": preview(records[:PREVIEW_ROWS]), "warnings": warnings}


def _warnings(connector: Connector, record: Record) -> Iterator[StrOrPromise]:
    if not contacts_of(record):
        yield (
            _("It has no e-mail or phone, so only a signed-in customer can prove that it is theirs.")
            if record.customer_id
            else _("Nobody could prove that this record is theirs. Map email, phone or customer_id.")
        )
    try:
        fetch(connector, importer_of(connector), connector.url, number=MISSING_NUMBER)
    except ConnectorError as error:
        yield _(
            "A number that does not exist must get a 404 in JSON, an empty list or null. "
            "Customers who mistype theirs would go to a person: %(error)s"
        ) % {"error": error}
        Connector.objects.filter(pk=connector.pk).update(failing_since=None)
