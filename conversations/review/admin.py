from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.translation import gettext as _

from conversations.actions.journal import Refused
from conversations.review import actions
from conversations.review.groups import page_of_groups
from conversations.review.models import ChatImport, Item
from policies.admin_base import JournalAdmin, admin_page, require
from routing.rulebook.draft import draft_book
from routing.rulebook.names import topic_choices

IMPORTS_SHOWN = 10


@admin.register(Item)
class ReviewAdmin(JournalAdmin):
    """The pages import late what loads the models' libraries."""

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("", view(self.queue_view), name="review_item_changelist"),
            path("import/", view(self.import_view), name="review_import"),
            path("engine/", view(self.engine_view), name="review_engine"),
        ]

    def queue_view(self, request: HttpRequest) -> HttpResponse:
        require(request, "review.view_item")
        if request.method == "POST":
            _decide(request)
            return redirect(request.get_full_path())
        reason = request.GET.get("reason", "")
        items = Item.objects.filter(reason=reason) if reason in Item.Reason.values else Item.objects.all()
        page, groups = page_of_groups(items, request.GET.get("page"))
        counts = dict(Item.objects.values_list("reason").annotate(Count("pk")))
        return self._page(
            request,
            "queue",
            _("Review queue"),
            page=page,
            groups=groups,
            reason=reason if reason in Item.Reason.values else "",
            reasons=[
                ("", _("All"), sum(counts.values())),
                *((key, label, counts.get(key, 0)) for key, label in Item.Reason.choices),
            ],
            topics=topic_choices(draft_book()),
        )

    def import_view(self, request: HttpRequest) -> HttpResponse:
        from conversations.review.forms import ChatsForm
        from conversations.review.imports import Result
        from conversations.review.past_chats import MOST_MESSAGES

        user = require(request, "review.add_chatimport")
        form = ChatsForm(request.POST, request.FILES) if request.method == "POST" else ChatsForm()
        if form.is_valid():
            actions.start_import(user, *form.cleaned_data["file"])
            return redirect(request.path)
        jobs = ChatImport.objects.defer("texts").order_by("-pk")[:IMPORTS_SHOWN]
        reports = [(job, [(label, job.results.get(key, 0)) for key, label in Result.choices]) for job in jobs]
        page = self._page(
            request, "import", _("Import past chats"), form=form, reports=reports, most=MOST_MESSAGES
        )
        if not form.is_bound and any(job.is_running for job in jobs):
            page["Refresh"] = "2"
        return page

    def engine_view(self, request: HttpRequest) -> HttpResponse:
        from conversations.review.engine_report import engine_report

        require(request, "review.view_item")
        return self._page(request, "engine", _("How well the bot knows its topics"), **engine_report())

    def _page(self, request: HttpRequest, name: str, title: str, **context: Any) -> HttpResponse:
        return admin_page(self, request, f"review/{name}.html", title, current_tab=name, **context)


def _decide(request: HttpRequest) -> None:
    """A button names one group, or with "ticked" all the ticked ones."""
    user, form = require(request, "review.change_item"), request.POST
    target = form.get("teach") or form.get("dismiss") or ""
    count = 0
    try:
        with transaction.atomic():
            for group in form.getlist("group") if target == "ticked" else [target]:
                ids = [int(pk) for pk in form.getlist(f"items-{group}") if pk.isdecimal() and len(pk) < 19]
                if "dismiss" in form:
                    count += actions.dismiss(user, ids)
                elif ids:
                    count += actions.teach(user, ids, form.get(f"topic-{group}", ""))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return
    if not count:
        messages.warning(request, _("Nothing was ticked, or a colleague has already dealt with it."))
    elif "dismiss" in form:
        messages.success(request, _("Messages dismissed: %(count)d.") % {"count": count})
    else:
        taught = _("Messages labelled: %(count)d. The bot learns them when you publish.")
        messages.success(request, taught % {"count": count})
