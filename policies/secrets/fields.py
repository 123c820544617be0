from typing import Any

from django import forms
from django.db import models
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminPasswordWidget

from infra.cipher import Unreadable, decrypt, encrypt


class SecretFormField(forms.CharField):
    """Never rendered with its value."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options | {"widget": UnfoldAdminPasswordWidget({"autocomplete": "new-password"})})

    def get_bound_field(self, form: forms.BaseForm, field_name: str) -> forms.BoundField:
        saved = form.get_initial_for_field(self, field_name)
        if isinstance(saved, Unreadable):
            self.widget.attrs["placeholder"] = _("The server's secret key has changed. Type this again.")
        elif saved:
            self.required = False
            self.widget.attrs["placeholder"] = _("Saved. Leave it empty to keep it.")
        return super().get_bound_field(form, field_name)

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool(data) and super().has_changed(initial, data)


class SecretField(models.CharField):
    """No query can match it, since each save encrypts it differently. `max_length` limits what is typed."""

    def get_internal_type(self) -> str:
        return "TextField"

    def db_type(self, connection: Any) -> str:
        return "text"

    def from_db_value(self, stored: str, *args: Any) -> str:
        return decrypt(stored)

    def get_prep_value(self, secret: Any) -> str:
        return encrypt(secret)

    def formfield(self, **options: Any) -> Any:
        options["form_class"] = SecretFormField
        return super().formfield(**options)

    def save_form_data(self, instance: models.Model, typed: str) -> None:
        if typed:
            super().save_form_data(instance, typed)
