from typing import Any

from django import forms
from django.core.validators import URLValidator
from django.template.loader import render_to_string
from django.utils.functional import lazy
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminPasswordWidget, UnfoldAdminSelectWidget

from conversations.alerts.channels import service_at
from conversations.alerts.models import Channel, Webhook
from policies.models import Team


class SecretField(forms.CharField):
    """Never rendered with its value."""

    def __init__(self, **options: Any) -> None:
        super().__init__(widget=UnfoldAdminPasswordWidget({"autocomplete": "new-password"}), **options)

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool(data) and super().has_changed(initial, data)


class SecretsForm(forms.ModelForm[Any]):
    """A secret that is left empty stays as it was."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.secrets = [name for name, field in self.fields.items() if isinstance(field, SecretField)]
        for name in self.secrets if self.instance.pk else ():
            self.fields[name].required = False
            self.fields[name].widget.attrs["placeholder"] = _("Saved. Leave it empty to keep it.")

    def clean(self) -> dict[str, Any] | None:
        for name in self.secrets:
            if self.cleaned_data.get(name) == "":
                del self.cleaned_data[name]
        return super().clean()


def validate_channel_url(url: str) -> None:
    if not service_at(url):
        raise forms.ValidationError(_("This is not the address of a known service. See the examples below."))


def team_choices() -> list[tuple[str, object]]:
    return [
        ("", _("Every team that has no channel of its own")),
        *((team.key, str(team)) for team in Team.objects.all()),
    ]


class ChannelForm(SecretsForm):
    url = SecretField(
        label=_("Address"),
        max_length=2000,
        validators=[validate_channel_url],
        help_text=lazy(render_to_string, SafeString)("alerts/address_help.html"),
    )
    team = forms.ChoiceField(
        label=_("Team"), choices=team_choices, required=False, widget=UnfoldAdminSelectWidget
    )

    class Meta:
        model = Channel
        fields = ["name", "url", "team", "language", "is_supervisor", "is_active"]


class WebhookForm(SecretsForm):
    url = SecretField(
        label=_("Address"),
        max_length=2000,
        validators=[URLValidator(["http", "https"])],
        help_text=_("Every handoff, message and closing is posted here. Private notes never are."),
    )
    secret = SecretField(
        label=_("Signing secret"),
        min_length=16,
        max_length=200,
        help_text=_("At least 16 random characters. The receiver checks each request's signature with it."),
    )

    class Meta:
        model = Webhook
        fields = ["name", "url", "secret", "is_active"]
