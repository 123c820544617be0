from collections.abc import Callable, Iterable
from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.urls import URLPattern, path, reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import get_language_info
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST
from unfold.decorators import display

from policies.admin_base import JournalAdmin
from policies.audit import Actor
from routing.voice.actions import approve_draft, ban_draft
from routing.voice.models import Draft
from routing.voice.pool import MAX_USES

Change = Callable[[Actor, Draft], bool]
COLOURS = {Draft.Status.NEW: "info", Draft.Status.APPROVED: "success", Draft.Status.BANNED: "danger"}


@admin.register(Draft)
class DraftAdmin(JournalAdmin):
    """Staff approve or ban a draft, and never edit it: an edit would not have passed the reply check."""

    list_display = ["wording", "used_for", "state", "uses"]
    list_display_links = None
    list_filter = ["status"]
    list_select_related = ["pool"]
    search_fields = ["text"]
    ordering = ["-id"]
    fields = ["wording", "used_for", "status", "uses", "written_at"]
    actions = ["approve_selected", "ban_selected"]
    list_before_template = "voice/about_drafts.html"

    def has_review_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("voice.change_draft")

    def get_list_display(self, request: HttpRequest) -> list[str]:
        return [*self.list_display, "review"] if self.has_review_permission(request) else self.list_display

    def get_fields(self, request: HttpRequest, obj: Draft | None = None) -> list[str]:
        return [*self.fields, "review"] if self.has_review_permission(request) else self.fields

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        context = {"max_uses": MAX_USES, **(extra_context or {})}
        response: HttpResponse = super().changelist_view(request, context)
        return response

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.review_one))
        return [
            path("<int:pk>/approve/", view, {"change": approve_draft}, name="voice_draft_approve"),
            path("<int:pk>/ban/", view, {"change": ban_draft}, name="voice_draft_ban"),
            *super().get_urls(),
        ]

    def review_one(self, request: HttpRequest, pk: int, change: Change) -> HttpResponse:
        if not self.has_review_permission(request):
            raise PermissionDenied
        self._apply(request, change, [get_object_or_404(Draft, pk=pk)])
        came_from = request.headers.get("Referer", "")
        is_ours = url_has_allowed_host_and_scheme(came_from, request.get_host())
        return redirect(came_from if is_ours else reverse("admin:voice_draft_changelist"))

    @admin.action(description=_("Approve the selected drafts"), permissions=["review"])
    def approve_selected(self, request: HttpRequest, drafts: QuerySet[Draft]) -> None:
        self._apply(request, approve_draft, drafts)

    @admin.action(description=_("Ban the selected drafts for good"), permissions=["review"])
    def ban_selected(self, request: HttpRequest, drafts: QuerySet[Draft]) -> None:
        self._apply(request, ban_draft, drafts)

    def _apply(self, request: HttpRequest, change: Change, drafts: Iterable[Draft]) -> None:
        changed = sum(change(request.user, draft) for draft in drafts)
        self.message_user(request, _("Drafts changed: %(count)d. It applies at once.") % {"count": changed})

    @admin.display(description=_("wording"))
    def wording(self, draft: Draft) -> str:
        return draft.text

    @admin.display(description=_("used for"))
    def used_for(self, draft: Draft) -> str:
        brief = draft.pool.brief
        parts = [
            *brief.topics,
            brief.persona,
            get_language_info(brief.language)["name_translated"],
            _("first reply") if brief.may_greet else _("later reply"),
        ]
        return " · ".join(str(part) for part in parts if part)

    @display(description=_("status"), label=COLOURS)  # type: ignore[untyped-decorator]
    def state(self, draft: Draft) -> tuple[str, str]:
        return draft.status, draft.get_status_display()

    @admin.display(description=_("review"))
    def review(self, draft: Draft) -> str:
        return render_to_string("voice/review_buttons.html", {"draft": draft})
