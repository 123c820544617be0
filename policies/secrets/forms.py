from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from infra.cipher import Unreadable


class SecretKeepingForm(forms.ModelForm[Any]):
    """Keeps a saved secret only for the server that it was typed for.

    Otherwise anyone who may edit the page could have the secret sent to a server of their own.
    """

    secret_field = "secret"
    # Those that say where the secret is sent, and how.
    address_fields: tuple[str, ...] = ("url",)

    def clean(self) -> dict[str, Any]:
        super().clean()
        saved = getattr(self.instance, self.secret_field)
        is_kept = (saved or isinstance(saved, Unreadable)) and not self.cleaned_data.get(self.secret_field)
        if is_kept and not self.errors and self.has_new_server():
            self.add_error(self.secret_field, _("The server has changed, so type the secret again."))
        return self.cleaned_data

    def has_new_server(self) -> bool:
        return any(name in self.changed_data for name in self.address_fields)
