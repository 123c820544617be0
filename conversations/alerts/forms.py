from django import forms
from django.template.loader import render_to_string
from django.utils.functional import lazy
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminSelectWidget

from conversations.alerts.labels import Problem, describe_problem
from conversations.alerts.models import Channel
from conversations.alerts.services import lacks_chat, service_at
from policies.models import Team


def team_choices() -> list[tuple[str, object]]:
    return [
        ("", _("Every team that has no channel of its own")),
        *((team.key, str(team)) for team in Team.objects.all()),
    ]


class ChannelForm(forms.ModelForm[Channel]):
    team = forms.ChoiceField(
        label=_("Team"), choices=team_choices, required=False, widget=UnfoldAdminSelectWidget
    )

    class Meta:
        model = Channel
        fields = ["name", "url", "team", "language", "is_supervisor", "is_active"]
        help_texts = {"url": lazy(render_to_string, SafeString)("alerts/address_help.html")}

    def clean_url(self) -> str:
        url: str = self.cleaned_data["url"]
        if not url:
            return url
        if not (service := service_at(url)):
            raise forms.ValidationError(
                _("This is not the address of a known service. See the examples below.")
            )
        if lacks_chat(service):
            raise forms.ValidationError(describe_problem(Problem.NO_CHAT, None))
        return url
