from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html
from django.utils.translation import gettext as _
from unfold.admin import ModelAdmin

from policies.admin_base import admin_page
from routing.forms.pages import AnswerForm
from routing.gate.brief import RuleRef
from routing.rulebook.answers import add_answer
from routing.rulebook.draft import draft_book
from routing.rulebook.links import rule_url

PERMISSIONS = ("routing.add_topic", "policies.add_fact", "routing.add_route")


def add_answer_page(admin: ModelAdmin, request: HttpRequest) -> HttpResponse:
    if not request.user.has_perms(PERMISSIONS):
        raise PermissionDenied
    form = AnswerForm(draft_book(), request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return admin_page(admin, request, "routing/add_answer.html", _("Add an answer"), form=form)
    route = add_answer(request.user, **form.cleaned_data)
    added = format_html(
        '{} <a class="underline" href="{}">{}</a>',
        _("“%(title)s” is in the draft. Customers get it once you publish.") % {"title": route.title},
        rule_url(RuleRef(section="facts", key=route.key.upper())),
        _("Edit the answer"),
    )
    messages.success(request, added)
    return redirect("admin:routing_add_answer")
