from typing import Any

from django import forms
from django.core.validators import validate_email
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminSelectWidget, UnfoldAdminTextInputWidget

from conversations.actions.journal import Refused
from conversations.privacy.finding import FINDERS, Person


class FindForm(forms.Form):
    by = forms.ChoiceField(
        label=_("Find by"),
        choices=[
            ("email", _("E-mail")),
            ("phone", _("Phone")),
            ("order", _("Order number")),
            ("id", _("Customer ID on your website")),
            ("conversation", _("Conversation: its ID or the address of its page")),
        ],
        widget=UnfoldAdminSelectWidget,
    )
    value = forms.CharField(label=_("Look for"), max_length=500, widget=UnfoldAdminTextInputWidget)

    person: Person

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            by, value = self.cleaned_data["by"], self.cleaned_data["value"]
            try:
                if by == "email":
                    validate_email(value)
                self.person = FINDERS[by](value)
            except forms.ValidationError as error:
                self.add_error("value", error)
            except Refused as refusal:
                self.add_error("value", str(refusal))
        return self.cleaned_data
