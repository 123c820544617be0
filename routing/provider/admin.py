from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from policies.admin_base import SingletonAdmin
from routing.provider.client import is_configured, models_in_use
from routing.provider.diagnosis import check_connection
from routing.provider.health import rested_for
from routing.provider.models import Provider
from routing.provider.spend import is_capped, spent_today
from routing.provider.transport import address


@admin.register(Provider)
class ProviderAdmin(SingletonAdmin):
    fields = ["daily_cap", "input_price", "output_price"]
    change_form_outer_before_template = "provider/status.html"

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.test_connection))
        return [path("test/", view, name="provider_test"), *super().get_urls()]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        provider = Provider.load()
        context["status"] = {
            "is_configured": is_configured(),
            # The rest of an address may hold a password.
            "host": urlsplit(address()).netloc.rpartition("@")[2],
            "triage_model": settings.TRIAGE_MODEL,
            "voice_model": settings.VOICE_MODEL,
            "rested_for": next(filter(None, map(rested_for, models_in_use())), None),
            "spent": spent_today(),
            "cap": provider.daily_cap,
            "is_capped": is_capped(provider),
        }
        response: HttpResponse = super().render_change_form(request, context, *args, **kwargs)
        return response

    def test_connection(self, request: HttpRequest) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        for finding in check_connection() if is_configured() else ():
            self.message_user(request, finding.text, messages.SUCCESS if finding.works else messages.ERROR)
        return redirect("admin:provider_provider_changelist")
