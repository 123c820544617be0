from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.contrib import admin
from django.core.validators import URLValidator
from django.http import HttpRequest
from unfold.admin import ModelAdmin

from conversations.channels.web.widget.embedding import snippet_context
from conversations.channels.web.widget.models import Website

USUAL_PORTS = {"http": 80, "https": 443}


class WebsiteForm(forms.ModelForm[Website]):
    def clean_origin(self) -> str:
        """The address of any of the site's pages will do."""
        typed: str = self.cleaned_data["origin"]
        url = typed if "://" in typed else f"https://{typed}"
        URLValidator(list(USUAL_PORTS))(url)
        try:
            parts = urlsplit(url)
            host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        except ValueError:
            raise forms.ValidationError(URLValidator.message) from None
        origin = f"{parts.scheme}://[{host}]" if ":" in host else f"{parts.scheme}://{host}"
        return origin if port in (None, USUAL_PORTS[parts.scheme]) else f"{origin}:{port}"


@admin.register(Website)
class WebsiteAdmin(ModelAdmin):
    form = WebsiteForm
    list_display = ["origin"]
    list_before_template = "widget/websites_hint.html"

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return super().changelist_view(request, snippet_context())
