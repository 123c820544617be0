"""The history of releases, and rolling back."""

from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern
from django.utils.translation import gettext_lazy as _

from policies.admin_base import JournalAdmin, admin_page, require
from releases.admin.base import PUBLISH, VIEW_RULES, page
from releases.admin.playground import playground_page
from releases.admin.publish import publish_page
from releases.models import Release, Run
from releases.runs.actions import roll_back
from routing.admin.cells import mark
from routing.rulebook.diff import diff
from routing.rulebook.schema import Rulebook
from routing.store import has_unpublished_changes, published_book, taught_since
from routing.upgrade.rules import upgraded


@admin.register(Release)
class ReleaseAdmin(JournalAdmin):
    list_display = ["name", "reason", "author", "created_at", "checks"]
    list_before_template = "releases/history_intro.html"

    def get_queryset(self, request: HttpRequest) -> Any:
        return (
            super()
            .get_queryset(request)
            .prefetch_related("author")
            .select_related("run")
            .defer("run__rulebook")
        )

    def has_view_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return request.user.has_perm(VIEW_RULES) or request.user.has_perm(PUBLISH)

    def get_urls(self) -> list[URLPattern]:
        return [
            page(self, "publish/", publish_page, "publish"),
            page(self, "playground/", playground_page, "playground"),
            *super().get_urls(),
        ]

    @admin.display(description=_("release"))
    def name(self, release: Release) -> str:
        return str(release)

    @admin.display(description=_("scenarios"))
    def checks(self, release: Release) -> str:
        if not (run := getattr(release, "run", None)):
            return mark(_("Not run"))
        return mark(_("Failures overridden"), "red") if run.failed else mark(_("Passed"), "green")

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        require(request, VIEW_RULES, PUBLISH)
        release = get_object_or_404(Release, pk=object_id if object_id.isdecimal() else 0)
        if request.method == "POST":
            return self._roll_back(request, release)
        previous = Release.objects.filter(pk__lt=release.pk).first()
        is_live = release == Release.objects.first()
        # On the live release the button undoes it; on an earlier one, returns to it.
        target = previous if is_live else release
        if is_live and previous and previous.book != upgraded(previous.book) == release.book:
            # This release is an upgrade, which a rollback would only make again.
            target = None
        return admin_page(
            self,
            request,
            "releases/release.html",
            str(release),
            release=release,
            run=Run.objects.filter(revision=release).first(),
            is_live=is_live,
            target=target,
            taught=taught_since(target) if target else None,
            changes=diff(previous.book if previous else Rulebook(), release.book),
            changes_back=[] if is_live else diff(published_book(), upgraded(release.book)),
            has_unpublished=has_unpublished_changes(),
        )

    def _roll_back(self, request: HttpRequest, release: Release) -> HttpResponse:
        require(request, PUBLISH)
        reset_draft = request.POST.get("draft") == "reset"
        roll_back(request.user, release, reset_draft=reset_draft)
        if not has_unpublished_changes():
            text = _("Customers get the rules of release %(number)s again, and the draft now matches them.")
        else:
            text = _(
                "Customers get the rules of release %(number)s again. The draft still holds the later "
                "changes, so fix them before you next publish."
            )
        messages.success(request, text % {"number": release.pk})
        return redirect("admin:releases_release_changelist")
