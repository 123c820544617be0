"""The publish page: what changes, what is wrong, and the button."""

from django import forms
from django.contrib import messages
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin
from unfold.widgets import UnfoldAdminTextInputWidget

from conversations.actions.journal import Refused
from policies.admin_base import admin_page, require
from releases.admin.base import PUBLISH, VIEW_DIALOGUES, VIEW_RULES
from releases.models import Release, Run
from releases.runs.actions import start_publishing
from routing.models import Revision
from routing.rulebook.diff import diff
from routing.rulebook.draft import SECTIONS, draft_book, draft_stamp
from routing.rulebook.validation import draft_problems
from routing.store import has_unpublished_changes, published_book


class PublishForm(forms.Form):
    reason = forms.CharField(
        label=_("What changed, and why"),
        help_text=_("It goes into the history, with your name."),
        max_length=500,
        widget=UnfoldAdminTextInputWidget,
    )


def publish_page(admin: ModelAdmin, request: HttpRequest) -> HttpResponse:
    require(request, VIEW_RULES, PUBLISH)
    form, stamp = PublishForm(request.POST or None), draft_stamp()
    if request.method == "POST":
        require(request, PUBLISH)
        if request.POST.get("shown") != str(stamp):
            messages.warning(request, _("Someone edited the draft while you were reading. Check it again."))
        elif form.is_valid() and has_unpublished_changes():
            try:
                run = start_publishing(request.user, form.cleaned_data["reason"])
                return redirect("admin:releases_run_change", run.pk)
            except Refused as refusal:
                messages.error(request, str(refusal))
    problems, live = draft_problems(), Release.objects.first()
    publishing = Run.objects.filter(kind=Run.Kind.PUBLISH).first()
    return admin_page(
        admin,
        request,
        "releases/publish.html",
        _("Review and publish"),
        form=form,
        shown=str(stamp),
        live=live,
        has_changes=has_unpublished_changes(),
        changes=diff(published_book(), draft_book()),
        editors=_editors_since(live),
        problems=problems,
        is_blocked=any(problem.blocking for problem in problems),
        publishing=publishing if publishing and publishing.is_unfinished else None,
        blocked=publishing if publishing and publishing.status == Run.Status.BLOCKED else None,
        may_replay=request.user.has_perm(VIEW_DIALOGUES),
    )


def _editors_since(live: Revision | None) -> list[str]:
    edits = LogEntry.objects.filter(
        content_type__in=ContentType.objects.get_for_models(*SECTIONS.values()).values()
    )
    latest = edits.order_by("-pk").values_list("user__username", "action_time")[:200]
    return sorted({name for name, time in latest if not live or time > live.created_at})
