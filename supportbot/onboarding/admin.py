"""The checklist's buttons. The list itself is on the index page."""

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from unfold.admin import ModelAdmin

from policies.admin_base import require
from supportbot.onboarding.actions import set_dismissed
from supportbot.onboarding.demo import remove_demo
from supportbot.onboarding.models import Checklist


@require_POST
def dismiss(request: HttpRequest) -> HttpResponse:
    set_dismissed(require(request, "policies.change_business"), "show" not in request.POST)
    return redirect("admin:index")


@require_POST
def clear_demo(request: HttpRequest) -> HttpResponse:
    remove_demo(require(request, "releases.publish_rules"))
    messages.success(
        request, _("The demo data is gone. Until you fill in a fact, the bot says that it does not know.")
    )
    if "pack" in request.POST:
        # The same form goes on to the page that shows what replacing the draft would lose.
        return redirect("admin:routing_transfer", preserve_request=True)
    return redirect("admin:index")


@admin.register(Checklist)
class ChecklistAdmin(ModelAdmin):
    def has_module_permission(self, request: HttpRequest) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("dismiss/", view(dismiss), name="onboarding_dismiss"),
            path("remove-demo/", view(clear_demo), name="onboarding_remove_demo"),
        ]
