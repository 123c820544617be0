from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import TextField
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin
from unfold.decorators import action
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget, UnfoldAdminTextareaWidget

from policies.admin_base import admin_page
from policies.catalogue.actions import issue_key
from policies.catalogue.connector import ConnectorError, fetch
from policies.catalogue.forms import ConnectorForm, TryConnectorForm
from policies.catalogue.models import ApiKey, Connector
from policies.tables.jobs import importer_for
from policies.tables.plan import PREVIEW_ROWS, preview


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


@admin.register(Connector)
class ConnectorAdmin(ModelAdmin):
    form = ConnectorForm
    list_display = ["kind", "url", "is_active"]
    list_before_template = "catalogue/connectors_hint.html"
    actions_detail = ["try_out"]
    formfield_overrides = {TextField: {"widget": UnfoldAdminTextareaWidget(attrs={"rows": 5})}}

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        # A read-only page would print the secret's value.
        may_edit = obj is None or self.has_change_permission(request, obj)
        secret = ["secret_header", "secret", "forget_secret"] if may_edit else ["secret_header"]
        return [
            (None, {"fields": ["kind", "url", "list_url", "timeout_seconds", "is_active"]}),
            (_("Access"), {"fields": secret}),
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
    importer = importer_for(connector.kind)
    try:
        records = fetch(connector, importer, connector.url, number=value, query=value)
    except ConnectorError as error:
        return {"error": str(error)}
    return {"preview": preview(records[:PREVIEW_ROWS])}
