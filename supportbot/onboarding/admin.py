"""The checklist's buttons. The list itself is on the index page."""

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from unfold.admin import ModelAdmin

from policies.admin_base import require
from routing.admin.permissions import require_on_all_rules
from routing.admin.transfer import confirmation_page
from routing.packs import BASE
from routing.rulebook.draft import draft_book, draft_stamp
from routing.rulebook.names import rule_name
from routing.store import current_book
from supportbot.onboarding.actions import set_dismissed
from supportbot.onboarding.demo import edited_demo_rules, remove_demo
from supportbot.onboarding.models import Checklist
from supportbot.onboarding.shipped import base_pack


@require_POST
def dismiss(request: HttpRequest) -> HttpResponse:
    set_dismissed(require(request, "policies.change_business"), "show" not in request.POST)
    return redirect("admin:index")


@require_POST
def clear_demo(request: HttpRequest) -> HttpResponse:
    user = require(request, "releases.publish_rules")
    with_topics = "pack" in request.POST or "shown" in request.POST
    if with_topics:
        require_on_all_rules(request, "change")
        if request.POST.get("shown") != (shown := str(draft_stamp())):
            page = admin.site.get_model_admin(Checklist)
            return confirmation_page(page, request, base_pack(), BASE, shown, removes_demo=True)
    remove_demo(user, with_topics=with_topics)
    names = {
        rule_name(book, rule) for book in (current_book(), draft_book()) for rule in edited_demo_rules(book)
    }
    if names:
        text = _(
            "The demo data is removed, except what you have edited. Check that nothing made-up is left in "
            "it: %(names)s. A fact that still gives a demo contact is kept from customers until you publish."
        )
        messages.warning(request, text % {"names": ", ".join(sorted(names))})
    else:
        text = _("The demo data is gone. Until you fill in a fact, the bot says that it does not know.")
        messages.success(request, text)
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
