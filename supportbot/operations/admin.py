from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from unfold.admin import ModelAdmin

from policies.admin_base import admin_page
from supportbot.operations.findings import worst
from supportbot.operations.health import examine
from supportbot.operations.models import Heartbeat
from supportbot.operations.readings import take_readings


@admin.register(Heartbeat)
class HealthAdmin(ModelAdmin):
    def get_urls(self) -> list[URLPattern]:
        return [path("", self.admin_site.admin_view(self.health), name="operations_heartbeat_changelist")]

    def health(self, request: HttpRequest) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        findings = examine(take_readings())
        findings.sort(key=lambda finding: -finding.level.severity)
        return admin_page(
            self,
            request,
            "operations/health.html",
            _("Server health"),
            findings=findings,
            level=worst(findings),
        )

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
