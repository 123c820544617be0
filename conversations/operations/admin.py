from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db.models import TextField
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin
from unfold.widgets import UnfoldAdminSelectWidget, UnfoldAdminTextareaWidget

from conversations.operations.models import Call
from policies.catalogue.admin.connections import access_fieldset
from policies.catalogue.connector import read_mapping
from policies.catalogue.forms import SecretHeaderForm, check_address, check_path
from routing.rulebook.draft import draft_book
from routing.rulebook.names import title_of


def _operations() -> list[tuple[str, str]]:
    book = draft_book()
    return [(key, title_of(book, "operations", key)) for key in book.operations]


class CallForm(SecretHeaderForm):
    operation = forms.ChoiceField(label=_("Operation"), choices=_operations, widget=UnfoldAdminSelectWidget)

    def clean_url(self) -> str:
        url: str = self.cleaned_data["url"]
        check_address({"number"}, url, needs_one=False)
        return url

    def clean_body_mapping(self) -> str:
        mapping: str = self.cleaned_data["body_mapping"]
        for name, path in read_mapping(mapping):
            if not (name and path):
                raise ValidationError(_("Write each line as yours = ours."))
            check_path(path)
        return mapping


@admin.register(Call)
class CallAdmin(ModelAdmin):
    form = CallForm
    list_display = ["operation", "method", "url"]
    formfield_overrides = {TextField: {"widget": UnfoldAdminTextareaWidget(attrs={"rows": 4})}}

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        return [
            (
                None,
                {"fields": ["operation", "method", "url", "body_mapping", "timeout_seconds", "honours_keys"]},
            ),
            access_fieldset(self, request, obj),
        ]
